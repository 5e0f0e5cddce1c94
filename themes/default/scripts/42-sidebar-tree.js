// The view's tree: namespaces, and in each its symbols by group. Branches load as they open.

/** A long list shows this many rows at first, around the current one. */
const SHOWN_ROWS = 120;
/** A namespace with no more symbols shows all its groups unfolded. */
const FEW_SYMBOLS = 16;
/** Among more groups than this, the first is nothing special and stays folded. */
const FEW_GROUPS = 6;

/**
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} rows
 * @param {(row: T) => HTMLElement} draw
 * @param {number} [current]
 */
function fillWindow(list, rows, draw, current = 0) {
  let start = Math.max(0, Math.min(current - 20, rows.length - SHOWN_ROWS));
  let end = Math.min(rows.length, start + SHOWN_ROWS);
  const moreRow = (/** @type {() => void} */ widen) =>
    element("li", {}, button({ class: "more" }, widen, "Show more"));
  const before = moreRow(() => {
    const from = Math.max(0, start - 4 * SHOWN_ROWS);
    before.after(...rows.slice(from, start).map(draw));
    before.hidden = (start = from) === 0;
  });
  const after = moreRow(() => {
    after.before(...rows.slice(end, (end += 4 * SHOWN_ROWS)).map(draw));
    after.hidden = end >= rows.length;
  });
  before.hidden = start === 0;
  after.hidden = end >= rows.length;
  list.replaceChildren(before, ...rows.slice(start, end).map(draw), after);
}

/** @param {...(Node | string)} content */
const noteRow = (...content) =>
  element("li", { class: "note" }, element("span", { role: "status" }, ...content));

/**
 * Fills a list with what is loaded, or says that it failed and offers to try again.
 * @template T
 * @param {HTMLElement} list
 * @param {() => Promise<T>} loading
 * @param {(loaded: T) => void} fill
 */
async function fillLoaded(list, loading, fill) {
  const loaded = await unlessLoadFails(loading());
  if (loaded !== null) return fill(loaded);
  const again = button({ class: "again" }, () => fillLoaded(list, loading, fill), "Try again");
  list.replaceChildren(noteRow("This list could not be loaded. ", again));
}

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
    if (name === "" || name === ".") return page.versionFolder.split("@")[0];
    const parts = name.split(".");
    // Nor does the language's own name, so the part before that stays.
    return parts.slice(shared - Number(shared > 0 && parts[shared] === page.view)).join(".");
  };
}

/**
 * @param {Listed} symbol
 * @param {boolean} isCurrent
 */
function symbolRow({ name, kind, href, supporting }, isCurrent) {
  const attributes = {
    href,
    title: name,
    class: supporting && "supporting",
    "aria-current": isCurrent && "page",
  };
  const label = languageView?.layout === "class" && kind === "function" ? `${name}()` : name;
  return element("li", {}, element("a", { ...attributes, ...kindMark(kind) }, ...wrappable(label)));
}

/**
 * Lists symbols under their groups' labels, of which the first and the current one start unfolded.
 * @param {HTMLElement} list
 * @param {Listed[]} symbols
 * @param {{ current?: Listed, unfolded?: boolean }} options
 */
function fillSymbols(list, symbols, { current, unfolded = symbols.length <= FEW_SYMBOLS }) {
  /** @type {(into: HTMLElement, rows: Listed[]) => void} */
  const fill = (into, rows) =>
    fillWindow(into, rows, (row) => symbolRow(row, row === current), current ? rows.indexOf(current) : 0);
  /** @type {Map<string, Listed[]>} */
  const groups = new Map(symbols.map(({ group = "" }) => [group, []]));
  for (const symbol of symbols) groups.get(symbol.group ?? "")?.push(symbol);
  if (groups.size < 2) return fill(list, symbols);
  const groupRow = (/** @type {[string, Listed[]]} */ [label, rows], /** @type {number} */ index) => {
    const inner = element("ul");
    if (!label) {
      fill(inner, rows);
      return element("li", { class: "group" }, inner);
    }
    const opener = twist(inner, () => fill(inner, rows), label, true);
    opener.append(element("small", {}, String(rows.length)));
    const isMain = index === 0 && groups.size <= FEW_GROUPS;
    if (unfolded || isMain || (current && rows.includes(current))) opener.click();
    return element("li", { class: "group" }, opener, inner);
  };
  list.replaceChildren(...[...groups].map(groupRow));
}

/**
 * What search finds outside the list, since the list knows the symbols of one namespace alone.
 * @param {string} text
 * @param {Set<string>} listed The addresses that the list has.
 */
async function rowsElsewhere(text, listed) {
  const { hits } = await search(text, 1);
  const row = (/** @type {Hit} */ { name, kind, href, detail = "", view }) => {
    const isHere = !view || view === (languageView?.title ?? "Reference");
    const where = element("small", {}, isHere ? detail : `${detail} · ${view}`);
    return element(
      "li",
      {},
      element("a", { href, title: name, ...kindMark(kind) }, ...wrappable(name), where),
    );
  };
  return hits.filter(({ href, isMember }) => !isMember && !listed.has(href)).map(row);
}

class SidebarTree {
  list = element("ul");
  filter = element("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the list" });
  ownFolder = page.depth ? folderAt(page.depth) : "";
  /** @type {Awaited<ReturnType<typeof loadNamespaces>>} */
  namespaces = [];
  /** @type {Listed[]} */
  ownSymbols = [];
  /** @type {Listed | undefined} */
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
    const shown = this.namespaces.filter((found) => matches(found) || (isOwn(found) && symbols.length));
    const row = (/** @type {{ name: string, folder: string }} */ found) =>
      this.#namespaceRow(found, isOwn(found) && (symbols.length || !terms.length) ? symbols : undefined);
    fillWindow(this.list, shown, row, shown.findIndex(isOwn));
    if (terms.length) this.#addElsewhere(text, symbols, shown.length > 0);
  }

  /**
   * @param {{ name: string, folder: string }} namespace
   * @param {Listed[]} [symbols] Those to show at once.
   */
  #namespaceRow({ name, folder }, symbols) {
    const [list, label, isFiltered] = [element("ul"), this.shortName(name), this.filter.value.trim() !== ""];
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
   * @param {Listed[]} symbols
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
function addTree(sidebar, follow) {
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
