// Adds to the page all that its HTML leaves out.

/** @param {ParentNode} within */
function enhanceContent(within) {
  addExampleTabs(within);
  addCopyButtons(within);
  addNestedTypes(within);
  makeScrollable(within);
}

/** @param {HTMLElement} main */
function addBarControls(main) {
  const bar = document.querySelector("body > header");
  if (!bar?.firstElementChild) return;
  if (!page.missing) addVersionSwitcher(bar.firstElementChild);
  main.tabIndex = -1;
  bar.prepend(
    button({ class: "skip" }, () => main.focus(), "Skip to content"),
    page.view || page.isHome ? addSidebar() : "",
  );
  const hint = [icon("search"), element("span", {}, "Search"), element("kbd", {}, "/")];
  bar.append(button({ class: "find", "aria-label": "Search" }, openSearch, ...hint), schemeButton());
}

function rememberViews() {
  document.addEventListener("click", ({ target: clicked }) => {
    const link =
      clicked instanceof Element ? clicked.closest("a")?.closest("a[data-view], .card[data-view]") : null;
    const view = link?.getAttribute("data-view");
    if (!view) return;
    remembered("view", view);
    const language = VIEWS.find(({ id }) => id === view);
    if (language) remembered("example", language.title);
  });
  const preferred = remembered("view");
  for (const choice of all(".card[data-view], .in a[data-view]"))
    choice.classList.toggle("preferred", choice.dataset.view === preferred);
}

function start() {
  const main = document.querySelector("main");
  if (!main) return;
  document.body.append(toastBox);
  // The sidebar outlines a page only if that has no tabs.
  addMemberTabs();
  nameHeadings();
  addBarControls(main);
  document.addEventListener("keydown", onKey);
  if (page.missing) return void handleNotFound();
  rememberViews();
  enhanceContent(main);
  embedSearch(new URLSearchParams(location.search).get("q") ?? "");
  keepPosition();
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
