// "On this page": the page's headings as a tree that follows the reader's scrolling, as on pkg.go.dev.

import { fieldName } from "../content/fields.js";
import { page } from "../site/page.js";
import { all, element, reveal, wrappable } from "../ui/elements.js";

const OUTLINED = [
  "section[id] > h2",
  "main > .declaration .text > :is(h2, h3)[id]",
  ".declarations :is(h3, h4)[id]",
  "[data-home] .prose .text > :is(h2, h3)[id]",
].join(", ");

const FIELDS = ":is(#section-inputs, #section-outputs) > .property[id]";
/** More fields than this are easier to find with the filter. */
const MAX_FIELDS = 200;

/** A heading counts as read once it is this near the top of the window. */
const READ_LINE_PIXELS = 150;

/**
 * @param {HTMLElement} heading
 * @returns {{ level: number, id: string, label: string }}
 */
function outlineEntry(heading) {
  const id = heading.id || (heading.parentElement?.id ?? "");
  if (heading.matches(".property")) return { level: 1, id, label: fieldName(heading) };
  const isDeclaration = heading.matches(".declarations :is(h3, h4)") && !heading.matches(".text *");
  const level = Number(heading.tagName === "H3" && (page.isHome || heading.matches("h2 ~ h3")));
  if (!isDeclaration) return { level, id, label: heading.textContent ?? "" };
  return { level: Number(heading.tagName[1]) - 2, id, label: id.slice(id.indexOf(".") + 1) };
}

/** @param {HTMLElement} sidebar */
export function addOutline(sidebar) {
  // A plain selector is much quicker on a long page.
  const candidates = all("h2, h3, h4, .property").filter((it) => it.matches(`${OUTLINED}, ${FIELDS}`));
  const hasFields = candidates.filter((it) => it.matches(".property")).length <= MAX_FIELDS;
  const leftOut = hasFields ? ".declarations .text *" : ".declarations .text *, .property";
  const headings = candidates.filter((it) => !it.matches(leftOut));
  if (headings.length < 2) return;
  const outline = element("ul", { class: "outline" });
  /** @type {HTMLElement[]} */
  const path = [];
  // For each heading, its row and those around that.
  const rows = headings.map(outlineEntry).map(({ level, id, label }) => {
    const link = element("a", { href: `#${encodeURIComponent(id)}`, title: id }, ...wrappable(label));
    const row = element("li", {}, link);
    path.length = Math.min(level, path.length);
    const parent = path.at(-1);
    if (parent && parent.lastElementChild?.tagName !== "UL") parent.append(element("ul", { hidden: true }));
    (parent?.lastElementChild ?? outline).append(row);
    path.push(row);
    return [...path];
  });
  sidebar.append(element("div", { class: "on-page" }, element("h2", {}, "On this page"), outline));

  /** @type {HTMLElement[]} */
  let open = [];
  const mark = (/** @type {boolean} */ on) => {
    for (const list of open.map((row) => row.querySelector("ul"))) if (list) list.hidden = !on;
    const link = open.at(-1)?.firstElementChild;
    if (on) link?.setAttribute("aria-current", "location");
    else link?.removeAttribute("aria-current");
  };
  const follow = () => {
    const current = rows[lastHeadingRead(headings)] ?? [];
    if (open === current) return;
    mark(false);
    open = current;
    mark(true);
    if (open.length > 1) reveal(outline, open[open.length - 1]);
  };
  addEventListener("scroll", follow, { passive: true });
  requestAnimationFrame(follow);
}

/**
 * The index of the last heading that has passed the top of the window, or -1.
 * @param {HTMLElement[]} headings
 */
function lastHeadingRead(headings) {
  // Those on other tabs, and fields that the filter hides, have no position.
  const shown = document.querySelector("main > .tablist, .property[hidden]")
    ? headings.filter((heading) => !heading.closest(".panel[hidden], .property[hidden]"))
    : headings;
  let low = 0;
  let high = shown.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const placed =
      shown[middle].closest(".piece.waiting") ??
      shown[middle].closest("details:not([open])") ??
      shown[middle];
    if (placed.getBoundingClientRect().top < READ_LINE_PIXELS) low = middle + 1;
    else high = middle;
  }
  return headings.indexOf(shown[low - 1]);
}
