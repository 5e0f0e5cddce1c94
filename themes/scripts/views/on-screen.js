// Which property the reader is looking at, which the address's anchor tells only until they scroll.

import { isAwake } from "../content/waiting.js";
import { fragment, target } from "../site/page.js";
import { all } from "../ui/elements.js";

/**
 * Just below the height to which a link would scroll a property.
 * @param {Element} property
 */
const readingLine = (property) =>
  parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) +
  parseFloat(getComputedStyle(property).scrollMarginTop) +
  6;

/** The anchor of the address while that is in the window, or else that of the first property there. */
export function anchorOnScreen() {
  const aimedAt = target()?.getBoundingClientRect();
  // A nested field may still be on its way.
  const isStillThere = aimedAt ? aimedAt.bottom >= 0 && aimedAt.top <= innerHeight : fragment() !== "";
  if (isStillThere) return fragment();
  if (scrollY === 0) return "";
  // The rows of a namespace's page are its symbols, and no properties.
  const rows = document.querySelector("main > .declaration") ? ", .row[id]" : "";
  const isShown = (/** @type {HTMLElement} */ property) => {
    const { top, bottom } = property.getBoundingClientRect();
    // One whose types are open in it may have started long ago.
    const isHere = bottom > 0 && top < innerHeight / 2 && bottom > readingLine(property);
    return isHere && property.checkVisibility() && (top > 0 || !property.querySelector(".property"));
  };
  return all(`main :is(.property[id]${rows})`).filter(isAwake).find(isShown)?.id ?? "";
}
