// Trees of fields: branches that repeat others, and long descriptions.

/** A description with more characters than this shows only its start at first. */
const CLIP_CHARACTERS = 560;

/**
 * The branches that others repeat, by their field's path, as they were before script touched them.
 * @type {Map<string, Element>}
 */
const repeatedBranches = new Map();

/** @param {Element | null} field */
function branchOf(field) {
  const next = field?.nextElementSibling;
  return next instanceof HTMLDetailsElement && next.matches(".branch") ? next : undefined;
}

/** @param {Element | undefined} branch */
function sameLink(branch) {
  const link = branch?.querySelector(":scope > .same a");
  return link instanceof HTMLAnchorElement ? link : undefined;
}

/**
 * Puts the fields that a branch repeats into it, with anchors of their own.
 * @param {HTMLDetailsElement} branch
 */
function fillRepeat(branch) {
  const [link, path] = [sameLink(branch), branch.previousElementSibling?.id];
  const first = link?.textContent ?? "";
  const copied = repeatedBranches.get(first)?.cloneNode(true);
  if (!link || !path || !(copied instanceof HTMLElement)) return;
  for (const field of all("[id]", copied)) field.id = path + field.id.slice(first.length);
  branch.replaceChildren(...copied.childNodes);
  clipDescriptions(branch);
  enhanceContent(branch);
}

/** @param {ParentNode} within */
function clipDescriptions(within) {
  for (const text of all(".property > .text", within)) {
    if ((text.textContent ?? "").length <= CLIP_CHARACTERS) continue;
    const show = () => {
      text.classList.remove("clipped");
      more.remove();
    };
    const more = button({ class: "whole" }, show, "Show the whole description");
    text.classList.add("clipped");
    text.after(more);
    // The browser scrolls the box when it finds text in the hidden part.
    for (const event of ["scroll", "focusin", "wanted"]) text.addEventListener(event, show);
  }
}

// It starts itself, since a theme may have its own `90-start.js`.
document.addEventListener("DOMContentLoaded", () => {
  const trees = all("section.fields");
  if (!trees.length) return;
  for (const path of new Set(all(".fields .same a").map((link) => link.textContent ?? ""))) {
    const copied = branchOf(document.getElementById(path))?.cloneNode(true);
    if (copied instanceof Element) repeatedBranches.set(path, copied);
  }
  for (const tree of trees) {
    clipDescriptions(tree);
    addTreeTools(tree);
    const onToggle = (/** @type {Event} */ { target: fold }) =>
      fold instanceof HTMLDetailsElement && fold.open && fillRepeat(fold);
    tree.addEventListener("toggle", onToggle, true);
  }
});
