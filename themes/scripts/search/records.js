// The records of the index, which `src/pages/search/records.rs` writes.

import { expand } from "../site/abbreviations.js";

/** @typedef {number[]} Place The index of a spelling, then those of a member and a parameter; or nothing. */
/** @typedef {[name: string, ending: string, summary: string, places: Place[], types: number[], isDirect: number]} Member */
/** @typedef {[language: number, folder: number, name: string, file: string, members: number[], kind: number]} Spelling */
/** @typedef {[name: string, text: number, branch: number]} TreeField */

/**
 * @typedef {object} Tree
 * @property {TreeField[][]} b Branches.
 * @property {number} r The number of the branch at the top.
 * @property {[tier: number, first: number]} f Where its passages are.
 * @property {[first: number, branches: number[]]} [e] The first passage of embedded types, and their branches.
 */

/**
 * @typedef {object} SearchRecord
 * @property {string} n Name.
 * @property {string} [a] Name without the prefix that all items of its package have.
 * @property {string} k Kind.
 * @property {number} [r] Rank: 1 for a function and 2 for a type. A resource has none.
 * @property {string} p Package.
 * @property {string} m Module.
 * @property {string} [s] Summary.
 * @property {string} [u] Address in Reference.
 * @property {string[]} [o] Other names.
 * @property {string[]} [v] The way to a type.
 * @property {string[]} [z] That way in each language, with dots.
 * @property {string} [y] The address of the field at the end of that way.
 * @property {number} [e] The record that the way starts at.
 * @property {string[]} [f] A function's page in each language that makes it a member.
 * @property {boolean} [h] Whether only its symbols are hits.
 * @property {string[]} [d] Folders of the spellings.
 * @property {Spelling[]} [w]
 * @property {string[]} [x] Names of the spellings' members.
 * @property {string[]} [j] Kinds of the spellings.
 * @property {Place[]} [l] Where the item is in each language.
 * @property {Member[]} [c]
 * @property {Tree} [t] Its tree of fields.
 */

/**
 * The record's symbols in every language. Addresses are from the site's root.
 * @param {SearchRecord} record
 */
export function spellingsOf(record) {
  return (record.w ?? []).map(([language, folder, abbreviated, file, , kind]) => {
    const name = expand(abbreviated, record.n);
    return { language, name, kind: record.j?.[kind] ?? "", href: record.d?.[folder] + expand(file, name) };
  });
}

/**
 * The names of a symbol's members. One inside another follows that after a line break.
 * @param {SearchRecord} record
 * @param {number} spelling
 */
export function membersOf(record, spelling) {
  const runs = record.w?.[spelling][4] ?? [];
  const names = runs.flatMap((start, at) =>
    at % 2 ? [] : (record.x?.slice(start, start + runs[at + 1]) ?? []),
  );
  return names.map((name) => expand(name, record.n));
}

/**
 * The names of the member and the parameter at a place.
 * @param {SearchRecord} record
 * @param {Place} place
 */
export const namesAt = (record, place) =>
  place.slice(1).map((index) => expand(record.x?.[index] ?? "", record.n));
