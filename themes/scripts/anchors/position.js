// Keeps what the reader had open, and how far they had scrolled, over a reload or a step in the history.

import { fillRepeat } from "../content/field-tree.js";
import { sameLink } from "../content/fields.js";
import { nestedFillings, showNestedType } from "../content/nested-types.js";
import { isAwake, wake } from "../content/waiting.js";
import { target } from "../site/page.js";
import { keptInSession } from "../site/storage.js";
import { all } from "../ui/elements.js";
import { aimTopSwitch } from "../views/switch.js";
import { followAnchor, markArrival } from "./follow.js";

/**
 * @typedef {object} Position
 * @property {number} top
 * @property {[id: string, top: number]} [mark] What was in view, which holds even if the page has changed.
 * @property {string} [tab]
 * @property {string[]} open Folds and nested types, the outer ones first.
 * @property {string[]} [whole] The fields whose long descriptions were shown whole.
 * @property {boolean[]} [pieces] Which pieces of long lists had their true height.
 * @property {(string | boolean)[]} tools The state of the bars above trees.
 */

/** The name of the history's entry that the page shows, and where it was last seen scrolled to. */
const shownEntry = { name: "", top: 0 };

/**
 * Every fold and nested type, by a name that it has again after a reload.
 * @param {ParentNode} [within]
 */
function namedFolds(within = document) {
  /** @type {(fold: HTMLElement, index: number) => [string, HTMLElement]} */
  const named = (fold, index) => {
    const head = fold.matches(".branch") ? fold.previousElementSibling : fold.querySelector("summary [id]");
    return [fold.dataset.path ?? head?.id ?? String(index), fold];
  };
  const others = all("main details:not(.branch)", within).map(named);
  return [...others, ...all(".branch, .nested", within).map(named)];
}

const treeInputs = () => /** @type {HTMLInputElement[]} */ (all(".tree-tools input"));

/** @param {HTMLInputElement} input */
const inputState = (input) => (input.type === "checkbox" ? input.checked : input.value);

/** @param {boolean} isUnmoved Whether the page is still scrolled as the reader left it. */
function savePosition(isUnmoved) {
  const isOpen = (/** @type {HTMLElement} */ fold) =>
    fold instanceof HTMLDetailsElement ? fold.open : !fold.hidden;
  const isInView = (/** @type {HTMLElement} */ anchored) =>
    isAwake(anchored) && anchored.getBoundingClientRect().top > 0 && anchored.checkVisibility();
  const mark = isUnmoved && scrollY > 0 ? all("main [id]").find(isInView) : undefined;
  /** @type {Position} */
  const position = {
    top: isUnmoved ? scrollY : shownEntry.top,
    mark: mark && [mark.id, mark.getBoundingClientRect().top],
    tab: document.querySelector("main > .panel:not([hidden])")?.getAttribute("aria-label") ?? undefined,
    open: namedFolds().flatMap(([name, fold]) => (isOpen(fold) ? [name] : [])),
    whole: all(".property:has(> .unclipped)").map(({ id }) => id),
    pieces: all(".piece").map(isAwake),
    tools: treeInputs().map(inputState),
  };
  keptInSession(shownEntry.name, position);
}

/**
 * @param {Set<string>} open
 * @param {ParentNode} [within]
 */
async function restoreFolds(open, within) {
  /** @param {[string, HTMLElement]} named */
  const restore = async ([name, fold]) => {
    const isUnfilled =
      open.has(name) && (sameLink(fold) || (fold.matches(".nested") && !nestedFillings.has(fold)));
    if (fold instanceof HTMLDetailsElement) {
      fold.open = open.has(name);
      if (!fold.open) return;
      wake(fold);
      fillRepeat(fold);
    } else {
      await showNestedType(fold, open.has(name));
    }
    if (isUnfilled) await restoreFolds(open, fold);
  };
  await Promise.all(namedFolds(within).map(restore));
}

/** @param {Position} position */
async function restorePosition({ top, mark, tab, open, whole = [], pieces = [], tools }) {
  const entry = shownEntry.name;
  all("main > .panel")
    .find((panel) => panel.getAttribute("aria-label") === tab)
    ?.dispatchEvent(new Event("wanted"));
  treeInputs().forEach((input, index) => {
    const value = tools[index] ?? inputState(input);
    if (value === inputState(input)) return;
    Object.assign(input, typeof value === "string" ? { value } : { checked: value });
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
  });
  all(".piece").forEach((piece, index) => pieces[index] && wake(piece));
  await restoreFolds(new Set(open));
  for (const id of whole)
    document.getElementById(id)?.querySelector(".text")?.dispatchEvent(new Event("wanted"));
  markArrival(target());
  aimTopSwitch();
  const scroll = () => {
    if (entry !== shownEntry.name) return;
    const marked = mark && document.getElementById(mark[0]);
    if (marked?.checkVisibility() && mark) scrollBy(0, marked.getBoundingClientRect().top - mark[1]);
    else scrollTo(0, top);
  };
  scroll();
  // The browser has its own idea of the position, which it acts on once the page has loaded.
  if (document.readyState === "complete") setTimeout(scroll);
  else addEventListener("load", () => setTimeout(scroll));
}

/** Shows the history's current entry: as the reader left it, or if it is new, at its anchor. */
function showEntry() {
  const known = history.state?.entry;
  if (known && known === shownEntry.name) return;
  if (shownEntry.name) savePosition(false);
  Object.assign(shownEntry, { name: known ?? `entry-${Math.random().toString(36).slice(2)}`, top: scrollY });
  if (!known) history.replaceState({ ...history.state, entry: shownEntry.name }, "");
  const position = known && keptInSession(known);
  if (position) restorePosition(position);
  else followAnchor();
}

export function keepPosition() {
  const noteScroll = () => history.state?.entry === shownEntry.name && (shownEntry.top = scrollY);
  addEventListener("scroll", noteScroll, { passive: true });
  addEventListener("pagehide", () => savePosition(true));
  for (const type of ["popstate", "hashchange"]) addEventListener(type, showEntry);
  const onClick = (/** @type {Event} */ { target: clicked }) => {
    noteScroll();
    // A link to the anchor that the address already has sets off no event in some browsers.
    if (clicked instanceof Element && clicked.closest("a")?.href === location.href && location.hash)
      setTimeout(() => (history.state?.entry ? followAnchor() : showEntry()));
  };
  document.addEventListener("click", onClick, true);
  document.addEventListener("anchorloaded", followAnchor);
  showEntry();
}
