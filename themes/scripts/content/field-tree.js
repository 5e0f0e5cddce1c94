// Trees of fields: branches that repeat others, and long descriptions.

import { all, button } from "../ui/elements.js";
import { enhanceContent } from "./enhance.js";
import { branchOf, sameLink } from "./fields.js";
import { addNestedTypes } from "./nested-types.js";
import { addTreeTools } from "./tree-tools.js";

/** A description with more characters than this shows only its start at first. */
const CLIP_CHARACTERS = 560;

/**
 * The branches that others repeat, by their field's path, as they were before script touched them.
 * @type {Map<string, Element>}
 */
const repeatedBranches = new Map();

/** @typedef {{ original: typeof originalOf, fill: typeof fillRepeat }} Repeats */

/**
 * The branch that this one repeats, if the page has it.
 * @param {Element | undefined} branch
 */
function originalOf(branch) {
  return repeatedBranches.get(sameLink(branch)?.textContent ?? "");
}

/**
 * Puts the fields that a branch repeats into it, with anchors of their own.
 * @param {HTMLDetailsElement} branch
 */
export function fillRepeat(branch) {
  const link = sameLink(branch);
  const path = branch.previousElementSibling?.id;
  const first = link?.textContent ?? "";
  const copied = originalOf(branch)?.cloneNode(true);
  if (!link || !path || !(copied instanceof HTMLElement)) return;
  for (const field of all("[id]", copied)) field.id = path + field.id.slice(first.length);
  // The summary stays, since it may have the focus.
  link.closest(".same")?.replaceWith(...all(":scope > :not(summary)", copied));
  branch.classList.add("repeated");
  clipDescriptions(branch);
  enhanceContent(branch);
  addNestedTypes(branch);
}

/** @param {ParentNode} within */
function clipDescriptions(within) {
  for (const text of all(".property > .text", within)) {
    if ((text.textContent ?? "").length <= CLIP_CHARACTERS) continue;
    const show = () => {
      text.classList.replace("clipped", "unclipped");
      if (document.activeElement === more) {
        text.tabIndex = -1;
        text.focus({ preventScroll: true });
      }
      more.remove();
    };
    const more = button({ class: "whole" }, show, "Show the whole description");
    text.classList.add("clipped");
    text.after(more);
    // The browser scrolls the box when it finds text in the hidden part.
    for (const event of ["scroll", "focusin", "wanted"]) text.addEventListener(event, show);
  }
}

/** This comes before all else that changes fields, since it keeps copies of some. */
export function addFieldTrees() {
  for (const path of new Set(all(".fields .same a").map((link) => link.textContent ?? ""))) {
    const copied = branchOf(document.getElementById(path))?.cloneNode(true);
    if (copied instanceof Element) repeatedBranches.set(path, copied);
  }
  /** @param {Event} event */
  const onToggle = ({ target: fold }) => {
    if (fold instanceof HTMLDetailsElement && fold.open) fillRepeat(fold);
  };
  const trees = all("section.fields");
  for (const tree of trees) {
    clipDescriptions(tree);
    tree.addEventListener("toggle", onToggle, true);
  }
  addTreeTools(trees, { original: originalOf, fill: fillRepeat });
}
