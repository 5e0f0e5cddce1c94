// What script adds to any content, whether the page came with it or it was put in later.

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

/** Gives the headings in an item's description anchors, such as `about-example-usage`. */
export function nameHeadings() {
  for (const heading of all("main > .declaration .text > :is(h2, h3):not([id])")) {
    const words = (heading.textContent ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const wanted = ["about", ...words].join("-");
    let id = wanted;
    for (let count = 2; document.getElementById(id); count++) id = `${wanted}-${count}`;
    heading.id = id;
  }
}
