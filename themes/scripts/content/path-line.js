// Which field the reader is at: the line that names it, and keeping it in view when the page changes.

import { listedMember } from "../site/lists.js";
import { languageView } from "../site/page.js";
import { all, element } from "../ui/elements.js";
import { spelledPath } from "./fields.js";

/**
 * The field at the height to which a link would scroll one, or the nearest that is shown there.
 * @param {HTMLElement} section
 */
function fieldBeingRead(section) {
  const [first] = all(".property", section);
  const margin = first ? parseFloat(getComputedStyle(first).scrollMarginTop) : 0;
  const line = margin + parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 6;
  const { top, bottom, right } = section.getBoundingClientRect();
  // A page cannot scroll its last fields that far up.
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const arrived = isAtEnd ? all(".arrived", section)[0] : undefined;
  if (arrived && arrived.getBoundingClientRect().top > line) return arrived;
  if (top > line || bottom < line) return undefined;
  for (let below = 0; below < 60; below += 12) {
    const box = document.elementFromPoint(right - 4, line + below)?.closest(".property, .branch > summary");
    const field = box?.matches("summary") ? box.parentElement?.previousElementSibling : box;
    if (field instanceof HTMLElement) return field;
  }
  return undefined;
}

/**
 * A line that names the path of the field being read, unless `isQuiet` says that it is needed for something else.
 * @param {HTMLElement} section
 * @param {() => boolean} isQuiet
 */
export function pathLine(section, isQuiet) {
  const line = element("div", { class: "where" });
  const showPath = () => {
    if (isQuiet()) return;
    const field = fieldBeingRead(section);
    const id = field?.id ?? "";
    const path = field && languageView ? spelledPath(field).join(".") : (listedMember(id)?.path ?? id);
    // Its end matters most, so the styles cut off its start.
    line.replaceChildren(path.includes(".") ? element("bdi", {}, path) : "");
  };
  for (const type of ["scroll", "hashchange"]) addEventListener(type, showPath, { passive: true });
  return line;
}

/** Properties whose types open in place have no bar of tools, but they too can be deep. */
export function addPathLines() {
  for (const section of all("section.properties:has(.nested)"))
    section.querySelector("h2")?.after(
      element(
        "div",
        { class: "path-bar" },
        pathLine(section, () => false),
      ),
    );
}

/**
 * Makes a change to a tree, after which the field being read, or the nearest one around it, is where it was.
 * @param {HTMLElement} tree
 * @param {() => void} change
 */
export function keepingPlace(tree, change) {
  /** @type {Element | null | undefined} */
  let field = fieldBeingRead(tree);
  const top = (field ?? tree).getBoundingClientRect().top;
  change();
  if (!field) return scrollBy(0, tree.getBoundingClientRect().top - top);
  while (field && !field.checkVisibility()) field = field.closest(".branch")?.previousElementSibling;
  field?.scrollIntoView();
}
