// Adds to the page all that its HTML leaves out. `README.md` says what each folder does.

import { keepPosition } from "./anchors/position.js";
import { enhanceContent, enhanceEntries, moveExamplesDown, nameHeadings } from "./content/enhance.js";
import { addFieldTrees } from "./content/field-tree.js";
import { addMemberTabs } from "./content/member-tabs.js";
import { addNestedTypes } from "./content/nested-types.js";
import { addPathLines } from "./content/path-line.js";
import { markWaitingParts } from "./content/waiting.js";
import { embedSearch, openSearch } from "./finder/site-search.js";
import { onKey } from "./keys.js";
import { addSidebar } from "./sidebar/sidebar.js";
import { html, languageView, page } from "./site/page.js";
import { applyColourScheme, schemeButton } from "./ui/colour-scheme.js";
import { button, element, icon } from "./ui/elements.js";
import { toastBox } from "./ui/messages.js";
import { addLanguageChoice } from "./versions/changes.js";
import { handleNotFound } from "./versions/not-found.js";
import { addVersionSwitcher } from "./versions/switch.js";
import { addViewSwitch, rememberViews } from "./views/switch.js";

/**
 * A wide logo spells the name, so on a phone it gets the title's room.
 * @param {HTMLImageElement | null} logo
 */
function markWordmark(logo) {
  const mark = () => logo?.classList.toggle("wordmark", logo.naturalWidth > 2.5 * logo.naturalHeight);
  logo?.addEventListener("load", mark);
  mark();
}

/** @param {HTMLElement} main */
function addBarControls(main) {
  const bar = document.querySelector("body > header");
  if (!bar?.firstElementChild) return;
  if (!page.missing) addVersionSwitcher(bar.firstElementChild);
  markWordmark(bar.querySelector("img"));
  main.tabIndex = -1;
  bar.prepend(
    button({ class: "skip" }, () => main.focus(), "Skip to content"),
    page.view || page.isHome ? addSidebar() : "",
  );
  const hint = [icon("search"), element("span", {}, "Search"), element("kbd", {}, "/")];
  bar.append(button({ class: "find", "aria-label": "Search" }, openSearch, ...hint), schemeButton());
}

const endLoading = () => html.classList.remove("loading");

function start() {
  endLoading();
  addFieldTrees();
  // Whatever measures the page before this lays out all of it.
  markWaitingParts();
  addViewSwitch();
  const main = document.querySelector("main");
  if (!main) return;
  document.body.append(toastBox);
  // The sidebar outlines a page only if that has no tabs.
  addMemberTabs();
  moveExamplesDown();
  nameHeadings();
  addBarControls(main);
  document.addEventListener("keydown", onKey);
  if (page.missing) return void handleNotFound();
  rememberViews();
  addLanguageChoice();
  enhanceContent(main);
  main.addEventListener("woken", ({ target: part }) => enhanceEntries(/** @type {HTMLElement} */ (part)));
  addNestedTypes(main);
  addPathLines();
  embedSearch(new URLSearchParams(location.search).get("q") ?? "");
  keepPosition();
}

// This much runs before the first paint, so that the page never flashes.
applyColourScheme();
html.classList.add("js");
// A theme's own base template may not say it.
if (languageView && !page.missing) html.dataset.layout = languageView.layout;

if (document.readyState === "loading") {
  html.classList.add("loading");
  // A reader who stops the loading gets no `start`.
  document.addEventListener("readystatechange", () => document.readyState === "complete" && endLoading());
  document.addEventListener("DOMContentLoaded", start);
} else {
  start();
}
