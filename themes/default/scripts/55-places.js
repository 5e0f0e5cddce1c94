// Where an item and its members are in every view, from the tables that `src/pages/switch` writes.

/**
 * @typedef {object} Holder The start of the addresses of a list's members, or an address of the item.
 * @property {string} list Such as `input` or `value`; empty for the item itself.
 * @property {string} file From the version's folder.
 * @property {string} anchor
 */

/**
 * @typedef {object} ViewTable
 * @property {string} root The version's folder.
 * @property {string[]} views The neutral one comes first.
 * @property {string[]} namespaces The module's folder in each view.
 * @property {TableItem[]} items
 */

/** @typedef {(string | null)[]} Spellings A member's name in each view. */
/** @typedef {{ holders: Holder[][], lists: Record<string, Spellings[]> }} TableItem */
/** @typedef {{ table: ViewTable, item?: TableItem, list?: string, member?: Spellings }} SchemaPlace */

/** @type {WeakMap<object, TableItem[]>} */
const unpackedItems = new WeakMap();

/**
 * @param {string} pattern
 * @param {string} name
 */
function fromPattern(pattern, name) {
  const hyphenated = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return pattern.replace(/[*^]|%../g, (mark) =>
    mark === "*" ? name : mark === "^" ? hyphenated : decodeURIComponent(mark),
  );
}

/** @param {{ shapes: string[][][], names: any[][], items: [string, number[], Record<string, number[]>][] }} data */
function unpackItems(data) {
  const known = unpackedItems.get(data);
  if (known) return known;
  const names = data.names.map((row) => {
    const capitalised = row[0].replace(/^[a-z]/, (/** @type {string} */ letter) => letter.toUpperCase());
    return row.map((name) => (name === 0 ? row[0] : name === 1 ? capitalised : name));
  });
  const items = data.items.map(([name, shapes, lists]) => ({
    holders: shapes.map((shape) =>
      data.shapes[shape].map(([list, pattern]) => {
        const [, file, anchor] = /^(.*?)#(.*)$/s.exec(fromPattern(pattern, name)) ?? [];
        return { list, file, anchor };
      }),
    ),
    lists: Object.fromEntries(Object.entries(lists).map(([list, at]) => [list, at.map((n) => names[n])])),
  }));
  unpackedItems.set(data, items);
  return items;
}

/**
 * An address as its version's folder, its page's first part from there, and its anchor.
 * @param {string} address
 */
function splitAddress(address) {
  const [, version = "", file = "", anchor = ""] =
    /^([^/]*\/)([^?#]*)[^#]*#?(.*)$/s.exec(address.slice(siteRoot.length)) ?? [];
  const firstPart = decodeURIComponent(file).replace(/~\d{1,7}\.html$/, ".html");
  return {
    root: siteRoot + decodeURIComponent(version),
    file: firstPart,
    anchor: decodeURIComponent(anchor),
  };
}

/**
 * The table that has the items of a page in the neutral view.
 * @param {string} address
 * @param {"page" | "module" | "nothing"} [wanted] Whose items are needed, if they are in several parts.
 * @returns {Promise<ViewTable | undefined>}
 */
async function loadViewTable(address, wanted = "page") {
  const { root, file } = splitAddress(address);
  const [, folder, name] = /^(.*?)([^/]*)$/s.exec(root + file) ?? [];
  const head = await load(`${folder}views.js`);
  if (!head) return undefined;
  // As `part_of_page` in `src/pages/switch`.
  const own = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % head.parts;
  const numbers = { page: [own], module: [...Array(head.parts).keys()], nothing: [] }[wanted];
  const parts = head.parts ? await Promise.all(numbers.map((n) => load(`${folder}views~${n}.js`))) : [head];
  if (parts.includes(null)) return undefined;
  return { root, views: head.views, namespaces: head.namespaces, items: parts.flatMap(unpackItems) };
}

/**
 * The member that an anchor names, or else the nearest thing around it.
 * @param {ViewTable} table
 * @param {string} view
 * @param {string} file
 * @param {string} anchor
 * @returns {SchemaPlace | undefined}
 */
function placeAt(table, view, file, anchor) {
  const slot = table.views.indexOf(view);
  const near = table.items
    .flatMap((item) => item.holders[slot].filter((it) => it.file === file).map((it) => ({ ...it, item })))
    .sort((a, b) => b.anchor.length - a.anchor.length);
  /** @param {string} path */
  const memberAt = (path) => {
    for (const { item, list, anchor: start } of near.filter((it) => path.startsWith(it.anchor))) {
      const member = item.lists[list]?.find((names) => names[slot] === path.slice(start.length));
      if (member) return { table, item, list, member };
    }
    return undefined;
  };
  // A constructor's parameter stands for the member of its name.
  const exact = memberAt(anchor) ?? (slot > 0 ? memberAt(anchor.replace(/^[^.]*\./, "")) : undefined);
  if (exact) return exact;
  for (let path = anchor; path; path = path.replace(/\.?[^.]*$/, "")) {
    const whole = near.find((it) => it.anchor === path || it.anchor === `${path}.`);
    const found = memberAt(path) ?? (whole && { table, item: whole.item, list: whole.list });
    if (found) return found;
  }
  // A variant of a function starts with its name. Any other page is about an item, or one of its lists.
  const about =
    near.find((it) => !it.list && (slot > 0 ? anchor.startsWith(it.anchor) : !it.anchor)) ??
    near.find((it) => it.list && slot > 0);
  return about && { table, item: about.item, list: about.list };
}

/**
 * The item that a link in the neutral view leads to, and its member of one of these names.
 * @param {string} address
 * @param {string} view Whose spelling the names have.
 * @param {string[]} names
 * @returns {Promise<SchemaPlace | undefined>}
 */
async function placeInItem(address, view, names) {
  const [table, { file, anchor }] = [await loadViewTable(address), splitAddress(address)];
  const item = table?.items.find(({ holders: [[own]] }) => own.file === file && own.anchor === anchor);
  if (!table || !item) return table && placeAt(table, "reference", file, anchor);
  const slot = table.views.indexOf(view);
  for (const [list, members] of Object.entries(item.lists)) {
    const member = members.find((spellings) => names.some((name) => name === spellings[slot]));
    if (member) return { table, item, list, member };
  }
  return { table, item };
}

const SECTIONS = new Map([
  ["input", "section-inputs"],
  ["output", "section-outputs"],
  ["state", "section-state"],
  ["list", "section-list"],
]);

/**
 * Where a view has a place, or else what is nearest to it.
 * @param {SchemaPlace} place
 * @param {string} view
 * @returns {{ href: string, lacks: boolean }}
 */
function addressOfPlace({ table, item, list, member }, view) {
  const slot = table.views.indexOf(view);
  const holderOf = (/** @type {string | undefined} */ name) =>
    item?.holders[slot].find((holder) => holder.list === name);
  const at = (/** @type {string} */ file, anchor = "", lacks = false) => ({
    href: table.root + file + (anchor && `#${encodeURIComponent(anchor)}`),
    lacks,
  });
  // An SDK that cannot look a resource up still has the property.
  for (const name of member ? [list ?? "", ...(list === "state" ? ["input", "output"] : [])] : []) {
    const spelled = (name === list ? member : item?.lists[name]?.find(([own]) => own === member?.[0]))?.[
      slot
    ];
    const holder = holderOf(name);
    if (holder && typeof spelled === "string") return at(holder.file, holder.anchor + spelled);
  }
  const [own, around] = [holderOf(""), SECTIONS.has(list ?? "") ? holderOf(list) : undefined];
  if (around && slot === 0)
    return at(around.file, around.anchor.endsWith("-") ? SECTIONS.get(around.list) : "", Boolean(member));
  if (around) {
    const isQualified = VIEWS.find(({ id }) => id === view)?.qualifiesAnchors;
    return at(around.file, isQualified ? "" : around.anchor.slice(0, -1), Boolean(member));
  }
  if (own) return at(own.file, own.anchor, Boolean(member));
  return at(`${table.namespaces[slot]}index.html`, "", Boolean(item));
}
