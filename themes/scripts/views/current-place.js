// Which item or member of the schema the reader is at.

import { fieldName } from "../content/fields.js";
import { isListing, splitAddress, symbolOfPage, withoutOverload } from "../site/address.js";
import { listOfSection, listedMember, sectionOfList } from "../site/lists.js";
import { loadSymbols } from "../site/navigation.js";
import {
  fileInNamespace,
  folderAt,
  languageView,
  page,
  pageMember,
  segments,
  siteRoot,
} from "../site/page.js";
import { all } from "../ui/elements.js";
import { loadViewTable, placeInItem } from "./load-table.js";
import { hasTrees, placeAt } from "./table.js";

/** @import { SchemaPlace, ViewTable } from "./table.js" */

/** Reference's page for what this one is about. */
export function referenceAddress() {
  const [link] = all(".views a[data-view=reference]");
  return link?.dataset.start ?? siteRoot + segments.join("/");
}

/**
 * The link to the type that a nested field is a member of.
 * @param {Element} field
 * @returns {string | undefined}
 */
function typeAround(field) {
  const around = field.parentElement;
  if (around?.dataset.type) return around.dataset.type;
  const parent = around?.matches(".branch") ? around.previousElementSibling : null;
  if (!parent) return undefined;
  // Where a field may have several types, each is a branch with just its name.
  const outer = parent.querySelector(".head > code") ? parent : parent.parentElement?.previousElementSibling;
  const links = outer ? all(".head > code a", outer) : [];
  const link =
    outer === parent ? links[0] : links.find((candidate) => candidate.textContent === fieldName(parent));
  const isInSite = link instanceof HTMLAnchorElement && link.href.startsWith(siteRoot);
  return isInSite ? link.href : undefined;
}

/**
 * A field in the trees of a resource or function, or their heading. Every view has the same anchors for these.
 * @param {string} anchor
 * @returns {Promise<SchemaPlace | undefined>}
 */
async function treePlace(anchor) {
  // A class inherits these two, and has rows for them besides.
  const builtIn = languageView && /^(id|urn)$/i.test(anchor) && `output-${anchor.toLowerCase()}`;
  const inTree = builtIn && document.getElementById(builtIn) ? builtIn : anchor;
  const { list = listOfSection(anchor), path = "" } = listedMember(inTree) ?? {};
  if (!list || !sectionOfList(list)) return undefined;
  // A tree ends at the types of another package, which Reference goes on into.
  const field = document.getElementById(anchor);
  const type = field && !languageView ? typeAround(field) : undefined;
  if (type && !type.startsWith(folderAt(1))) return undefined;
  const { table, item } = (await placeInItem(referenceAddress(), "reference", [])) ?? {};
  if (!table || !item?.holders.flat().some(hasTrees)) return undefined;
  const members = item.lists[list] ?? [];
  const member =
    members.find(([name]) => name === path) ?? members.find(([name]) => path.startsWith(`${name}.`));
  return { table, item, list, member, path };
}

/**
 * @param {string} anchor On this page of Reference.
 * @returns {Promise<SchemaPlace | undefined>}
 */
async function referencePlace(anchor) {
  const field = document.getElementById(anchor);
  const type = field && typeAround(field);
  if (type) {
    const value = field.querySelector(".head > code")?.textContent?.replace(/^"(.*)"$/s, "$1") ?? "";
    const place = await placeInItem(type, "reference", [fieldName(field), value]);
    if (place?.member) return place;
  }
  if (field?.dataset.type) return placeInItem(field.dataset.type, "reference", []);
  const table = await loadViewTable(referenceAddress());
  const { file } = splitAddress(referenceAddress(), siteRoot);
  const place = table && (placeAt(table, "reference", file, anchor) ?? { table });
  const list = listOfSection(anchor);
  return place && list ? { ...place, list } : place;
}

/**
 * The page of the symbol that an address in a language's view is about, and the anchor there.
 * @param {string} folder That of its namespace.
 * @param {string} file
 * @param {string} anchor
 * @param {string} fileMember The anchor of the member whose page `file` is, if it is one's.
 * @returns {Promise<{ name: string, file: string, anchor: string } | undefined>}
 */
export async function symbolAddress(folder, file, anchor, fileMember) {
  const symbols = await loadSymbols(folder);
  const [owner] = anchor.split(".");
  const isList = isListing(file);
  const symbol = isList ? symbols.find(({ name }) => name === owner) : symbolOfPage(symbols, folder + file);
  if (!symbol) return undefined;
  const member = isList || symbol.href === folder + file ? anchor : fileMember;
  const isOwn = member === symbol.name && (isList || languageView?.qualifiesAnchors);
  return {
    name: symbol.name,
    file: splitAddress(symbol.href, siteRoot).file,
    anchor: isOwn ? "" : withoutOverload(member),
  };
}

/**
 * @param {string} anchor On this page of a language's view.
 * @returns {Promise<SchemaPlace | undefined>}
 */
async function languagePlace(anchor) {
  const inReference = referenceAddress();
  const symbol = await symbolAddress(folderAt(page.depth), fileInNamespace(), anchor, pageMember());
  const isOfModule = inReference.endsWith("/index.html");
  const table = await loadViewTable(
    inReference,
    !isOfModule ? "page" : symbol || anchor ? "module" : "nothing",
  );
  if (!table) return undefined;
  if (!symbol) return placeOfConstant(table, anchor);
  const place = placeAt(table, page.view, symbol.file, symbol.anchor);
  if (place || isOfModule) return place ?? { table };
  return placeInItem(inReference, page.view, [symbol.anchor.replace(/.*\./s, "")]);
}

/**
 * An enum's value that stands by itself on its package's page, or else the package.
 * @param {ViewTable} table
 * @param {string} name
 * @returns {SchemaPlace}
 */
function placeOfConstant(table, name) {
  const slot = table.views.indexOf(page.view);
  for (const item of languageView?.qualifiesAnchors ? table.items : []) {
    const member = item.lists.value?.find((spellings) => spellings[slot] === name);
    if (member) return { table, item, list: "value", member };
  }
  return { table };
}

/**
 * @param {string} anchor
 * @returns {Promise<SchemaPlace | undefined>} Nothing on a view's front, or if the table failed to load.
 */
export async function currentPlace(anchor) {
  if (!page.depth) return undefined;
  return (await treePlace(anchor)) ?? (languageView ? languagePlace(anchor) : referencePlace(anchor));
}
