// The site's shared data. It comes as scripts that call `provdoc`, since `fetch` fails on file://.

/** @type {Map<string, Promise<any>>} */
const requested = new Map();
/** @type {WeakMap<Element, unknown>} */
const delivered = new WeakMap();

Object.assign(window, {
  /** @param {unknown} data */
  provdoc: (data) => document.currentScript && delivered.set(document.currentScript, data),
});

/**
 * @param {string} url
 * @returns {Promise<any>} Null if there is no such script.
 */
function load(url) {
  const request =
    requested.get(url) ??
    new Promise((resolve) => {
      const script = element("script", { src: url });
      const finish = () => {
        if (!delivered.has(script)) requested.delete(url);
        script.remove();
        resolve(delivered.get(script) ?? null);
      };
      script.addEventListener("load", finish);
      script.addEventListener("error", finish);
      document.head.append(script);
    });
  requested.set(url, request);
  return request;
}

class LoadFailure extends Error {}

/**
 * Loads a script that every site has, so that its absence is a failure.
 * @param {string} url
 */
async function loadOrFail(url) {
  const data = await load(url);
  if (data === null) throw new LoadFailure(url);
  return data;
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | null>} Null if it needed a script that could not be loaded.
 */
async function unlessLoadFails(work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof LoadFailure) return null;
    throw error;
  }
}

/**
 * An address in which `*` stands for a name, and `^` for that name with its capitals escaped.
 * @param {string} address
 * @param {string} symbol
 */
function unabbreviated(address, symbol) {
  return address.replace(/[*^]/, (mark) =>
    mark === "*" ? symbol : symbol.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  );
}

/** @typedef {{ name: string, kind: string, href: string, supporting?: boolean, group?: string }} Listed */

/**
 * The modules or packages of a view.
 * @param {string} viewFolder
 * @returns {Promise<{ name: string, folder: string, noun?: string }[]>}
 */
async function loadNamespacesOrFail(viewFolder) {
  /** @type {[string, string, string?][]} */
  const rows = await loadOrFail(`${viewFolder}namespaces.js`);
  return rows.map(([name, folder, noun]) => ({ name, folder: viewFolder + folder, noun }));
}

/**
 * @param {string} folder
 * @returns {Promise<Listed[]>}
 */
async function loadSymbolsOrFail(folder) {
  /** @type {[string, string, string, number, string?][]} */
  const rows = await loadOrFail(`${folder}symbols.js`);
  let group = "";
  return rows.map(([name, kind, file, supporting, label]) => ({
    name,
    kind,
    href: folder + unabbreviated(file, name),
    supporting: supporting === 1,
    group: (group = label ?? group),
  }));
}

/** @param {string} viewFolder One that may not exist, and then has none. */
async function loadNamespaces(viewFolder) {
  return (await unlessLoadFails(loadNamespacesOrFail(viewFolder))) ?? [];
}

/** @param {string} folder One that may not exist, and then has none. */
async function loadSymbols(folder) {
  return (await unlessLoadFails(loadSymbolsOrFail(folder))) ?? [];
}

/**
 * The symbol that a page belongs to: its own, or that of which it shows a member or a later part.
 * @param {Listed[]} symbols
 * @param {string} address
 */
function symbolOfPage(symbols, address) {
  /** @param {Listed} symbol */
  const holds = ({ href }) => {
    const stem = href.replace(/(\/index)?\.html$/, "");
    const rest = address.startsWith(stem) ? address.slice(stem.length) : "";
    return /^(\/|\.|~(?![\da-f]{8}))/.test(rest);
  };
  const innermostFirst = symbols
    .filter(holds)
    .sort((a, b) => b.href.split("/").length - a.href.split("/").length);
  return symbols.find(({ href }) => href === address) ?? innermostFirst[0];
}
