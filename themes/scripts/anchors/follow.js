// Takes a reader to an anchor: through nested types, repeated branches, tabs, folds and later parts.

import { fillRepeat } from "../content/field-tree.js";
import { branchOf, sameLink } from "../content/fields.js";
import { showNestedType } from "../content/nested-types.js";
import { wake, wakeAround } from "../content/waiting.js";
import { withoutQuery } from "../site/address.js";
import { listedMember } from "../site/lists.js";
import { loadSymbols } from "../site/navigation.js";
import { folderAt, fragment, languageView, page, target } from "../site/page.js";
import { all } from "../ui/elements.js";
import { showNotice } from "../ui/messages.js";
import { addFieldSwitch, aimTopSwitch } from "../views/switch.js";

export async function followAnchor() {
  const path = fragment();
  for (const stale of all(".absent.anchor")) stale.remove();
  // Most anchors are there, and the page must not be drawn without them in view.
  const nearest = target() ?? (await unfoldPath(path));
  if (path !== fragment()) return;
  markArrival(nearest);
  if (!path || (nearest?.id !== path && (await forwardPath(path, nearest)))) return;
  if (nearest instanceof HTMLAnchorElement && nearest.closest(".moved"))
    return location.replace(nearest.href);
  if (nearest) uncover(nearest);
  if (nearest?.id === path) aimTopSwitch();
  const notice = nearest?.id === path ? undefined : reportAbsence(path, nearest);
  (notice ?? nearest)?.scrollIntoView();
}

/**
 * The element with this id, or with the longest start of it.
 * @param {string} path
 */
function nearestAnchor(path) {
  for (let start = path; start; start = start.replace(/[.~]?[^.~]*$/, "")) {
    const anchored = document.getElementById(start);
    if (anchored) return anchored;
  }
  return null;
}

/**
 * Makes the fields along a path, and returns the last that there is.
 * @param {string} path
 */
async function unfoldPath(path) {
  let nearest = nearestAnchor(path);
  for (
    let before = null;
    nearest && nearest !== before && nearest.id !== path;
    nearest = nearestAnchor(path)
  ) {
    before = nearest;
    const branch = branchOf(nearest);
    if (branch) fillRepeat(branch);
    const nested = nearest.matches(".nested") ? nearest : all(":scope > .nested:not([id])", nearest)[0];
    if (nested) await showNestedType(nested, true);
  }
  return nearest;
}

/**
 * Goes on to the page that has a path which this one lacks, if there may be one.
 * @param {string} path
 * @param {HTMLElement | null} nearest
 */
async function forwardPath(path, nearest) {
  const repeated = sameLink(branchOf(nearest));
  const nextPart = document.querySelector(".pager b + a");
  let address;
  if (nearest && repeated) {
    address = repeated.href + encodeURIComponent(path.slice(nearest.id.length));
  } else if (nearest instanceof HTMLAnchorElement && nearest.closest(".moved")) {
    address = withoutQuery(nearest.href) + location.hash;
  } else if (document.querySelector("[data-forwards]")) {
    const [owner] = path.split(".");
    const symbol = (await loadSymbols(folderAt(page.depth))).find(({ name }) => name === owner);
    address = symbol && symbol.href + (owner === path ? "" : location.hash);
  }
  if (!address && nextPart instanceof HTMLAnchorElement && !nearest?.querySelector(".nested"))
    address = nextPart.href + location.hash;
  if (address) location.replace(address);
  return Boolean(address);
}

/**
 * Opens whatever hides an element, and the fields under it.
 * @param {HTMLElement} wanted
 */
function uncover(wanted) {
  wanted.closest(".panel")?.dispatchEvent(new Event("wanted"));
  if (wanted.closest("[hidden]")) wanted.closest(".fields")?.dispatchEvent(new Event("wanted"));
  wanted.querySelector(".text")?.dispatchEvent(new Event("wanted"));
  const branch = branchOf(wanted);
  if (branch) branch.open = true;
  for (let around = /** @type {HTMLElement | null} */ (wanted); around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
    wake(around);
    if (around.matches(".nested")) showNestedType(around, true);
  }
  wakeAround(wanted);
}

/**
 * As `:target`, which misses a field that script has made. A kind's other versions then lead to that field.
 * @param {HTMLElement | null} anchored
 */
export function markArrival(anchored) {
  for (const other of all(".arrived")) other.classList.remove("arrived");
  const field = anchored?.matches(".property") ? location.hash : "";
  for (const link of all(".served a"))
    link.setAttribute("href", withoutQuery(link.getAttribute("href") ?? "") + field);
  if (!anchored || !field) return;
  anchored.classList.add("arrived");
  addFieldSwitch(anchored);
}

/**
 * Says that an anchor names nothing, beside the nearest field if there is one.
 * @param {string} path
 * @param {HTMLElement | null} nearest
 */
function reportAbsence(path, nearest) {
  const isOfApi = (languageView || page.view === "reference") && !/^(top$|section-|pkg-|about-)/.test(path);
  if (!isOfApi || nearest?.querySelector(".failed")) return undefined;
  const name = languageView ? path : (listedMember(path)?.path ?? path);
  const notice = showNotice("This version has no ", name);
  notice.classList.add("anchor");
  if (nearest?.matches(".property")) nearest.querySelector(".head")?.after(notice);
  return notice;
}
