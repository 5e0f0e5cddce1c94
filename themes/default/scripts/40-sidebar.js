// The sidebar: an outline of this page, and the view's tree, whose branches load as they open.

/** A long list shows this many rows at first, around the current one. */
const WINDOW_ROWS = 120;

/**
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} rows
 * @param {(row: T) => HTMLElement} draw
 * @param {number} [current]
 */
function fillWindow(list, rows, draw, current = 0) {
  let start = Math.max(0, Math.min(current - 20, rows.length - WINDOW_ROWS));
  let end = Math.min(rows.length, start + WINDOW_ROWS);
  const moreRow = (/** @type {() => void} */ widen) =>
    element("li", {}, button({ class: "more" }, widen, "Show more"));
  const before = moreRow(() => {
    const from = Math.max(0, start - 4 * WINDOW_ROWS);
    before.after(...rows.slice(from, start).map(draw));
    before.hidden = (start = from) === 0;
  });
  const after = moreRow(() => {
    after.before(...rows.slice(end, (end += 4 * WINDOW_ROWS)).map(draw));
    after.hidden = end >= rows.length;
  });
  before.hidden = start === 0;
  after.hidden = end >= rows.length;
  list.replaceChildren(before, ...rows.slice(start, end).map(draw), after);
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} row
 */
function reveal(list, row) {
  const top = row.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 0 || top > list.clientHeight - 30) list.scrollTop += top - list.clientHeight / 3;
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
 * @param {HTMLElement} sidebar
 * @param {boolean} follow Whether to open the tree along this page.
 */
async function buildTree(sidebar, follow) {
  const here = siteRoot + segments.join("/");
  const ownFolder = page.depth ? folderAt(page.depth) : "";
  const filter = element("input", { type: "search", placeholder: "Filter", "aria-label": "Filter the list" });
  const tree = element("ul");
  const heading = element("h2", {}, `${languageView?.namespace ?? "module"}s`);
  sidebar.append(heading, filter, tree);
  const [namespaces, ownSymbols] = await Promise.all([
    loadNamespaces(folderAt(2)),
    ownFolder ? loadSymbols(ownFolder) : [],
  ]);
  if (namespaces[0]?.noun) heading.textContent = `${namespaces[0].noun}s`;
  const own = symbolOfPage(ownSymbols, here);
  const shortName = namespaceShortener(namespaces.map(({ name }) => name));
  const matches = (/** @type {{ name: string }} */ { name }) =>
    normalised(name).includes(normalised(filter.value));

  /** @param {Listed} symbol */
  const symbolRow = ({ name, kind, href, supporting }) => {
    const attributes = {
      href,
      title: name,
      class: supporting && "supporting",
      "aria-current": href === own?.href && "page",
    };
    return element(
      "li",
      {},
      element(
        "a",
        { ...attributes, ...kindMark(kind) },
        languageView?.layout === "class" && kind === "function" ? `${name}()` : name,
      ),
    );
  };
  /** @param {{ name: string, folder: string }} namespace */
  const namespaceRow = ({ name, folder }) => {
    const [list, isOwn] = [element("ul"), folder === ownFolder];
    const fill = (/** @type {Listed[]} */ symbols) =>
      fillWindow(list, symbols, symbolRow, own ? symbols.indexOf(own) : 0);
    const opener = twist(
      list,
      isOwn ? () => fill(ownSymbols.filter(matches)) : () => loadSymbols(folder).then(fill),
      `Contents of ${shortName(name)}`,
    );
    if (isOwn && (follow || filter.value)) opener.click();
    const link = element(
      "a",
      { href: `${folder}index.html`, title: name, "aria-current": isOwn && !own && follow && "page" },
      shortName(name),
    );
    return element("li", {}, opener, link, list);
  };
  const draw = () => {
    const shown = namespaces.filter((namespace) => namespace.folder === ownFolder || matches(namespace));
    fillWindow(
      tree,
      shown,
      namespaceRow,
      shown.findIndex(({ folder }) => folder === ownFolder),
    );
  };
  filter.addEventListener("input", draw);
  draw();
  const showCurrent = () => all("[aria-current=page]", tree).forEach((row) => reveal(tree, row));
  showCurrent();
  sidebar.addEventListener("opened", showCurrent);
}

/**
 * The page's headings as a tree that follows the reader's scrolling, as on pkg.go.dev.
 * @param {HTMLElement} sidebar
 * @param {HTMLElement[]} headings
 */
function buildOutline(sidebar, headings) {
  const outline = element("ul", { class: "outline" });
  /** @type {HTMLElement[]} */
  const path = [];
  const rows = headings.map((heading) => {
    const level = Math.min(Number(heading.tagName[1]) - 2, path.length);
    const id = heading.id || (heading.parentElement?.id ?? "");
    const label = level === 0 ? (heading.textContent ?? "") : id.slice(id.indexOf(".") + 1);
    const row = element("li", {}, element("a", { href: `#${encodeURIComponent(id)}`, title: id }, label));
    path.length = level;
    const parent = path.at(-1);
    if (parent && !parent.querySelector("ul")) parent.append(element("ul", { hidden: true }));
    (parent?.lastElementChild ?? outline).append(row);
    path.push(row);
    return [...path];
  });
  sidebar.append(element("h2", {}, "On this page"), outline);

  /** @type {HTMLElement[]} */
  let open = [];
  const mark = (/** @type {boolean} */ on) => {
    for (const list of open.map((row) => row.querySelector("ul"))) if (list) list.hidden = !on;
    const link = open.at(-1)?.firstElementChild;
    if (on) link?.setAttribute("aria-current", "location");
    else link?.removeAttribute("aria-current");
  };
  const follow = () => {
    let [low, high] = [0, headings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const shown = headings[middle].closest("details:not([open])") ?? headings[middle];
      if (shown.getBoundingClientRect().top < 130) low = middle + 1;
      else high = middle;
    }
    if (open === rows[low - 1]) return;
    mark(false);
    open = rows[low - 1] ?? [];
    mark(true);
    if (open.length > 1) reveal(outline, open[open.length - 1]);
  };
  addEventListener("scroll", follow, { passive: true });
  follow();
}

/** Adds the sidebar, and returns the button that opens it on a narrow screen. */
function addSidebar() {
  const sidebar = element("nav", { class: "sidebar", "aria-label": "Contents" });
  document.querySelector("main")?.before(sidebar);
  const isWholePackage = document.querySelector("#section-documentation:not([data-forwards])") !== null;
  const headings = all(`section[id] > h2${isWholePackage ? ", .declarations :is(h3, h4)[id]" : ""}`);
  sidebar.append(button({ class: "jump" }, openJump, "Jump to…", element("kbd", {}, "f")));
  if (!document.querySelector("main > .tablist") && headings.length > 1) buildOutline(sidebar, headings);
  buildTree(sidebar, !isWholePackage);

  const setOpen = (/** @type {boolean} */ open) => {
    sidebar.classList.toggle("open", open);
    menu.setAttribute("aria-expanded", String(open));
    if (open) sidebar.dispatchEvent(new Event("opened"));
  };
  const attributes = { class: "menu", "aria-label": "Contents", "aria-expanded": "false" };
  const menu = button(attributes, () => setOpen(!sidebar.classList.contains("open")), icon("menu"));
  document.querySelector("main")?.addEventListener("click", () => setOpen(false));
  addEventListener("hashchange", () => setOpen(false));
  return menu;
}
