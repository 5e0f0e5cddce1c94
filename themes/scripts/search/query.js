// How the words of a query fit a name.

import {
  ACROSS_DOT,
  LIKELY_FIELD_COST,
  LONE_FIELD_COST,
  PARTIAL,
  ROOTLESS_COST,
  ROOTLESS_WORDS_COST,
} from "./costs.js";
import { normalised, wordStarts } from "./words.js";

const MAX_TERMS = 48;

/**
 * A word of a query, and what stands before it. A joint is `_` or `-`.
 * @typedef {{ key: string, after: "dot" | "joint" | "space" }} Term
 */

/** @typedef {{ from: number, to: number, cost: number }} Fit The terms `from` up to `to` fit a name. */

/** @param {string} text */
export function termsOf(text) {
  const bare = text.replace(/^([\w.]+)\(.*$/s, "$1").replaceAll(/\[[\d*]*\]/g, "");
  /** @type {Term[]} */
  const terms = [];
  for (const [, gap, word] of bare.matchAll(/([^\p{Alphabetic}\p{N}]*)([\p{Alphabetic}\p{N}]+)/gu)) {
    const after = gap.includes(".") ? "dot" : /^[-_]+$/.test(gap) ? "joint" : "space";
    terms.push({ key: normalised(word), after: terms.length ? after : "space" });
  }
  // `Bucket.` asks for any member.
  if (terms.length && bare.endsWith(".")) terms.push({ key: "", after: "dot" });
  return terms.slice(0, MAX_TERMS);
}

/** @param {Term[]} terms */
export const isPath = (terms) => terms.some(({ after }) => after === "dot");

/** @param {Term[]} terms */
export function textOf(terms) {
  const gaps = { dot: ".", joint: "_", space: " " };
  return terms.map(({ key, after }, at) => (at ? gaps[after] : "") + key).join("");
}

/**
 * A reading of a query. Its *costs* have a place before each term and one at the end, and say what
 * it costs to have accounted for all terms up to there.
 */
export class Query {
  /** @type {Map<string, Fit[]>} */
  #fits = new Map();

  /**
   * @param {Term[]} terms
   * @param {boolean} [isFieldLike] Whether it was typed as `max_age` or `maxAge`.
   */
  constructor(terms, isFieldLike = false) {
    this.terms = terms;
    this.rootlessCost = isPath(terms) ? ROOTLESS_COST : ROOTLESS_WORDS_COST;
    this.loneFieldCost = isFieldLike ? LIKELY_FIELD_COST : LONE_FIELD_COST;
    /** @type {number[]} */
    this.nothing = Array(terms.length + 1).fill(Infinity);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  key(from, to) {
    const run = this.terms.slice(from, to);
    return run.map(({ key }) => key).join("");
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  crossesDot(from, to) {
    return this.terms.slice(from + 1, to).some(({ after }) => after === "dot");
  }

  /**
   * Every run of terms that fits a name.
   * @param {string} name
   */
  fits(name) {
    const known = this.#fits.get(name);
    if (known) return known;
    /** @type {Fit[]} */
    const fits = [];
    const key = normalised(name);
    const starts = this.terms.some((term) => key.includes(term.key)) ? wordStarts(name) : [];
    for (let from = 0; from < this.terms.length && starts.length; from++) {
      for (let to = from + 1; to <= this.terms.length && key.includes(this.terms[to - 1].key); to++) {
        const crosses = this.crossesDot(from, to) && !name.includes(".");
        const together = phraseCost(this.key(from, to), key, starts) + (crosses ? ACROSS_DOT : 0);
        const isScattered = !crosses && startWords(this.terms.slice(from, to), key, starts);
        const cost = Math.min(together, isScattered ? PARTIAL + 4 + key.length / 200 : Infinity);
        if (cost < Infinity) fits.push({ from, to, cost });
      }
    }
    this.#fits.set(name, fits);
    return fits;
  }

  /**
   * The costs after some further terms have gone to one of these names.
   * @param {number[]} costs
   * @param {string[]} names
   */
  advance(costs, ...names) {
    const next = [...this.nothing];
    for (const { from, to, cost } of names.flatMap((name) => this.fits(name)))
      next[to] = Math.min(next[to], costs[from] + cost);
    return next;
  }

  /**
   * What it costs to read the whole query as these names in turn.
   * @param {string[]} names
   */
  cost(...names) {
    const start = this.nothing.with(0, 0);
    return names.reduce((costs, name) => this.advance(costs, name), start)[this.terms.length];
  }
}

/**
 * A phrase fits from the start of any word: best as the whole name, then as its start, then as its end.
 * @param {string} phrase
 * @param {string} key
 * @param {number[]} starts
 */
function phraseCost(phrase, key, starts) {
  if (phrase === key) return 0;
  if (!phrase) return PARTIAL;
  const costs = starts
    .filter((start) => key.startsWith(phrase, start))
    .map((start) => {
      const end = start + phrase.length;
      if (end === key.length) return 1;
      return (start === 0 ? 0 : 2) + (starts.includes(end) ? 0 : 1);
    });
  return PARTIAL + Math.min(...costs) + key.length / 200;
}

/**
 * Whether each term starts a word of its own, in any order.
 * @param {Term[]} terms
 * @param {string} key
 * @param {number[]} starts
 */
function startWords(terms, key, starts) {
  const free = new Set(starts);
  return terms.every((term) => free.delete([...free].find((at) => key.startsWith(term.key, at)) ?? -1));
}
