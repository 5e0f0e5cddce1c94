// The bar above a tree of fields: a filter, folding, and the path that the reader is in.
// A page may have several trees, such as arguments and attributes. Each bar works on them all.

import { all, button, element } from "../ui/elements.js";
import { sameLink } from "./fields.js";
import { keepingPlace, pathLine } from "./path-line.js";
import { TreeFilter } from "./tree-filter.js";

/** @import { Repeats } from "./field-tree.js" */

/** No more fields than this need no tools. */
const FEW_FIELDS = 8;
/** Expand all writes repeated branches out until they have added so many fields. */
const MAX_ADDED_FIELDS = 1500;

const branches = () => /** @type {HTMLDetailsElement[]} */ (all("section.fields .branch"));
const fieldCount = (/** @type {Element} */ within) => all(".property", within).length;

/** @param {TreeFilter} filter */
function matchesNote({ matches, isCutShort }) {
  const count = `${matches} ${matches === 1 ? "field matches" : "fields match"}`;
  return isCutShort ? `${count}, and more in repeated branches. Add to the start of the path.` : count;
}

/** What the bars of a page share. */
class TreeTools {
  /** @type {{ input: HTMLInputElement, descriptions: HTMLInputElement, where: HTMLElement }[]} */
  bars = [];
  query = "";
  /** @type {Set<HTMLDetailsElement> | undefined} */
  openBefore;
  /** Until when the bars' lines keep a message, although the page scrolls. */
  messageUntil = 0;

  /**
   * @param {HTMLElement[]} trees
   * @param {Repeats} repeats
   */
  constructor(trees, repeats) {
    this.trees = trees;
    this.repeats = repeats;
  }

  /** @param {string} message */
  say(message) {
    for (const { where } of this.bars) where.textContent = message;
  }

  /**
   * @param {string} text
   * @param {HTMLElement} tree The one whose bar is in use.
   */
  filter(text, tree) {
    const top = tree.getBoundingClientRect().top;
    for (const { input } of this.bars) if (input.value !== text) input.value = text;
    this.query = text.trim();
    this.openBefore ??= new Set(branches().filter((branch) => branch.open));
    const filter = new TreeFilter(this.query, this.repeats);
    for (const each of this.trees) each.classList.toggle("no-match", !filter.apply(each) && !filter.isEmpty);
    this.say(this.query && matchesNote(filter));
    if (!this.query) {
      for (const branch of branches()) branch.open = this.openBefore.has(branch);
      this.openBefore = undefined;
    }
    if (top < 0) tree.scrollIntoView();
    else scrollBy(0, tree.getBoundingClientRect().top - top);
  }

  /** A branch that contains itself has no end, and others may have millions of fields. */
  expandAll() {
    let room = MAX_ADDED_FIELDS;
    for (const branch of branches()) {
      const path = branch.previousElementSibling?.id ?? "";
      const isInsideItself = path.startsWith(`${sameLink(branch)?.textContent}.`);
      if (!sameLink(branch) || room <= 0 || isInsideItself || branch.closest(".repeated")) continue;
      this.repeats.fill(branch);
      room -= fieldCount(branch);
    }
    for (const branch of branches()) branch.open = !sameLink(branch);
    const shut = branches().filter((branch) => !branch.open).length;
    if (!shut) return;
    this.say(
      shut === 1 ? "1 repeated branch opens only by hand." : `${shut} repeated branches open only by hand.`,
    );
    this.messageUntil = Date.now() + 4000;
  }

  /** @param {boolean} shown */
  showDescriptions(shown) {
    for (const { descriptions } of this.bars) descriptions.checked = shown;
    for (const tree of this.trees) tree.classList.toggle("names-only", !shown);
  }

  /** @param {HTMLElement} tree */
  addBar(tree) {
    const input = element("input", {
      type: "search",
      placeholder: "Filter fields",
      "aria-label": "Filter fields",
    });
    const descriptions = element("input", { type: "checkbox", checked: true });
    const where = pathLine(tree, () => this.query !== "" || Date.now() < this.messageUntil);
    const collapseAll = () => branches().forEach((branch) => (branch.open = false));
    const bar = element(
      "div",
      { class: "tree-tools" },
      input,
      button({}, () => keepingPlace(tree, () => this.expandAll()), "Expand all"),
      button({}, () => keepingPlace(tree, collapseAll), "Collapse all"),
      element("label", {}, descriptions, " Descriptions"),
      where,
    );
    tree.querySelector("h2")?.after(bar);
    this.bars.push({ input, descriptions, where });
    input.addEventListener("input", () => this.filter(input.value, tree));
    descriptions.addEventListener("change", () =>
      keepingPlace(tree, () => this.showDescriptions(descriptions.checked)),
    );
    // A browser counts what is under the bar as in view.
    tree.addEventListener("focusin", ({ target: focused }) => {
      if (!(focused instanceof Element) || bar.contains(focused) || !focused.matches(":focus-visible"))
        return;
      const hidden = bar.getBoundingClientRect().bottom + 8 - focused.getBoundingClientRect().top;
      if (hidden > 0 && !focused.closest("h2")) scrollBy(0, -hidden);
    });
  }
}

/**
 * @param {HTMLElement[]} trees
 * @param {Repeats} repeats
 */
export function addTreeTools(trees, repeats) {
  if (trees.reduce((sum, tree) => sum + fieldCount(tree), 0) <= FEW_FIELDS) return;
  const tools = new TreeTools(trees, repeats);
  for (const tree of trees) {
    if (tree === trees[0] || fieldCount(tree) > FEW_FIELDS) tools.addBar(tree);
    tree.addEventListener("wanted", () => tools.filter("", tree));
  }
}
