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

/** @typedef {{ name: string, kind: string, href: string, supporting?: boolean }} Listed */

/**
 * The modules or packages of a view.
 * @param {string} viewFolder
 * @returns {Promise<{ name: string, folder: string, noun?: string }[]>}
 */
async function loadNamespaces(viewFolder) {
  /** @type {[string, string, string?][]} */
  const rows = (await load(`${viewFolder}namespaces.js`)) ?? [];
  return rows.map(([name, folder, noun]) => ({ name, folder: viewFolder + folder, noun }));
}

/**
 * @param {string} folder
 * @returns {Promise<Listed[]>}
 */
async function loadSymbols(folder) {
  /** @type {[string, string, string, number][]} */
  const rows = (await load(`${folder}symbols.js`)) ?? [];
  return rows.map(([name, kind, file, supporting]) => ({
    name,
    kind,
    href: folder + unabbreviated(file, name),
    supporting: supporting === 1,
  }));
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
