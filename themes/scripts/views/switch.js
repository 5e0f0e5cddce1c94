// The switch between views: at the top it follows what is on screen, and beside a property it is for that one.

import { withQuery } from "../site/address.js";
import { chooseView } from "../site/language.js";
import { listedMember } from "../site/lists.js";
import { folderAt, fragment, languageView, page } from "../site/page.js";
import { keptInSession, remembered } from "../site/storage.js";
import { all, element } from "../ui/elements.js";
import { showNotice } from "../ui/messages.js";
import { currentPlace } from "./current-place.js";
import { anchorOnScreen } from "./on-screen.js";
import { addressOfPlace } from "./table.js";

/** Further properties, and all nested ones, get their links when the reader comes near. */
const EAGER_SWITCHES = 150;
/** The switch at the top follows the page once that has stood still for so many milliseconds. */
const SCROLL_PAUSE = 150;

/**
 * Where each view has what an anchor of this page names.
 * @param {string} anchor
 * @returns {Promise<Record<string, string>>}
 */
async function addressesInViews(anchor) {
  // A reader who only switches gets back to the very place, though several stand for one property.
  if (history.state?.trail && anchor === fragment()) return history.state.trail;
  const place = await currentPlace(anchor);
  /** @type {Record<string, string>} */
  const addresses = {};
  // The overview's own links tell better whether it stands for its module or for the package.
  if (!place || (!place.item && !languageView)) return addresses;
  const name =
    place.member?.[0] ?? listedMember(anchor)?.path ?? document.querySelector("h1")?.textContent ?? "";
  for (const view of place.table.views) {
    const { href, lacks } = addressOfPlace(place, view);
    addresses[view] = lacks ? withQuery(href, "undeclared", name) : href;
  }
  addresses[page.view] =
    anchor === fragment() ? location.href : new URL(`#${encodeURIComponent(anchor)}`, location.href).href;
  return addresses;
}

/**
 * Points a row of links at what an anchor names.
 * @param {Element} row
 * @param {string} anchor
 */
async function aimSwitch(row, anchor) {
  const addresses = await addressesInViews(anchor);
  if (row.matches(".views") && anchor !== anchorOnScreen()) return addresses;
  for (const link of all("a[data-view]", row)) {
    const href = addresses[link.dataset.view ?? ""] ?? link.dataset.start;
    if (href) link.setAttribute("href", href);
    if (row.matches(".in")) link.hidden = href !== undefined && new URL(href).searchParams.has("undeclared");
  }
  return addresses;
}

/** @param {{ id: string, title: string }} view */
const viewLink = ({ id, title }) =>
  element("a", { href: `${folderAt(1)}${id}/index.html`, "data-view": id }, title);

/**
 * Gives a property in Reference its links, unless its HTML has them.
 * @param {Element | null | undefined} field
 */
export function addFieldSwitch(field) {
  const head = field?.querySelector(":scope > .head");
  const shown = all(".views a[data-view]").map((link) => link.dataset.view);
  if (!field?.id || languageView || !head || head.querySelector(".in") || !shown.length) return;
  const links = VIEWS.filter(({ id }) => shown.includes(id)).map(viewLink);
  for (const link of links) link.classList.toggle("preferred", link.dataset.view === remembered("view"));
  const row = element("span", { class: "in" }, ...links);
  head.append(row);
  aimSwitch(row, field.id);
}

/** @param {MouseEvent} event */
async function onSwitch(event) {
  const link = event.target instanceof Element && event.target.closest(":is(.views, .head .in) a[data-view]");
  const isPlain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!(link instanceof HTMLAnchorElement) || !link.parentElement || !isPlain) return;
  event.preventDefault();
  const addresses = await aimSwitch(link.parentElement, link.closest(".property")?.id ?? anchorOnScreen());
  keptInSession("trail", addresses);
  location.assign(link.href);
}

/** Takes over the addresses that the switch had on the page before, if it led here. */
function resumeTrail() {
  const trail = keptInSession("trail");
  keptInSession("trail", null);
  if (trail?.[page.view] && new URL(trail[page.view]).href === location.href)
    history.replaceState({ ...history.state, trail }, "");
}

export function aimTopSwitch() {
  for (const row of all(".views:has(a)")) aimSwitch(row, anchorOnScreen());
}

/**
 * Goes to the next view, or to the one before.
 * @param {1 | -1} step
 */
export function stepToView(step) {
  const views = all(".views > *");
  const current = views.findIndex((view) => !view.matches("a"));
  views.at((current + step) % views.length)?.click();
}

export function addViewSwitch() {
  const [row] = all(".views:has(a)");
  if (!row) return;
  if (row.matches(".brief")) {
    const current = row.lastElementChild ?? "";
    row.append(...VIEWS.map((view) => (view.id === page.view ? current : viewLink(view))));
  }
  for (const link of row.querySelectorAll("a")) link.dataset.start = link.href;
  resumeTrail();
  // It measures the page, which the rest of the script is about to change.
  queueMicrotask(aimTopSwitch);
  addEventListener("hashchange", aimTopSwitch);
  let pause = 0;
  const onScroll = () => {
    clearTimeout(pause);
    pause = setTimeout(aimTopSwitch, SCROLL_PAUSE);
  };
  addEventListener("scroll", onScroll, { passive: true });
  document.addEventListener("click", onSwitch);
  const undeclared = new URLSearchParams(location.search).get("undeclared");
  if (undeclared !== null) showNotice(`The ${languageView?.title} SDK has no `, undeclared);
  if (languageView) return;
  all(".properties > .property").slice(0, EAGER_SWITCHES).forEach(addFieldSwitch);
  const onApproach = (/** @type {Event} */ { target: near }) =>
    near instanceof Element && addFieldSwitch(near.closest(".property"));
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, onApproach);
  // Nothing hovers on a phone, so a tap on a property's name shows its links.
  document.addEventListener("click", ({ target: tapped }) => {
    const field =
      tapped instanceof Element && !tapped.closest("a, button") && tapped.closest(".property > .head");
    if (field) field.parentElement?.classList.toggle("tapped");
  });
}

/** Remembers the view that the reader chooses, and marks the links to it. */
export function rememberViews() {
  document.addEventListener("click", ({ target: clicked }) => {
    const link =
      clicked instanceof Element ? clicked.closest("a")?.closest("a[data-view], .card[data-view]") : null;
    const view = link?.getAttribute("data-view");
    if (view) chooseView(view);
  });
  if (languageView) chooseView(languageView.id);
  const preferred = remembered("view");
  for (const choice of all(".card[data-view], .in a[data-view]"))
    choice.classList.toggle("preferred", choice.dataset.view === preferred);
}
