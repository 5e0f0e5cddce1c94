// The view's tree: namespaces, and in each its symbols by group. Branches load as they open.

import { searchSite } from "../finder/site-search.js";
import { termsOf } from "../search/query.js";
import { normalised } from "../search/words.js";
import { symbolOfPage } from "../site/address.js";
import { loadNamespacesOrFail, loadSymbolsOrFail } from "../site/navigation.js";
import { folderAt, languageView, packageFolder, page, segments, siteRoot } from "../site/page.js";
import { all, element, kindMark, reveal, twist, wrappable } from "../ui/elements.js";
import { fillLoaded, fillSymbols, fillWindow, noteRow } from "./rows.js";

/** @import { Hit } from "../search/hits.js" */
/** @import { ListedSymbol, Namespace } from "../site/navigation.js" */

/**
 * Dotted namespaces may all start alike, which tells nothing in a narrow column.
 * @param {string[]} names
 * @returns {(name: string) => string}
 */
function namespaceShortener(names) {
  const first = names[0]?.split(".") ?? [];
  const isShared = (/** @type {number} */ end) =>
    names.every((name) => name.startsWith(`${first.slice(0, end + 1).join(".")}.`));
  const shared = languageView?.layout === "class" ? first.findIndex((_, end) => !isShared(end)) : 0;
  return (name) => {
    if (name === "" || name === ".") return packageFolder;
    const parts = name.split(".");
    // Nor does the language's own name, so the part before that stays.
    return parts.slice(shared - Number(shared > 0 && parts[shared] === page.view)).join(".");
  };
}

/**
 * What search finds outside the list, since the list knows the symbols of one namespace alone.
 * @param {string} text
 * @param {Set<string>} listed The addresses that the list has.
 */
async function rowsElsewhere(text, listed) {
  const { hits } = await searchSite(text, 1);
  const row = (/** @type {Hit} */ { name, kind, href, detail = "", view }) => {
    const isHere = !view || view === (languageView?.title ?? "Reference");
    const where = element("small", {}, isHere ? detail : `${detail} · ${view}`);
    return element(
      "li",
      {},
      element("a", { href, title: name, ...kindMark(kind) }, ...wrappable(name), where),
    );
  };
  return hits.filter(({ href, isMember, marks }) => !isMember && !marks && !listed.has(href)).map(row);
}

/** The list of namespaces with its filter. */
class SidebarTree {
  list = element("ul");
  filter = element("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the list" });
  ownFolder = page.depth ? folderAt(page.depth) : "";
  /** @type {Namespace[]} */
  namespaces = [];
  /** @type {ListedSymbol[]} */
  ownSymbols = [];
  /** @type {ListedSymbol | undefined} */
  current;
  shortName = namespaceShortener([]);

  /** @param {boolean} follow Whether to open the tree along this page. */
  constructor(follow) {
    this.follow = follow;
  }

  async load() {
    [this.namespaces, this.ownSymbols] = await Promise.all([
      loadNamespacesOrFail(page.isHome ? `${siteRoot}${page.versionFolder}/reference/` : folderAt(2)),
      this.ownFolder ? loadSymbolsOrFail(this.ownFolder) : [],
    ]);
    this.current = symbolOfPage(this.ownSymbols, siteRoot + segments.join("/"));
    this.shortName = namespaceShortener(this.namespaces.map(({ name }) => name));
  }

  draw() {
    const text = this.filter.value.trim();
    const terms = termsOf(text);
    const matches = (/** @type {{ name: string }} */ { name }) =>
      terms.every(({ key }) => normalised(name).includes(key));
    const symbols = this.ownSymbols.filter(matches);
    const isOwn = (/** @type {{ folder: string }} */ { folder }) => folder === this.ownFolder;
    const shown = this.namespaces.filter(
      (namespace) => matches(namespace) || (isOwn(namespace) && symbols.length),
    );
    const row = (/** @type {Namespace} */ namespace) =>
      this.#namespaceRow(
        namespace,
        isOwn(namespace) && (symbols.length || !terms.length) ? symbols : undefined,
      );
    fillWindow(this.list, shown, row, shown.findIndex(isOwn));
    if (terms.length) this.#addElsewhere(text, symbols, shown.length > 0);
  }

  /**
   * @param {Namespace} namespace
   * @param {ListedSymbol[]} [symbols] Those to show at once.
   */
  #namespaceRow({ name, folder }, symbols) {
    const list = element("ul");
    const label = this.shortName(name);
    const isFiltered = this.filter.value.trim() !== "";
    const fill = () =>
      symbols
        ? fillSymbols(list, symbols, { current: this.current, unfolded: isFiltered || undefined })
        : fillLoaded(
            list,
            () => loadSymbolsOrFail(folder),
            (loaded) => fillSymbols(list, loaded, {}),
          );
    const opener = twist(list, fill, `Contents of ${label}`);
    if (symbols && (this.follow || isFiltered)) opener.click();
    const isCurrent = folder === this.ownFolder && !this.current && this.follow;
    const attributes = { href: `${folder}index.html`, title: name, "aria-current": isCurrent && "page" };
    return element("li", {}, opener, element("a", attributes, ...wrappable(label)), list);
  }

  /**
   * @param {string} text
   * @param {ListedSymbol[]} symbols
   * @param {boolean} hasRows
   */
  #addElsewhere(text, symbols, hasRows) {
    const list = element("ul", { "aria-busy": "true" }, hasRows ? "" : noteRow("Searching…"));
    const holder = element("li", { class: "elsewhere" }, list);
    this.list.append(holder);
    const fill = (/** @type {HTMLElement[]} */ rows) => {
      const note = rows.length ? "Elsewhere" : hasRows ? "" : `Nothing is named like “${text}”.`;
      list.replaceChildren(note && noteRow(note), ...rows);
    };
    const listed = new Set(symbols.map(({ href }) => href));
    // A key that is typed soon after takes this list away, and spares the search.
    setTimeout(async () => {
      if (holder.isConnected) await fillLoaded(list, () => rowsElsewhere(text, listed), fill);
      list.removeAttribute("aria-busy");
    }, 120);
  }
}

/**
 * @param {HTMLElement} sidebar
 * @param {boolean} follow Whether to open the tree along this page.
 */
export function addTree(sidebar, follow) {
  const tree = new SidebarTree(follow);
  const heading = element("h2", {}, `${languageView?.namespace ?? "module"}s`);
  sidebar.append(heading, tree.filter, tree.list);
  const showCurrent = () => {
    const scrolls = tree.list.scrollHeight > tree.list.clientHeight;
    for (const row of all("[aria-current=page]", tree.list)) reveal(scrolls ? tree.list : sidebar, row);
  };
  const show = () => {
    if (tree.namespaces[0]?.noun) heading.textContent = `${tree.namespaces[0].noun}s`;
    tree.draw();
    showCurrent();
    tree.filter.addEventListener("input", () => tree.draw());
    sidebar.addEventListener("opened", showCurrent);
  };
  fillLoaded(tree.list, () => tree.load(), show);
}
