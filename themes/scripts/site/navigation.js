// A view's namespaces and their symbols, from the lists that `src/pages/navigation.rs` writes.

import { expand } from "./abbreviations.js";
import { loadOrFail, unlessLoadFails } from "./load.js";

/** @typedef {{ name: string, folder: string, noun?: string }} Namespace */

/**
 * @typedef {object} ListedSymbol
 * @property {string} name
 * @property {string} kind
 * @property {string} href
 * @property {number} rank 0 for what readers mostly look for, 1 for a type and 2 for the rest.
 * @property {boolean} supporting
 * @property {string} group The label that it is listed under.
 */

/**
 * The modules or packages of a view.
 * @param {string} viewFolder
 * @returns {Promise<Namespace[]>}
 */
export async function loadNamespacesOrFail(viewFolder) {
  /** @type {[string, string, string?][]} */
  const rows = await loadOrFail(`${viewFolder}namespaces.js`);
  return rows.map(([name, folder, noun]) => ({ name, folder: viewFolder + folder, noun }));
}

/**
 * @param {string} folder
 * @returns {Promise<ListedSymbol[]>}
 */
export async function loadSymbolsOrFail(folder) {
  /** @type {[string, string, string, number, string?, number?][]} */
  const rows = await loadOrFail(`${folder}symbols.js`);
  const symbols = [];
  let group = "";
  let rank = 0;
  for (const [name, kind, file, supporting, newGroup, newRank] of rows) {
    group = newGroup ?? group;
    rank = newRank ?? rank;
    symbols.push({
      name,
      kind,
      href: folder + expand(file, name),
      rank,
      supporting: supporting === 1,
      group,
    });
  }
  return symbols;
}

/** @param {string} viewFolder One that may not exist, and then has none. */
export async function loadNamespaces(viewFolder) {
  return (await unlessLoadFails(loadNamespacesOrFail(viewFolder))) ?? [];
}

/** @param {string} folder One that may not exist, and then has none. */
export async function loadSymbols(folder) {
  return (await unlessLoadFails(loadSymbolsOrFail(folder))) ?? [];
}

/**
 * The folder of the innermost namespace that an address lies in.
 * @param {Namespace[]} namespaces
 * @param {string} address
 * @returns {string | undefined}
 */
export function namespaceFolderOf(namespaces, address) {
  const around = namespaces.map(({ folder }) => folder).filter((folder) => address.startsWith(folder));
  return around.sort((a, b) => b.length - a.length)[0];
}
