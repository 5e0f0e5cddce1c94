// Where an item and its members are in every view, from the tables that `src/pages/switch` writes.

import { expand } from "../site/abbreviations.js";
import { sectionOfList } from "../site/lists.js";

/**
 * @typedef {object} Holder The start of the addresses of a list's members, or an address of the item.
 * @property {string} list Such as `input` or `value`; empty for the item itself, and `trees` for
 *   the page that has its inputs and outputs under Reference's anchors.
 * @property {string} file From the version's folder.
 * @property {string} anchor
 */

/**
 * @typedef {object} ViewTable
 * @property {string} root The version's folder.
 * @property {string[]} views Reference comes first.
 * @property {string[]} namespaces The module's folder in each view.
 * @property {TableItem[]} items
 */

/** @typedef {(string | null)[]} Spellings A member's name in each view. */
/** @typedef {{ holders: Holder[][], lists: Record<string, Spellings[]> }} TableItem */

/**
 * @typedef {object} SchemaPlace
 * @property {ViewTable} table
 * @property {TableItem} [item]
 * @property {string} [list]
 * @property {Spellings} [member]
 * @property {string} [path] In a tree, the whole path that starts at the member; empty for its heading.
 */

/** @param {Holder} holder */
export const hasTrees = ({ list }) => list === "trees";

/**
 * @typedef {object} PackedTable
 * @property {[list: string, file: string, anchor: string][][]} shapes
 * @property {[string, ...(string | 0 | 1 | null)[]][]} names
 * @property {[name: string, shapes: number[], lists: Record<string, number[]>][]} items
 */

/**
 * The part of a module's table that has the items of a page.
 * @param {string} file The page's name.
 * @param {number} parts
 */
export function partOfPage(file, parts) {
  let hash = 0;
  for (const letter of file) hash = (hash * 31 + letter.charCodeAt(0)) % 65_521;
  return hash % parts;
}

/**
 * 0 stands for the first name, and 1 for that with a capital.
 * @param {PackedTable["names"][number]} row
 * @returns {Spellings}
 */
export function unpackSpellings(row) {
  const [first] = row;
  const capitalised = first.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return row.map((name) => (typeof name === "number" ? [first, capitalised][name] : name));
}

/**
 * @param {PackedTable} table
 * @returns {TableItem[]}
 */
export function unpackItems({ shapes, names, items }) {
  const spellings = names.map(unpackSpellings);
  return items.map(([name, itemShapes, itemLists]) => {
    /** @param {PackedTable["shapes"][number][number]} packed */
    const holder = ([list, file, anchor]) => ({
      list,
      file: expand(file, name),
      anchor: expand(anchor, name),
    });
    /** @type {TableItem["lists"]} */
    const lists = {};
    for (const [list, members] of Object.entries(itemLists)) lists[list] = members.map((n) => spellings[n]);
    return { holders: itemShapes.map((shape) => shapes[shape].map(holder)), lists };
  });
}

/**
 * The member that an anchor names, or else the nearest thing around it.
 * @param {ViewTable} table
 * @param {string} view
 * @param {string} file
 * @param {string} anchor
 * @returns {SchemaPlace | undefined}
 */
export function placeAt(table, view, file, anchor) {
  const slot = table.views.indexOf(view);
  const near = table.items
    .flatMap((item) =>
      item.holders[slot].filter((holder) => holder.file === file).map((holder) => ({ ...holder, item })),
    )
    .sort((a, b) => b.anchor.length - a.anchor.length);
  /** @param {string} path */
  const memberAt = (path) => {
    for (const { item, list, anchor: start } of near.filter((holder) => path.startsWith(holder.anchor))) {
      const member = item.lists[list]?.find((names) => names[slot] === path.slice(start.length));
      if (member) return { table, item, list, member };
    }
    return undefined;
  };
  // A constructor's parameter stands for the member of its name.
  const exact = memberAt(anchor) ?? (slot > 0 ? memberAt(anchor.replace(/^[^.]*\./, "")) : undefined);
  if (exact) return exact;
  for (let path = anchor; path; path = path.replace(/\.?[^.]*$/, "")) {
    const whole = near.find((holder) => holder.anchor === path || holder.anchor === `${path}.`);
    const place = memberAt(path) ?? (whole && { table, item: whole.item, list: whole.list });
    if (place) return place;
  }
  // A variant of a function starts with its name. Any other page is about an item, or one of its lists.
  const about =
    near.find((holder) => !holder.list && (slot > 0 ? anchor.startsWith(holder.anchor) : !holder.anchor)) ??
    near.find((holder) => holder.list && !hasTrees(holder) && slot > 0);
  return about && { table, item: about.item, list: about.list };
}

/**
 * Where a view has a place, or else what is nearest to it.
 * @param {SchemaPlace} place
 * @param {string} view
 * @returns {{ href: string, lacks: boolean }}
 */
export function addressOfPlace({ table, item, list, member, path }, view) {
  const slot = table.views.indexOf(view);
  const holderOf = (/** @type {string | undefined} */ name) =>
    item?.holders[slot].find((holder) => holder.list === name);
  const at = (/** @type {string} */ file, anchor = "", lacks = false) => ({
    href: table.root + file + (anchor && `#${encodeURIComponent(anchor)}`),
    lacks,
  });
  const trees = item?.holders[slot].find(hasTrees);
  const inTree = (/** @type {string | undefined} */ name) =>
    (LISTS.find((known) => known.name === name)?.prefix ?? "") + (path || member?.[0]);
  const ofItem = holderOf("");
  const treePage = slot === 0 ? ofItem : trees;
  // Pulumi's own `id` and `urn` are in no list.
  if (treePage && path && !member) return at(treePage.file, inTree(list));
  if (trees && path === "" && holderOf(list)) return at(trees.file, sectionOfList(list));
  // An SDK that cannot look a resource up still has the property.
  for (const name of member ? [list ?? "", ...(list === "state" ? ["input", "output"] : [])] : []) {
    const spelled = (
      name === list ? member : item?.lists[name]?.find(([inReference]) => inReference === member?.[0])
    )?.[slot];
    const holder = holderOf(name);
    if (!holder || typeof spelled !== "string") continue;
    if (treePage && (trees || path) && sectionOfList(name)) return at(treePage.file, inTree(name));
    return at(holder.file, holder.anchor + spelled);
  }
  const around = sectionOfList(list) ? holderOf(list) : undefined;
  if (around && slot === 0)
    return at(
      around.file,
      LISTS.some(({ prefix }) => prefix === around.anchor) ? sectionOfList(around.list) : "",
      Boolean(member),
    );
  if (around) {
    const isQualified = VIEWS.find(({ id }) => id === view)?.qualifiesAnchors;
    return at(around.file, isQualified ? "" : around.anchor.slice(0, -1), Boolean(member));
  }
  if (trees) return at(trees.file, "", Boolean(member));
  if (ofItem) return at(ofItem.file, ofItem.anchor, Boolean(member));
  return at(`${table.namespaces[slot]}index.html`, "", Boolean(item));
}
