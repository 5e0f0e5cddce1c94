// Looks a query's words up among those of the site.

import { isOneSlipFrom, singularsOf, stemOfWord } from "./word-forms.js";

/** @import { IndexReader, WordRow } from "./index-reader.js" */

/** The part of a round's budget that words may take. */
const WORDS_PART = 0.4;
const MIN_CORRECTED_LENGTH = 4;

/**
 * @typedef {object} Word
 * @property {string} key What was typed, or else its correction.
 * @property {boolean} isCorrected
 * @property {WordRow[] | undefined} forms The site's words that it stands for. Unknown if the budget was spent.
 * @property {string} singular The key's if the site has that, or else the key.
 * @property {string} plural Likewise.
 */

/**
 * @param {IndexReader} reader
 * @param {string} key
 * @returns {Promise<Word>}
 */
async function asTyped(reader, key) {
  const stem = stemOfWord(key);
  const rows = await reader.words(stem, key, WORDS_PART);
  const singular = singularsOf(key).find((form) => rows?.some(({ word }) => word === form)) ?? key;
  const inflected = rows?.filter(({ word }) => stemOfWord(word) === stem || word === singular);
  // The reader may not have typed all of it yet.
  const forms = inflected?.length ? inflected : rows?.filter(({ word }) => word.startsWith(key));
  const plural = rows?.find(({ word }) => singularsOf(word).includes(key))?.word ?? key;
  return { key, isCorrected: false, forms, singular, plural };
}

/**
 * A word as it was typed, or if the site has nothing like it, the likeliest one that is a slip away.
 * @param {IndexReader} reader
 * @param {string} key
 * @returns {Promise<Word>}
 */
export async function lookUpWord(reader, key) {
  const typed = await asTyped(reader, key);
  if (typed.forms?.length !== 0 || key.length < MIN_CORRECTED_LENGTH) return typed;
  const vocabulary = await reader.vocabulary(key.length, WORDS_PART);
  for (const form of [key, ...singularsOf(key)]) {
    const meant = vocabulary.map((band) => band.findIndex((word) => isOneSlipFrom(form, word)));
    const best = Math.min(...meant.filter((at) => at >= 0));
    if (best < Infinity)
      return { ...(await asTyped(reader, vocabulary[meant.indexOf(best)][best])), isCorrected: true };
  }
  return typed;
}
