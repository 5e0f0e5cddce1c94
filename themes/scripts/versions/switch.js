// The version switcher, and the address that stays valid when a newer version comes.

import { firstPartOf, isListing, symbolOfPage, withQuery } from "../site/address.js";
import { loadNamespaces, loadSymbols } from "../site/navigation.js";
import {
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

/** @import { Version } from "./history.js" */

/**
 * @param {string} versionFolder
 * @param {string} file A page outside the views.
 */
async function outerCounterpart(versionFolder, file) {
  const front = `${siteRoot}${versionFolder}index.html`;
  if (firstPartOf(file) !== "changes.html") return front;
  const hasChanges = (await loadHistory()).changes.includes(versionFolder);
  return hasChanges
    ? `${siteRoot}${versionFolder}changes.html${location.hash}`
    : withQuery(front, "absent", "list of changes");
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
  if (!languageView && page.view !== "reference")
    return outerCounterpart(versionFolder, segments.slice(1).join("/"));
  const viewFolder = `${siteRoot}${versionFolder}${page.view}/`;
  if (!page.depth) return `${viewFolder}index.html`;
  const folder = `${siteRoot}${versionFolder}${segments.slice(1, page.depth).join("/")}/`;
  const hasNamespace = (await loadNamespaces(viewFolder)).some((namespace) => namespace.folder === folder);
  const heading = document.querySelector("h1")?.textContent ?? "";
  return (
    (hasNamespace ? await sameSubject(folder) : undefined) ??
    (await renamedCounterpart(versionFolder)) ??
    withQuery(`${hasNamespace ? folder : viewFolder}index.html`, "absent", heading)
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
  const versions = await loadVersions();
  if (versions.length < 2) return;
  const option = (/** @type {Version} */ [label, folder]) =>
    element(
      "option",
      { value: folder, selected: folder === `${page.versionFolder}/` },
      folder === `${packageFolder}/` ? `${label} (latest)` : label,
    );
  const select = element("select", { "aria-label": "Version", autocomplete: "off" }, ...versions.map(option));
  select.addEventListener("change", () => switchVersion(select.value));
  addEventListener("pageshow", () => (select.value = `${page.versionFolder}/`));
  title.after(select);
  document.querySelector(".banner:not(.absent) a")?.addEventListener("click", (event) => {
    event.preventDefault();
    switchVersion(`${packageFolder}/`);
  });
}

export async function showPermanentAddress() {
  const permanent = (await loadVersions()).find(([, folder]) => folder === `${page.versionFolder}/`)?.[2];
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
