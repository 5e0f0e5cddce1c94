// Leads from a symbol to the one for the same item in another version, where an SDK has renamed it.

import { folderOf, withQuery } from "../site/address.js";
import { loadNamespaces } from "../site/navigation.js";
import { fileInNamespace, folderAt, fragment, page, pageMember } from "../site/page.js";
import { currentPlace, symbolAddress } from "../views/current-place.js";
import { loadViewTable } from "../views/load-table.js";
import { placeAt } from "../views/table.js";

/** @import { Holder, TableItem } from "../views/table.js" */

/** @param {Holder} holder */
const holderKey = ({ file, anchor }) => `${file}#${anchor}`;

/** @param {TableItem} item */
const referenceFileName = ({ holders: [[{ file }]] }) => file.slice(folderOf(file).length);

/**
 * How many characters two addresses differ by, between what they share at their two ends.
 * @param {string} a
 * @param {string} b
 */
function distance(a, b) {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return a.length + b.length - 2 * (start + end);
}

/**
 * The holder that takes the place of one: itself, unless the item has another name in the SDK.
 * @param {Holder} holder
 * @param {Holder[]} here All of its item's holders in this view.
 * @param {Holder[]} there The same in the other version.
 */
function successorOf(holder, here, there) {
  const [before, after] = [here, there].map((all) => all.filter(({ list }) => list === holder.list));
  const key = holderKey(holder);
  if (after.some((other) => holderKey(other) === key)) return holder;
  // A symbol that only supports an item may come or go while the item keeps its name.
  if (!after.length || holderKey(before[0]) === holderKey(after[0])) return holder;
  if (holder === before[0]) return after[0];
  return after.sort((a, b) => distance(key, holderKey(a)) - distance(key, holderKey(b)))[0];
}

/**
 * What this page's subject is in another version's SDK.
 * @param {string} root That version's folder.
 * @returns {Promise<{ href?: string, isTaken?: boolean }>} Its address, if it has another name
 *   there; or that it is gone, and another item has its name.
 */
export async function inOtherSdk(root) {
  const place = await currentPlace(fragment());
  const symbol = await symbolAddress(folderAt(page.depth), fileInNamespace(), fragment(), pageMember());
  if (!place?.item || !symbol) return {};
  const [[referencePage]] = place.item.holders;
  const modules = await loadNamespaces(`${root}reference/`);
  const hasModule = modules.some(({ folder }) => folder === root + folderOf(referencePage.file));
  const table = hasModule ? await loadViewTable(root + referencePage.file, "module") : undefined;
  if (!table) return {};

  const item = table.items.find(({ holders }) => holderKey(holders[0][0]) === holderKey(referencePage));
  if (!item) {
    const namesake = placeAt(table, page.view, symbol.file, symbol.anchor)?.item;
    // A type that is shown inside another item's page cannot be told by its page.
    if (!namesake || referencePage.anchor || namesake.holders[0][0].anchor) return {};
    return { isTaken: referenceFileName(namesake) !== referenceFileName(place.item) };
  }

  const slot = table.views.indexOf(page.view);
  const here = place.item.holders[slot];
  const onPage = here.filter(({ file }) => file === symbol.file);
  const holder = onPage.find(({ list }) => list === (place.list ?? "")) ?? onPage[0];
  if (!holder) return {};
  const successor = successorOf(holder, here, item.holders[slot]);
  const name = place.member?.[slot];
  const otherName = item.lists[holder.list]?.find(([other]) => other === place.member?.[0])?.[slot];
  if (name && otherName && (successor !== holder || name !== otherName)) {
    const href = `${root}${successor.file}#${encodeURIComponent(successor.anchor + otherName)}`;
    return { href: withQuery(href, "renamed", name === otherName ? symbol.name : name) };
  }
  if (successor === holder) return {};
  const anchor = successor.list || !successor.anchor ? "" : `#${encodeURIComponent(successor.anchor)}`;
  const href = root + successor.file + anchor;
  return { href: name ? withQuery(href, "absent", name) : withQuery(href, "renamed", symbol.name) };
}
