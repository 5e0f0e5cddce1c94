// Chooses the records that may match a query, from the keys of its terms.

import { FIELD_COST, PARTIAL, PARTIAL_LONE_FIELD_COST, PARTIAL_SYMBOL_COST, SYMBOL_COST } from "./costs.js";

/** @import { IndexReader, KeyList, Posting } from "./index-reader.js" */
/** @import { Query } from "./query.js" */

/** @typedef {{ list: KeyList, from: number, to: number, asStart: boolean }} LookUp */
/** @typedef {LookUp & Posting & { isExact: boolean }} Clue */

/**
 * @typedef {object} Candidate
 * @property {number} number
 * @property {number} doubt 0 if keys account for every term, below 1 if they may, else the terms left.
 * @property {number} cost About that of its best hit.
 */

/**
 * What to look up, the most telling first.
 * @param {Query} query
 * @param {number} count The number of its terms that have letters.
 */
function lookUpsFor({ terms }, count) {
  /** @type {Map<string, LookUp>} */
  const planned = new Map();
  /** @type {(lists: KeyList[], from: number, to: number) => void} */
  const plan = (lists, from, to) => {
    for (const list of lists) {
      const asStart = to === count || (to === from + 1 && list !== "spellings");
      planned.set(`${list} ${from} ${to}`, { list, from, to, asStart });
    }
  };
  plan(["names", "spellings", "members"], 0, count);
  if (count === 1) return [...planned.values()];

  const positions = [...Array(count).keys()];
  // Each of these starts a name in a path, whose words may be joined by `_` or `-`.
  const names = [...positions.filter((at) => terms[at].after !== "joint"), count];
  const pairs = names.slice(2).map((to, index) => [names[index], to]);
  for (const to of names.slice(1, 3)) plan(["names", "spellings"], 0, to);
  for (const [from, to] of [...pairs.slice(-1), ...pairs.slice(0, 2)]) plan(["pairs"], from, to);
  plan(["members"], names[names.length - 2], count);
  for (const at of positions) if (at < 6 || at === count - 1) plan(["modules"], at, at + 1);
  for (const from of positions.slice(1, 4)) plan(["names"], from, count);
  for (const from of names.slice(-3, -1)) plan(["names", "spellings"], from, count);
  for (const [from, to] of pairs) plan(["pairs"], from, to);
  for (const from of positions.slice(0, 6)) {
    for (const to of positions.slice(from + 1, from + 6)) plan(["names", "spellings"], from, to);
    plan(["names", "spellings", "members"], from, count);
  }
  for (const [index, to] of names.slice(1).entries())
    plan(["members", "names", "spellings"], names[index], to);
  for (const at of positions) plan(["names", "members"], at, at + 1);
  return [...planned.values()];
}

/**
 * About what a hit would cost that this clue leads to. `matches.js` has the real costs.
 * @param {Clue} clue
 * @param {boolean} isAlone Whether it is about all of the query but a package or module.
 * @param {Query} query
 */
function clueCost({ list, rank, isExact, isEnding }, isAlone, query) {
  const partial = PARTIAL + Number(isEnding);
  if (list === "names") return isExact ? rank : partial + PARTIAL * rank;
  if (list === "spellings") return rank + (isExact ? SYMBOL_COST : PARTIAL_SYMBOL_COST + partial);
  const above = list === "pairs" && isAlone ? query.rootlessCost : 0;
  if (list === "pairs" || !isAlone) return rank + FIELD_COST + above + (isExact ? 0 : partial);
  return rank + (isExact ? query.loneFieldCost : PARTIAL_LONE_FIELD_COST + partial);
}

/**
 * @param {Clue[]} clues All that lead to one record.
 * @param {number[]} inModule For each term 0 if it names the record's package or module, else infinity.
 * @param {boolean} mayEndInField Whether the last term may be the name of any field at all.
 * @param {Query} query
 * @returns {Candidate}
 */
function judge(clues, inModule, mayEndInField, query) {
  // The last term must go to the record itself if all fit its module.
  const costs = inModule.includes(Infinity) ? [...inModule] : inModule.with(-1, Infinity);
  const qualifiers = costs.indexOf(Infinity);
  const isSure = costs.map((cost) => cost === 0);
  for (const clue of clues) {
    const cost = clueCost(clue, clue.from <= qualifiers && clue.to === costs.length, query);
    for (let at = clue.from; at < clue.to; at++) costs[at] = Math.min(costs[at], cost);
    // Two fields of one record are more often siblings than a path, for which there would be a pair.
    if (clue.list !== "members" || clue.to === costs.length) isSure.fill(true, clue.from, clue.to);
  }
  const known = costs.filter((cost) => cost < Infinity);
  const first = clues.filter(({ from, isExact }) => isExact && from <= qualifiers);
  const owners = first.filter(({ list }) => list === "names" || list === "spellings");
  let doubt = costs.length - known.length || (isSure.includes(false) ? 0.75 : 0);
  // The fields of other types, and what an SDK adds to a symbol, have no keys that lead here.
  if (owners.length || (mayEndInField && first.some(({ list }) => list === "pairs")))
    doubt = Math.min(doubt, 0.5);
  if (owners.some(({ to }) => clues.some((next) => next.from === to && next.isExact))) doubt = 0;
  const exact = clues.filter(({ isExact }) => isExact).length;
  const shortest = Math.min(...clues.map(({ key }) => key.length));
  const cost = Math.max(...known) - (costs.length > 1 ? exact / 10 : 0) + shortest / 200;
  return { number: clues[0].number, doubt, cost };
}

/**
 * @param {IndexReader} reader
 * @param {Query} query
 * @param {number} part How much of the budget keys may use up.
 * @returns {Promise<{ candidates: Candidate[], isWhole: boolean }>}
 */
export async function candidatesFor(reader, query, part) {
  const count = query.terms.filter(({ key }) => key).length;
  const lookUps = lookUpsFor(query, count);
  const results = await Promise.all(
    lookUps.map(({ list, from, to, asStart }, index) => {
      const shards = index === 0 ? 3 : 2;
      return reader.lookUp(list, query.key(from, to), { asStart, shards, part });
    }),
  );
  const unnamed = query.nothing.slice(0, count);
  /** @type {Map<number, Clue[]>} */
  const byRecord = new Map();
  /** @type {Map<number, number[]>} */
  const byModule = new Map();
  let isWhole = true;
  let mayEndInField = false;
  for (const [index, lookUp] of lookUps.entries()) {
    const { list, from, to } = lookUp;
    const key = query.key(from, to);
    const crossesDot = query.crossesDot(from, to);
    const result = results[index];
    if (from === 0 && to === count) isWhole &&= result.isWhole;
    if (list === "members" && to === count) mayEndInField ||= !result.isWhole || result.postings.length > 0;
    for (const posting of result.postings) {
      const { number, hasDot, isEnding } = posting;
      if (list === "modules") {
        byModule.set(number, (byModule.get(number) ?? unnamed).with(from, 0));
      } else if (hasDot || !crossesDot || to === count) {
        if (!byRecord.has(number)) byRecord.set(number, []);
        byRecord.get(number)?.push({ ...lookUp, ...posting, isExact: !isEnding && posting.key === key });
      }
    }
  }
  const { modules } = reader.directory;
  const candidates = [...byRecord].map(([number, clues]) => {
    const module = byModule.size ? modules.findLastIndex((first) => first <= number) : -1;
    return judge(clues, byModule.get(module) ?? unnamed, mayEndInField, query);
  });
  return { candidates, isWhole };
}
