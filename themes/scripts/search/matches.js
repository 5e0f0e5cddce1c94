// Matches a query against one record: its item, its symbols and the paths that lead through it.
// Every term must go to some name, and only names that the record holds are ever matched.

import {
  DEPTH_COST,
  EMBEDDED_COST,
  FIELD_COST,
  GAP_COST,
  LIKELY_FIELD_COST,
  LONE_FIELD_COST,
  PARTIAL,
  PARTIAL_LONE_FIELD_COST,
  PARTIAL_SYMBOL_COST,
  SYMBOL_COST,
  SYMBOL_MEMBER_COST,
} from "./costs.js";
import { isPath } from "./query.js";
import { membersOf, namesAt, spellingsOf } from "./records.js";
import { normalised } from "./words.js";

/** @import { IndexReader } from "./index-reader.js" */
/** @import { Fit, Query } from "./query.js" */
/** @import { Member, SearchRecord } from "./records.js" */

/** A branch that a tree has in many places is listed in this many, and wherever it fits better. */
const MAX_REPEATS = 4;

/** @typedef {{ record: SearchRecord, name: string, member?: Member, text?: number }} Step */

/**
 * @typedef {object} Match An item; a field with `steps`; or a symbol or its member with `spelling`.
 * @property {SearchRecord} record
 * @property {number} cost
 * @property {string[]} [start] The names before the steps.
 * @property {Step[]} [steps]
 * @property {number} [spelling]
 * @property {string} [member]
 * @property {boolean} [isLast] It is a field of an embedded type, and the query does not spell a path to it.
 */

/** @typedef {{ language: number, isHere: boolean }} Setting The reader's language, and whether the record is being read. */

/** One reading of a query against one record. */
class Matcher {
  /**
   * @param {Query} query
   * @param {SearchRecord} record
   * @param {Setting} setting
   */
  constructor(query, record, { language, isHere }) {
    this.query = query;
    this.record = record;
    this.language = language;
    this.rank = record.r ?? 0;
    this.loneFieldCost = isHere ? LIKELY_FIELD_COST - 1 : query.loneFieldCost;
    /** The names that the item goes by. */
    this.names = record.a ? [record.n, record.a] : [record.n];
    // Terms at either end may say where the record is, or what it is.
    const around = [record.p, record.m, record.k, ...(record.d ?? [])].flatMap((name) => query.fits(name));
    const cost = (/** @type {Fit} */ fit) => (fit.cost < PARTIAL ? 0.3 : 2 + (fit.cost - PARTIAL) / 2);
    this.before = query.nothing.with(0, 0);
    for (const fit of around.sort((a, b) => a.from - b.from))
      this.before[fit.to] = Math.min(this.before[fit.to], this.before[fit.from] + cost(fit));
    this.after = query.nothing.with(-1, 0);
    for (const fit of around.reverse().filter(({ from }) => query.terms[from].after !== "dot"))
      this.after[fit.from] = Math.min(this.after[fit.from], this.after[fit.to] + 2 + cost(fit));
  }

  /**
   * What the whole query costs if it ends at one of these names.
   * @param {number[]} costs
   * @param {string[]} names
   */
  ending(costs, ...names) {
    return Math.min(...this.query.advance(costs, ...names).map((cost, at) => cost + this.after[at]));
  }

  /**
   * The item, or else the symbols whose names fit better than its own.
   * @returns {Match[]}
   */
  named() {
    const { record, rank, query } = this;
    const asItem = record.h ? Infinity : this.ending(this.before, ...this.names);
    const byOtherName = record.h ? Infinity : Math.min(...(record.o ?? []).map((name) => query.cost(name)));
    const symbols = spellingsOf(record).map(({ name }) => this.ending(this.before, name));
    const best = Math.min(...symbols);
    const asSymbol = (/** @type {number} */ cost) =>
      rank + cost + (cost < PARTIAL ? SYMBOL_COST : PARTIAL_SYMBOL_COST);
    if (Math.min(asItem, byOtherName) <= best) {
      // What only another language has, such as the getter of a setting, comes after the fields of its name.
      const foreign = record.u || record.l?.[this.language]?.length ? 0 : LONE_FIELD_COST;
      const cost = Math.min(
        asItem + (asItem < PARTIAL ? rank : PARTIAL * rank) + foreign,
        asSymbol(byOtherName),
      );
      return cost < Infinity ? [{ record, cost }] : [];
    }
    const matches = symbols.flatMap((cost, spelling) =>
      cost === best ? [{ record, cost: asSymbol(cost), spelling }] : [],
    );
    return inReadersLanguage(matches, this.language).slice(0, best < PARTIAL ? Infinity : 1);
  }

  /**
   * The members of the symbols that the query names in full.
   * @returns {Match[]}
   */
  symbolMembers() {
    const { record, query } = this;
    const properties = new Set(record.h ? [] : record.c?.map(([name]) => normalised(name)));
    /** @type {Match[]} */
    const matches = [];
    for (const [spelling, symbol] of spellingsOf(record).entries()) {
      const costs = query.advance(this.before, symbol.name).map((cost) => (cost < PARTIAL ? cost : Infinity));
      if (Math.min(...costs.slice(0, -1)) === Infinity) continue;
      // The item's own property stands for those of its namesakes in other languages.
      const isNamesake =
        symbol.language !== this.language && normalised(symbol.name) === normalised(record.n);
      for (const member of membersOf(record, spelling)) {
        if (isNamesake && properties.has(normalised(member))) continue;
        const cost = SYMBOL_MEMBER_COST + this.ending(costs, member.replace("\n", "."));
        if (cost < Infinity) matches.push({ record, cost, spelling, member });
      }
    }
    return inReadersLanguage(matches, this.language);
  }

  /**
   * The costs of a path that goes on through a field at this depth, and whether the query names that field.
   * @param {number[]} costs
   * @param {string[]} names
   * @param {number} depth
   */
  through(costs, names, depth) {
    const [continued, begun] = [costs, this.before].map((from) => this.query.advance(from, ...names));
    const named = continued.map((cost, at) =>
      Math.min(cost, begun[at] + this.query.rootlessCost + DEPTH_COST * depth),
    );
    const exactly = (/** @type {Fit} */ { cost, from, to }) =>
      cost < PARTIAL && to < this.query.terms.length && Math.min(costs[from], this.before[from]) < PARTIAL;
    return {
      costs: named.map((cost, at) => Math.min(cost, costs[at] + GAP_COST)),
      isNamed: names.some((name) => this.query.fits(name).some(exactly)),
    };
  }

  /**
   * Walks the record's tree, or from its properties into the types that the query names.
   * @param {IndexReader} reader
   * @param {string[]} start The names that lead to the record.
   * @returns {Promise<Match[]>}
   */
  async fields(reader, start) {
    const { record, query } = this;
    // The fields of an item that is named only in part come after all items that are.
    const owned = (/** @type {number} */ cost) => (cost < PARTIAL ? cost : cost + 2 * PARTIAL);
    let first = query.advance(this.before, ...(start === record.v ? [start[0]] : this.names)).map(owned);
    for (const [depth, name] of start.slice(1).entries()) first = this.through(first, [name], depth).costs;
    // A type goes by the way to it, unless the query has its name.
    const above = record.v ? record.v.length - (start === record.v ? 1 : 0) : 0;
    const waiting = [
      {
        holder: record,
        branch: record.t?.r ?? 0,
        costs: first,
        steps: /** @type {Step[]} */ ([]),
        isEmbedded: false,
      },
    ];
    // `instance_type` more likely means that of `instance` than that of anything else.
    const distance = Math.min(...first) < PARTIAL ? 0 : 0.3 + start[0].length / 1000;
    const visits = new Visits();
    /** @type {Match[]} */
    const matches = [];
    for (const { holder, branch, costs, steps, isEmbedded } of waiting) {
      const depth = above + steps.length;
      for (const { step, names, inner } of fieldsOf(holder, branch)) {
        const alone = this.ending(this.before, ...names) + DEPTH_COST * depth;
        const isWhole = alone < PARTIAL + DEPTH_COST * depth;
        const lone = alone + distance + (isWhole ? this.loneFieldCost : PARTIAL_LONE_FIELD_COST);
        const byPath = FIELD_COST + this.ending(costs, ...names);
        const cost = this.rank / 10 + Math.min(byPath, lone) + (isEmbedded ? EMBEDDED_COST : 0);
        const isLast = isEmbedded && !(isPath(query.terms) && byPath < FIELD_COST + PARTIAL);
        if (cost < Infinity) matches.push({ record, cost, start, steps: [...steps, step], isLast });
        if (!inner.length) continue;
        const next = this.through(costs, names, depth);
        for (const number of inner) {
          if (!(holder.t || next.isNamed) || !visits.admits(number, next.costs)) continue;
          const type = holder.t ? holder : await reader.record(number);
          if (type)
            waiting.push({
              holder: type,
              branch: number,
              costs: next.costs,
              steps: [...steps, step],
              isEmbedded: isEmbedded || (holder.t?.e?.[1].includes(number) ?? false),
            });
        }
      }
    }
    return matches;
  }
}

/** Keeps a walk from following every one of the paths to a branch, which may be millions. */
class Visits {
  /** @type {Map<number, { count: number, best: number[] }>} */
  #seen = new Map();

  /**
   * @param {number} branch
   * @param {number[]} costs
   */
  admits(branch, costs) {
    const { count, best } = this.#seen.get(branch) ?? { count: 0, best: costs };
    this.#seen.set(branch, { count: count + 1, best: best.map((cost, at) => Math.min(cost, costs[at])) });
    return count < MAX_REPEATS || costs.some((cost, at) => cost < best[at]);
  }
}

/**
 * Each field with all its spellings, and the numbers of the branches or records inside it.
 * @param {SearchRecord} record
 * @param {number} branch
 * @returns {{ step: Step, names: string[], inner: number[] }[]}
 */
function fieldsOf(record, branch) {
  if (record.t) {
    return record.t.b[branch - 1].map(([name, text, inner]) => {
      return { step: { record, name, text }, names: [name], inner: inner ? [inner] : [] };
    });
  }
  return (record.c ?? []).map((member) => {
    const [name, , , places, inner] = member;
    const spelled = places.flatMap((place) => namesAt(record, place).slice(-1));
    return { step: { record, name, member }, names: [...new Set([name, ...spelled])], inner };
  });
}

/**
 * Of matches among symbols, those in the language being read if there are as good ones, or else all.
 * @param {Match[]} matches
 * @param {number} language
 */
function inReadersLanguage(matches, language) {
  const inLanguage = matches.filter(({ record, spelling = 0 }) => record.w?.[spelling][0] === language);
  const best = (/** @type {Match[]} */ some) =>
    some.reduce((least, { cost }) => Math.min(least, cost), Infinity);
  return best(inLanguage) <= best(matches) ? inLanguage : matches;
}

/**
 * @param {IndexReader} reader
 * @param {Query} query
 * @param {SearchRecord} record
 * @param {Setting} setting
 */
export async function matchesIn(reader, query, record, setting) {
  const matcher = new Matcher(query, record, setting);
  const members = matcher.symbolMembers();
  for (const start of record.h ? [] : [record.v, [record.n]])
    if (start) members.push(...(await matcher.fields(reader, start)));
  // A query that says whose members it wants gets all, and any other a few from each record.
  const isWanted = (/** @type {Match} */ { cost }, /** @type {number} */ index) =>
    index < 3 * reader.rounds || cost < (setting.isHere ? LONE_FIELD_COST : query.loneFieldCost);
  members.sort((a, b) => a.cost - b.cost);
  const first = members.filter(({ isLast }) => !isLast);
  const last = members.filter(({ isLast }) => isLast);
  return [...matcher.named(), ...first.filter(isWanted), ...last.filter(isWanted)];
}
