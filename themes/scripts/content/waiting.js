// The parts of a long page that wait until the reader comes to them: shut folds, and the rest of a long list.
// Their content is in the page all along, for find-in-page, anchors and printing.

import { all, element } from "../ui/elements.js";

/** For each kind of list: what begins an entry, how many entries make a piece, and about how many rem high one is. */
const LONG_LISTS = [
  { list: ".table > dl", entry: "dt", pieceSize: 60, height: 2.6 },
  { list: ".index > ul", entry: "li", pieceSize: 100, height: 1.9 },
  { list: "section.members", entry: ".row:not(.parameter)", pieceSize: 25, height: 7 },
  { list: "section.declarations", entry: "h3, h4, .fold", pieceSize: 25, height: 11 },
];

/** The scripts of trees need fields where they are, so each one past so many is a piece by itself. */
const FIRST_FIELDS = 20;
const FIELD_HEIGHT = 4;

/** @param {Element} it */
export const isAwake = (it) => !it.closest(".waiting");

/**
 * What matches in a part, itself included, and does not wait.
 * @param {string} selector
 * @param {HTMLElement} part
 */
export function allAwake(selector, part) {
  // Most of a long page waits, and to search it would take as long as all else.
  const holders = new Set();
  for (const waiting of part.querySelectorAll(".waiting"))
    for (let up = waiting.parentElement; up && !holders.has(up); up = up.parentElement) holders.add(up);
  /** @type {HTMLElement[][]} */
  const matches = [];
  const search = (/** @type {HTMLElement} */ it) => {
    if (it.matches(selector)) matches.push([it]);
    if (!holders.has(it)) matches.push(all(selector, it));
    else
      for (const child of it.children)
        if (!child.matches(".waiting")) search(/** @type {HTMLElement} */ (child));
  };
  if (isAwake(part)) search(part);
  return matches.flat();
}

/**
 * Ends a part's wait, and says so with the event `woken`.
 * @param {Element} part
 */
export function wake(part) {
  if (!part.classList.contains("waiting")) return;
  part.classList.remove("waiting");
  part.dispatchEvent(new Event("woken", { bubbles: true }));
}

/**
 * Gives what is around an element its true height, so that the page can be scrolled exactly there.
 * @param {Element} wanted
 */
export function wakeAround(wanted) {
  // Fields are few enough to wake them all.
  all(".property.waiting").forEach(wake);
  const pieces = all(".piece.waiting");
  if (!pieces.length) return;
  const line = wanted.getBoundingClientRect().top;
  const isNear = (/** @type {Element} */ piece) => {
    const { top, bottom, height } = piece.getBoundingClientRect();
    return height > 0 && bottom > line - 2 * innerHeight && top < line + 2 * innerHeight;
  };
  pieces.filter(isNear).forEach(wake);
}

/**
 * @param {HTMLElement} piece
 * @param {number} height Its likely height, in rem.
 */
function markPiece(piece, height) {
  piece.classList.add("piece", "waiting");
  piece.style.containIntrinsicHeight = `${height}rem`;
}

/**
 * A node and those after it.
 * @param {Node} first
 * @param {Node} [end] The first that is left out.
 */
function nodesUntil(first, end) {
  const nodes = [];
  for (let node = /** @type {Node | null} */ (first); node && node !== end; node = node.nextSibling)
    nodes.push(node);
  return nodes;
}

/**
 * Moves all but the start of a long list into pieces, which the browser need not lay out.
 * @param {HTMLElement} list
 * @param {(typeof LONG_LISTS)[number]} kind
 */
function splitList(list, { entry, pieceSize, height }) {
  const entries = all(`:scope > :is(${entry})`, list);
  if (entries.length <= 2 * pieceSize) return;
  const isSection = list.matches("section");
  const pieces = [];
  for (let start = pieceSize; start < entries.length; start += pieceSize) {
    const piece = element(isSection ? "div" : /** @type {"ul"} */ (list.localName), {
      class: list.className,
    });
    markPiece(piece, height * Math.min(pieceSize, entries.length - start));
    piece.append(...nodesUntil(entries[start], entries[start + pieceSize]));
    pieces.push(piece);
  }
  list.classList.add("split");
  if (isSection) list.append(...pieces);
  else list.after(...pieces);
}

export function markWaitingParts() {
  for (const fold of all("main :is(.branch, .folded):not([open])")) fold.classList.add("waiting");
  /** @param {Event} event */
  const onToggle = ({ target: fold }) => fold instanceof HTMLDetailsElement && fold.open && wake(fold);
  document.addEventListener("toggle", onToggle, true);

  // Without scroll anchoring, the page would jump as the pieces above the window get their true height.
  if (!CSS.supports("overflow-anchor", "auto")) return;
  for (const kind of LONG_LISTS) for (const list of all(kind.list)) splitList(list, kind);
  const fields = all("main .property").filter(isAwake);
  if (fields.length > 2 * FIRST_FIELDS)
    for (const field of fields.slice(FIRST_FIELDS)) markPiece(field, FIELD_HEIGHT);
  const observer = new IntersectionObserver(
    (changes) => changes.forEach(({ isIntersecting, target }) => isIntersecting && wake(target)),
    { rootMargin: "100% 0px" },
  );
  for (const piece of all(".piece")) observer.observe(piece);
}
