// The sidebar's lists, which may be long or still loading.

import { unlessLoadFails } from "../site/load.js";
import { languageView } from "../site/page.js";
import { button, element, kindMark, twist, wrappable } from "../ui/elements.js";

/** @import { ListedSymbol } from "../site/navigation.js" */

/** A long list shows this many rows at first, around the current one. */
const SHOWN_ROWS = 120;
/** A namespace with no more symbols shows all its groups unfolded. */
const FEW_SYMBOLS = 16;
/** Among more groups than this, the first is nothing special and stays folded. */
const FEW_GROUPS = 6;

/**
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} rows
 * @param {(row: T) => HTMLElement} draw
 * @param {number} [current]
 */
export function fillWindow(list, rows, draw, current = 0) {
  let start = Math.max(0, Math.min(current - 20, rows.length - SHOWN_ROWS));
  let end = Math.min(rows.length, start + SHOWN_ROWS);
  const moreRow = (/** @type {() => void} */ widen) =>
    element("li", {}, button({ class: "more" }, widen, "Show more"));
  const before = moreRow(() => {
    const from = Math.max(0, start - 4 * SHOWN_ROWS);
    before.after(...rows.slice(from, start).map(draw));
    before.hidden = (start = from) === 0;
  });
  const after = moreRow(() => {
    after.before(...rows.slice(end, (end += 4 * SHOWN_ROWS)).map(draw));
    after.hidden = end >= rows.length;
  });
  before.hidden = start === 0;
  after.hidden = end >= rows.length;
  list.replaceChildren(before, ...rows.slice(start, end).map(draw), after);
}

/** @param {...(Node | string)} content */
export const noteRow = (...content) =>
  element("li", { class: "note" }, element("span", { role: "status" }, ...content));

/**
 * Fills a list with what is loaded, or says that it failed and offers to try again.
 * @template T
 * @param {HTMLElement} list
 * @param {() => Promise<T>} loading
 * @param {(loaded: T) => void} fill
 */
export async function fillLoaded(list, loading, fill) {
  const loaded = await unlessLoadFails(loading());
  if (loaded !== null) return fill(loaded);
  const again = button({ class: "again" }, () => fillLoaded(list, loading, fill), "Try again");
  list.replaceChildren(noteRow("This list could not be loaded. ", again));
}

/**
 * @param {ListedSymbol} symbol
 * @param {boolean} isCurrent
 */
function symbolRow({ name, kind, href, supporting }, isCurrent) {
  const attributes = {
    href,
    title: name,
    class: supporting && "supporting",
    "aria-current": isCurrent && "page",
  };
  const label = languageView?.layout === "class" && kind === "function" ? `${name}()` : name;
  return element("li", {}, element("a", { ...attributes, ...kindMark(kind) }, ...wrappable(label)));
}

/**
 * Lists symbols under their groups' labels, of which the first and the current one start unfolded.
 * @param {HTMLElement} list
 * @param {ListedSymbol[]} symbols
 * @param {{ current?: ListedSymbol, unfolded?: boolean }} options
 */
export function fillSymbols(list, symbols, { current, unfolded = symbols.length <= FEW_SYMBOLS }) {
  /** @type {(into: HTMLElement, rows: ListedSymbol[]) => void} */
  const fill = (into, rows) =>
    fillWindow(into, rows, (row) => symbolRow(row, row === current), current ? rows.indexOf(current) : 0);
  /** @type {Map<string, ListedSymbol[]>} */
  const groups = new Map(symbols.map(({ group = "" }) => [group, []]));
  for (const symbol of symbols) groups.get(symbol.group ?? "")?.push(symbol);
  if (groups.size < 2) return fill(list, symbols);
  const groupRow = (/** @type {[string, ListedSymbol[]]} */ [label, rows], /** @type {number} */ index) => {
    const inner = element("ul");
    if (!label) {
      fill(inner, rows);
      return element("li", { class: "group" }, inner);
    }
    const opener = twist(inner, () => fill(inner, rows), label, true);
    opener.append(element("small", {}, String(rows.length)));
    const isMain = index === 0 && groups.size <= FEW_GROUPS;
    if (unfolded || isMain || (current && rows.includes(current))) opener.click();
    return element("li", { class: "group" }, opener, inner);
  };
  list.replaceChildren(...[...groups].map(groupRow));
}
