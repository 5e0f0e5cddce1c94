// Loads the tables of places in every view.

import { folderOf, splitAddress } from "../site/address.js";
import { load } from "../site/load.js";
import { siteRoot } from "../site/page.js";
import { partOfPage, placeAt, unpackItems } from "./table.js";

/** @import { PackedTable, SchemaPlace, TableItem, ViewTable } from "./table.js" */

/** @type {WeakMap<PackedTable, TableItem[]>} */
const unpackedItems = new WeakMap();

/** @param {PackedTable} part */
function itemsOf(part) {
  const items = unpackedItems.get(part) ?? unpackItems(part);
  unpackedItems.set(part, items);
  return items;
}

/**
 * The table that has the items of a page in Reference.
 * @param {string} address
 * @param {"page" | "module" | "nothing"} [wanted] Whose items are needed, if they are in several parts.
 * @returns {Promise<ViewTable | undefined>}
 */
export async function loadViewTable(address, wanted = "page") {
  const { root, file } = splitAddress(address, siteRoot);
  const folder = folderOf(file);
  const head = await load(`${root}${folder}views.js`);
  if (!head) return undefined;
  let parts = [head];
  if (head.parts) {
    const ofPage = partOfPage(file.slice(folder.length), head.parts);
    const numbers = { page: [ofPage], module: [...Array(head.parts).keys()], nothing: [] }[wanted];
    parts = await Promise.all(numbers.map((number) => load(`${root}${folder}views~${number}.js`)));
  }
  if (parts.includes(null)) return undefined;
  return { root, views: head.views, namespaces: head.namespaces, items: parts.flatMap(itemsOf) };
}

/**
 * The item that a link in Reference leads to, and its member of one of these names.
 * @param {string} address
 * @param {string} view Whose spelling the names have.
 * @param {string[]} names
 * @returns {Promise<SchemaPlace | undefined>}
 */
export async function placeInItem(address, view, names) {
  const table = await loadViewTable(address);
  const { file, anchor } = splitAddress(address, siteRoot);
  const item = table?.items.find(
    ({ holders: [[inReference]] }) => inReference.file === file && inReference.anchor === anchor,
  );
  if (!table || !item) return table && placeAt(table, "reference", file, anchor);
  const slot = table.views.indexOf(view);
  for (const [list, members] of Object.entries(item.lists)) {
    const member = members.find((spellings) => names.some((name) => name === spellings[slot]));
    if (member) return { table, item, list, member };
  }
  return { table, item };
}
