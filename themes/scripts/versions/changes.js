// A page of changes in the reader's language: its changes and signatures alone, its names and its pages.

import { chooseView } from "../site/language.js";
import { splitAddress } from "../site/address.js";
import { siteRoot } from "../site/page.js";
import { remembered } from "../site/storage.js";
import { all, button, element, wrappable } from "../ui/elements.js";
import { placeInItem } from "../views/load-table.js";
import { addressOfPlace } from "../views/table.js";

/** As in `src/pages/site_files/changes/list.rs`. */
const LONG_NAME = 28;

/** The language that the page is shown in, or nothing for all. */
let changesLanguage = "";

/** @type {WeakMap<Element, { href: string, name: Node | null }>} */
const referenceLinks = new WeakMap();

/**
 * Where the chosen language has what a link to Reference names, and what it calls a property.
 * @param {string} address
 * @param {string} view
 */
async function inLanguage(address, view) {
  const place = view ? await placeInItem(address, "reference", []) : undefined;
  if (!place?.item) return undefined;
  const { anchor } = splitAddress(address, siteRoot);
  const { item, list, member, table } = place;
  const isExact = member ? anchor.endsWith(member[0] ?? "") : anchor === item.holders[0][0].anchor;
  const { href, lacks } = addressOfPlace(place, view);
  if (!isExact || lacks) return undefined;
  return { href, schemaName: member?.[0], name: list !== "value" && member?.[table.views.indexOf(view)] };
}

/** @param {HTMLAnchorElement} link */
async function aimLink(link) {
  const original = referenceLinks.get(link) ?? { href: link.href, name: link.lastChild };
  referenceLinks.set(link, original);
  const view = changesLanguage;
  const there = await inLanguage(original.href, view);
  if (view !== changesLanguage || !original.name) return;
  link.href = there?.href ?? original.href;
  const name = there?.schemaName === original.name.textContent && there?.name;
  if (!name) link.lastChild?.replaceWith(original.name);
  else if (name.length <= LONG_NAME) link.lastChild?.replaceWith(name);
  else link.lastChild?.replaceWith(element("span", { class: "long" }, ...wrappable(name)));
}

/** Hides what concerns only other languages, and all that this leaves empty. */
function filterChanges() {
  const isOfOther = (/** @type {Element | null} */ marked) =>
    Boolean(changesLanguage) &&
    (marked?.getAttribute("data-language") ?? changesLanguage) !== changesLanguage;
  const shown = (/** @type {string} */ selector, /** @type {Element} */ within) =>
    all(selector, within).filter(({ hidden }) => !hidden).length;
  for (const block of all(".change pre")) block.hidden = isOfOther(block.firstElementChild);
  for (const details of all(".change details")) details.hidden = !shown("pre", details);
  for (const change of all(".change")) change.hidden = isOfOther(change);
  for (const group of all(".group:has(.change)")) group.hidden = !shown(".change", group);
  // The counts of a page in several parts are those of all parts.
  if (document.querySelector(".pager")) return;
  for (const section of all("section.changes")) {
    const count = shown(".change", section);
    for (const link of all(`.summary a[href="#${section.id}"]`)) link.textContent = String(count);
    section.querySelector(".empty")?.remove();
    if (!count) section.append(element("p", { class: "empty" }, "None in this language."));
  }
}

export function addLanguageChoice() {
  const fact = document.querySelector(".summary > :has(.languages)");
  if (!fact) return;
  // A module's table is loaded only when the reader comes near one of its changes.
  const nearSight = new IntersectionObserver(
    (entries) => {
      for (const { target: link } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        nearSight.unobserve(link);
        if (link instanceof HTMLAnchorElement) aimLink(link);
      }
    },
    { rootMargin: "100% 0px" },
  );
  const choices = [{ id: "", title: "All languages" }, ...VIEWS];
  const buttons = choices.map(({ id, title }) => {
    const choose = () => {
      chooseView(id || "reference");
      show(id);
    };
    return button({}, choose, title);
  });
  /** @param {string} language */
  function show(language) {
    changesLanguage = language;
    choices.forEach(({ id }, index) => buttons[index].setAttribute("aria-pressed", String(id === language)));
    filterChanges();
    for (const link of all(".changes :is(h3 a, a.path)")) nearSight.observe(link);
  }
  fact.parentElement?.after(
    element("div", { class: "languages", role: "group", "aria-label": "Language" }, ...buttons),
  );
  fact.remove();
  show(VIEWS.find(({ id }) => id === remembered("view"))?.id ?? "");
}
