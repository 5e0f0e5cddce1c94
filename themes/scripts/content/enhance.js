// What script adds to any content, whether the page came with it or it was put in later.

import { headingAnchor } from "../site/address.js";
import { all } from "../ui/elements.js";
import { addCopyButtons } from "./copy.js";
import { addExampleTabs } from "./examples.js";

/** @param {ParentNode} within */
export function enhanceContent(within) {
  addExampleTabs(within);
  addCopyButtons(within);
  makeScrollable(within);
}

/**
 * Lets the keyboard reach what scrolls sideways.
 * @param {ParentNode} within
 */
function makeScrollable(within) {
  const scrolls = (/** @type {HTMLElement} */ box) =>
    box.matches(".code, .scroll") || box.scrollWidth > box.clientWidth;
  for (const box of all("pre, .scroll", within).filter(scrolls)) box.tabIndex = 0;
}

/** Gives the headings in an item's description their anchors. */
export function nameHeadings() {
  for (const heading of all("main > .declaration .text > :is(h2, h3, h4, h5, h6):not([id])")) {
    const wanted = headingAnchor(heading.textContent ?? "");
    let id = wanted;
    for (let count = 2; document.getElementById(id); count++) id = `${wanted}-${count}`;
    heading.id = id;
  }
}
