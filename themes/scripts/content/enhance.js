// What script adds to any content, whether the page came with it or it was put in later.

import { headingAnchor } from "../site/address.js";
import { all, element, wordsOfName } from "../ui/elements.js";
import { addCopyButtons, addLinkButtons } from "./copy.js";
import { addExampleTabs } from "./examples.js";
import { allAwake } from "./waiting.js";

/** @param {HTMLElement} within */
export function enhanceContent(within) {
  addExampleTabs(within);
  addCopyButtons(within);
  enhanceEntries(within);
}

/**
 * The work that grows with the number of entries, and so leaves out the parts that wait.
 * @param {HTMLElement} within
 */
export function enhanceEntries(within) {
  addLinkButtons(within);
  breakBetweenWords(within);
  // To measure now would lay out a page that is still being changed.
  requestAnimationFrame(() => makeScrollable(within));
}

const NAMES = [
  "h1, .crumbs, .summary a, .head, .row > :first-child, .declarations > :is(h3, h4)",
  ".table dt, .index > ul > li, .folded > ul, .names",
].join(", ");
/** Signatures have room on any wider screen. */
const NARROW = "(max-width: 700px)";
const SIGNATURES = "[data-layout=class] :is(.row, .declaration) > div > pre:not(.code)";
/** A shorter name fits any column, unless brackets join it to others. */
const LONG_NAME = /[\w./]{16}|[[<]/;

/**
 * Lets long names wrap between their words, before the styles break them anywhere.
 * @param {HTMLElement} within
 */
function breakBetweenWords(within) {
  /** @type {Set<Text>} */
  const texts = new Set();
  for (const name of allAwake(matchMedia(NARROW).matches ? `${NAMES}, ${SIGNATURES}` : NAMES, within)) {
    const walker = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text instanceof Text; text = walker.nextNode())
      if (LONG_NAME.test(text.data)) texts.add(text);
  }
  // Splitting a text, unlike replacing it, keeps what find-in-page has just marked there.
  for (let text of texts) {
    for (const word of wordsOfName(text.data).slice(0, -1)) {
      text = text.splitText(word.length);
      text.before(element("wbr"));
    }
  }
}

/** Puts the examples of a description after the inputs and outputs, which they would push far down. */
export function moveExamplesDown() {
  const last = all("main > :is(#section-inputs, #section-outputs)").at(-1);
  const headings = all("main > .declaration > div:only-of-type > .text > :is(h2, h3)");
  const first = headings.find((heading) => /example/i.test(heading.textContent ?? ""));
  if (!last || !first?.parentElement) return;
  const nodes = [...first.parentElement.childNodes];
  const text = element("div", { class: "text" }, ...nodes.slice(nodes.indexOf(first)));
  last.after(element("section", { class: "declaration" }, element("div", {}, text)));
}

/**
 * Lets the keyboard reach what scrolls.
 * @param {HTMLElement} within
 */
function makeScrollable(within) {
  const scrolls = (/** @type {HTMLElement} */ box) =>
    box.matches(".code, .scroll") || box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  for (const box of allAwake("pre, .scroll", within).filter(scrolls)) box.tabIndex = 0;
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
