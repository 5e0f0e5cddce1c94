// Which passages have all of a query's words, and which are likely the best, before any is read.

import { EMBEDDED_TIER } from "./index-reader.js";

/** @import { Directory } from "./index-reader.js" */
/** @import { Word } from "./spelling.js" */

/** What a word counts for in a name or heading, in the text, and in the name of something around it. */
const ROLE_WEIGHTS = [1.3, 1, 0.9];
const AROUND = ROLE_WEIGHTS[2];
/** What a passage counts for that is about an item as a whole, a resource's field, another field, or an embedded type's. */
const TIER_WEIGHTS = [1.1, 1, 0.8, 0.6];
const OTHER_PACKAGE_WEIGHT = 0.8;
const PER_TIER = 2 ** 26;

/** @typedef {{ tier: number, number: number, score: number, isLast: boolean }} RankedPassage */

/**
 * The better first, but those of embedded types after all others.
 * @param {{ score: number, isLast: boolean }} a
 * @param {{ score: number, isLast: boolean }} b
 */
export const byStanding = (a, b) => Number(a.isLast) - Number(b.isLast) || b.score - a.score;

/**
 * The numbers that a list's steps stand for. `src/pages/search/word_index.rs` writes them.
 * @param {number[]} steps
 */
export function listedPassages(steps) {
  const numbers = [];
  let next = 0;
  for (const step of steps) {
    next += Math.max(step, 0);
    for (let left = Math.max(-step, 1); left > 0; left--) numbers.push(next++);
  }
  return numbers;
}

/**
 * A word's weight in each passage that has it, and for each tier from where on its list is cut off.
 * @param {Word} word
 * @param {number} maxSteps
 */
function passagesWith({ forms }, maxSteps) {
  /** @type {Map<number, number>} */
  const weights = new Map();
  const unlistedFrom = TIER_WEIGHTS.map(() => (forms ? Infinity : 0));
  for (const [group, ...steps] of forms?.flatMap(({ lists }) => lists) ?? []) {
    const tier = Math.floor(group / ROLE_WEIGHTS.length);
    const weight = ROLE_WEIGHTS[group % ROLE_WEIGHTS.length];
    const numbers = listedPassages(steps);
    for (const id of numbers.map((number) => tier * PER_TIER + number))
      weights.set(id, Math.max(weights.get(id) ?? 0, weight));
    if (steps.length >= maxSteps) unlistedFrom[tier] = Math.min(unlistedFrom[tier], numbers.at(-1) ?? 0);
  }
  return { weights, unlistedFrom, isWhole: unlistedFrom.every((from) => from === Infinity) };
}

/**
 * @param {Directory} directory
 * @param {Word[]} words
 * @param {(name: string) => boolean} isNear Whether the reader is in this package, or in none.
 * @returns {RankedPassage[]} The best first.
 */
export function rankPassages({ maxSteps, passageCount, packages }, words, isNear) {
  const lists = words.map((word) => passagesWith(word, maxSteps));
  const [rarest] = lists.toSorted(
    (a, b) => Number(b.isWhole) - Number(a.isWhole) || a.weights.size - b.weights.size,
  );
  const rarities = lists.map(({ weights }) => Math.log(2 + passageCount / (weights.size || passageCount)));
  /** @type {RankedPassage[]} */
  const ranked = [];
  for (const id of rarest?.weights.keys() ?? []) {
    const tier = Math.floor(id / PER_TIER);
    const number = id % PER_TIER;
    const weights = lists.map((list) => list.weights.get(id) ?? (number > list.unlistedFrom[tier] ? 0.5 : 0));
    if (weights.includes(0) || weights.every((weight) => weight === AROUND)) continue;
    const holder = packages.findLast(({ passages }) => passages[tier] <= number);
    const standing = TIER_WEIGHTS[tier] * (isNear(holder?.name ?? "") ? 1 : OTHER_PACKAGE_WEIGHT);
    const score = standing * weights.reduce((sum, weight, at) => sum + weight * rarities[at], 0);
    ranked.push({ tier, number, score, isLast: tier === EMBEDDED_TIER });
  }
  return ranked.sort((a, b) => byStanding(a, b) || a.tier - b.tier || a.number - b.number);
}
