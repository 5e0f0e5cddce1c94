// The version switcher, and the address that stays valid when a newer version comes.

import { loadGuides } from "../sidebar/guides.js";
import { firstPartOf, isListing, symbolOfPage, withQuery } from "../site/address.js";
import { loadNamespaces, loadSymbols } from "../site/navigation.js";
import {
  changesFile,
  fileInNamespace,
  languageView,
  packageFolder,
  page,
  pageMember,
  segments,
  siteRoot,
} from "../site/page.js";
import { all, element } from "../ui/elements.js";
import { showNotice, toast } from "../ui/messages.js";
import { loadHistory, loadVersions } from "./history.js";
import { renamedCounterpart } from "./renamed.js";
import { inOtherSdk } from "./sdk-names.js";

/** @import { Version } from "./history.js" */

/** The versions that this page can lead to. */
async function switchableVersions() {
  return changesFile ? (await loadHistory()).all : loadVersions();
}

/** @param {Version} version */
const isThisVersion = ([, ...folders]) => folders.includes(`${page.versionFolder}/`);

const pageHeading = () => document.querySelector("h1")?.textContent ?? "";

/**
 * The place nearest to this page in another version, for a page outside the views.
 * @param {string} versionFolder
 */
async function outerCounterpart(versionFolder) {
  const root = siteRoot + versionFolder;
  if (changesFile) {
    const permanent = (await switchableVersions()).find(([, folder]) => folder === versionFolder)?.[2];
    return changesFile === "upgrade.html" && permanent
      ? siteRoot + permanent + changesFile
      : `${root}changes.html`;
  }
  if (segments[1] !== "guides") return `${root}index.html`;
  const file = firstPartOf(segments.slice(1).join("/"));
  const guides = await loadGuides(versionFolder);
  const isThere = guides.some(([, address]) => address === versionFolder + file);
  if (isThere || (guides.length && file === "guides/index.html")) return root + file + location.hash;
  return withQuery(`${root}${guides.length ? "guides/" : ""}index.html`, "absent", pageHeading());
}

/**
 * The address of this page's subject in another version, if that has it under the same name.
 * @param {string} folder The same namespace there.
 */
async function sameSubject(folder) {
  const file = fileInNamespace();
  if (isListing(file)) return folder + file + location.hash;
  const symbol = symbolOfPage(await loadSymbols(folder), folder + file);
  if (symbol?.href === folder + file) return symbol.href + location.hash;
  if (!symbol || !languageView) return undefined;
  return `${symbol.href}#${encodeURIComponent(pageMember())}`;
}

/**
 * The place nearest to this page in another version, with a word on it if it is not the same.
 * @param {string} versionFolder That version's folder.
 */
async function counterpart(versionFolder) {
  if (!languageView && page.view !== "reference") return outerCounterpart(versionFolder);
  const viewFolder = `${siteRoot}${versionFolder}${page.view}/`;
  if (!page.depth) return `${viewFolder}index.html`;
  const folder = `${siteRoot}${versionFolder}${segments.slice(1, page.depth).join("/")}/`;
  const hasNamespace = (await loadNamespaces(viewFolder)).some((namespace) => namespace.folder === folder);
  const { href, isTaken } = languageView ? await inOtherSdk(siteRoot + versionFolder) : {};
  return (
    href ??
    (hasNamespace && !isTaken ? await sameSubject(folder) : undefined) ??
    (await renamedCounterpart(versionFolder)) ??
    withQuery(`${hasNamespace ? folder : viewFolder}index.html`, "absent", pageHeading())
  );
}

/** @param {string} versionFolder */
async function switchVersion(versionFolder) {
  location.assign(await counterpart(versionFolder));
}

/** @param {Element} title The site's title in the bar. */
export async function addVersionSwitcher(title) {
  const query = new URLSearchParams(location.search);
  if (query.has("absent")) showNotice("This version has no ", query.get("absent") ?? "");
  if (query.has("renamed"))
    showNotice("In this version, this takes the place of ", query.get("renamed") ?? "");
  if (query.has("for"))
    showNotice("This version is shown because the site has no pages of ", query.get("for") ?? "");
  const versions = await switchableVersions();
  if (versions.length < 2) return;
  const current = versions.find(isThisVersion)?.[1] ?? "";
  const option = (/** @type {Version} */ [label, folder]) =>
    element(
      "option",
      { value: folder, selected: folder === current },
      folder === `${packageFolder}/` ? `${label} (latest)` : label,
    );
  const select = element("select", { "aria-label": "Version", autocomplete: "off" }, ...versions.map(option));
  select.addEventListener("change", () => switchVersion(select.value));
  addEventListener("pageshow", () => (select.value = current));
  title.after(select);
  document.querySelector(".banner:not(.absent) a")?.addEventListener("click", (event) => {
    event.preventDefault();
    switchVersion(`${packageFolder}/`);
  });
}

export async function showPermanentAddress() {
  const permanent = (await switchableVersions()).find(isThisVersion)?.[2];
  if (!permanent) return toast("This page has no version");
  if (location.protocol === "file:") return toast("A permanent address needs a web server");
  // Relative links must go on pointing where they did.
  for (const link of all("a[href]:not([href^='#'])")) {
    if (link instanceof HTMLAnchorElement) link.setAttribute("href", link.href);
  }
  history.replaceState(
    { entry: history.state?.entry },
    "",
    siteRoot + permanent + segments.slice(1).join("/") + location.hash,
  );
  toast("The address now names this version");
}
