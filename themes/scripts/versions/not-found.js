// On 404.html: forwards addresses that the site knows under another name, or else offers a search.

import { embedSearch } from "../finder/site-search.js";
import {
  folderOf,
  memberOfFile,
  nameInAddress,
  stemOf,
  symbolOfPage,
  withQuery,
  withoutQuery,
} from "../site/address.js";
import { listedMember } from "../site/lists.js";
import { load } from "../site/load.js";
import { loadNamespaces, loadSymbols, namespaceFolderOf } from "../site/navigation.js";
import { folderAt, html, languageView, namesVersion, page, segments, siteRoot } from "../site/page.js";
import { element } from "../ui/elements.js";
import { loadHistory, loadVersions } from "./history.js";
import { renamedAddress } from "./renamed.js";

/** @returns {Promise<string | undefined>} */
async function forwardingAddress() {
  const asked = withoutQuery(location.href).slice(siteRoot.length);
  const rest = asked.slice(asked.indexOf("/") + 1);
  if (namesVersion) {
    const newest = (await loadVersions()).find(
      ([, folder, permanent]) => permanent === `${page.versionFolder}/` && folder !== permanent,
    );
    if (newest) return siteRoot + newest[1] + rest + location.search + location.hash;
    const [label, standIn] = (await loadHistory()).standIns[`${page.versionFolder}/`] ?? [];
    if (standIn) return withQuery(siteRoot + standIn + (rest || "index.html") + location.hash, "for", label);
  }
  const isView = ["reference", ...VIEWS.map(({ id }) => id)].includes(rest);
  if (isView && (await loadNamespaces(`${folderAt(1)}${rest}/`)).length)
    return `${folderAt(1)}${rest}/index.html`;
  if (segments.length < 3) return undefined;
  const address = siteRoot + segments.join("/");
  const namespaces = await loadNamespaces(folderAt(2));
  // Not every host adds the slash that a folder's address lacks.
  const asFolder = asked.endsWith(".html") ? "" : `${stemOf(address)}/`;
  if (namespaces.some(({ folder }) => folder === asFolder)) return `${asFolder}index.html${location.hash}`;
  if (segments[1] === "reference") return (await inlinedAddress()) ?? renamedAddress(rest);
  const folder = namespaceFolderOf(namespaces, address);
  const symbol = folder && symbolOfPage(await loadSymbols(folder), address);
  if (!symbol) return renamedAddress(rest);
  if (symbol.href === `${asFolder}index.html`) return symbol.href + location.hash;
  // A member whose page was not built at this page level is an anchor on its type's page.
  const member = memberOfFile(address.slice(folder.length), languageView?.escapesCapitals ?? false);
  if (symbol.href === address || !member) return undefined;
  // A type that is a member of the symbol has a folder of its own at every level.
  const below = address.slice(folderOf(symbol.href).length).split("/");
  const isInInnerType =
    symbol.href.endsWith("/index.html") && below.length === 2 && below[1] !== "index.html";
  const holder = isInInnerType ? `${folderOf(address)}index.html` : symbol.href;
  return `${holder}#${encodeURIComponent(member)}`;
}

/** At the level `item`, a type is a field on another page. */
async function inlinedAddress() {
  const folder = folderAt(segments.length - 1);
  /** @type {[stem: string, address: string][]} */
  const rows = (await load(`${folder}moved.js`)) ?? [];
  const address = rows.find(([stem]) => `${stem}.html` === segments.at(-1))?.[1];
  if (!address) return undefined;
  const member = listedMember(location.hash.slice(1))?.path;
  return folder + address + (member ? `${address.includes("#") ? "." : "#"}${member}` : "");
}

export async function handleNotFound() {
  document.head.append(element("link", { rel: "stylesheet", href: siteRoot + html.dataset.stylesheet }));
  document.querySelector("header a")?.setAttribute("href", `${siteRoot}index.html`);
  const address = await forwardingAddress();
  if (address) return location.replace(address);
  embedSearch(nameInAddress(segments));
}
