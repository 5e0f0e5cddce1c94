// The ways to read a query: as it was typed, and with plurals, slips and filler words forgiven.

import { LOOSE_COSTS } from "./costs.js";
import { Query, isPath, termsOf, textOf } from "./query.js";
import { lookUpWord } from "./spelling.js";
import { stemOfWord } from "./word-forms.js";
import { normalised, wordsOfText } from "./words.js";

/** @import { IndexReader } from "./index-reader.js" */
/** @import { Term } from "./query.js" */
/** @import { Word } from "./spelling.js" */

/** Looking up more words would use up the budget. A longer query is taken as it is. */
const MAX_WORDS = 8;
const MAX_WORDS_OF_PATH = 4;

/** What readers put around the thing that they want, besides the words that the index leaves out. */
const ASKING_WORDS = new Set([
  ..."a i you me we does should want need where why".split(" "),
  ..."create creating make add new configure define declare provision manage setup use using".split(" "),
]);
const KIND_WORDS = /^(resource|data ?source|data|ephemeral|function) +(?=\S)| +(resource|data ?source)$/i;

/**
 * @typedef {object} Reading
 * @property {Query} query
 * @property {number} cost What its hits cost more.
 * @property {string} kind The start of the name of the kind of item that is wanted, or nothing.
 * @property {string} loosened What the reader is told was searched for, unless that is what they typed.
 */

/**
 * @typedef {object} Understanding
 * @property {Reading[]} readings The likeliest first.
 * @property {Word[]} words What a passage must have; none if passages are not searched.
 * @property {Term[]} terms Those of the words, with the fillers between them.
 * @property {string} loosened As a reading's, for passages.
 */

/**
 * The terms but for fillers that stand alone, unless there is nothing else.
 * @param {Term[]} terms
 * @param {Set<string>} fillers
 */
function withoutFillers(terms, fillers) {
  const isFiller = (/** @type {Term} */ { key, after }, /** @type {number} */ at) =>
    (fillers.has(key) || ASKING_WORDS.has(key)) &&
    after === "space" &&
    (terms[at + 1]?.after ?? "space") === "space";
  const kept = terms.filter((term, at) => !isFiller(term, at));
  return kept.length ? kept : terms;
}

/**
 * `aws_instance.web.id` without the name that the reader gave the resource.
 * @param {Term[]} terms
 * @param {string[]} packages
 */
function withoutOwnName(terms, packages) {
  const [start, end = terms.length] = [...terms.keys()].filter((at) => terms[at].after === "dot");
  const isType = terms[1]?.after === "joint" && packages.some((name) => normalised(name) === terms[0].key);
  return isType && start ? terms.toSpliced(start, end - start) : terms;
}

/**
 * @param {IndexReader} reader
 * @param {string} text
 * @param {string} kind As in a reading.
 * @returns {Promise<Understanding>}
 */
export async function understand(reader, text, kind) {
  const { fillers, packages } = reader.directory;
  const typed = termsOf(text);
  const [, kindBefore, kindAfter] = KIND_WORDS.exec(text) ?? [];
  const named = termsOf(text.replace(KIND_WORDS, ""));
  const namedKind = (kindBefore ?? kindAfter ?? kind).toLowerCase().replace(/^data.*/, "data source");
  const telling = withoutFillers(typed, fillers);

  const keys = telling.flatMap(({ key }) => wordsOfText(key).map((word) => word.key));
  const wanted = [...new Set(keys)].filter((key) => !fillers.has(key));
  const isShort = wanted.length <= (isPath(typed) ? MAX_WORDS_OF_PATH : MAX_WORDS);
  const words = await Promise.all((isShort ? wanted : []).map((key) => lookUpWord(reader, key)));
  /** @type {(terms: Term[], form: (word: Word) => string) => Term[]} */
  const respelled = (terms, form) =>
    terms.map((term) => {
      const word = words[wanted.indexOf(term.key)];
      return word ? { ...term, key: form(word) } : term;
    });

  /** @type {Map<string, Reading>} */
  const readings = new Map();
  const isLoose = (/** @type {Term[]} */ terms) => ![typed, named].map(textOf).includes(textOf(terms));
  /** @type {(terms: Term[], cost: number, kind: string, told?: Term[]) => void} */
  const add = (terms, cost, kind, told = terms) => {
    if (!terms.length || readings.has(textOf(terms))) return;
    const query = new Query(terms, /^\p{Ll}\w*[_\p{Lu}]\w+$/u.test(text));
    readings.set(textOf(terms), { query, cost, kind, loosened: isLoose(told) ? textOf(told) : "" });
  };
  add(typed, 0, kind);
  add(named, LOOSE_COSTS.kind, namedKind);
  const corrected = respelled(withoutFillers(named, fillers), ({ key }) => key);
  const isCorrected = words.some((word) => word.isCorrected);
  const cost = isCorrected ? LOOSE_COSTS.slip : 0;
  const whole = respelled(telling, ({ key }) => key);
  add(whole, cost + LOOSE_COSTS.fillers, kind);
  add(corrected, cost + LOOSE_COSTS.fillers + LOOSE_COSTS.kind, namedKind);
  if (isPath(typed)) {
    const names = packages.map(({ name }) => name);
    add(withoutOwnName(typed, names), LOOSE_COSTS.ownName, kind);
  } else {
    const singular = respelled(telling, (word) => word.singular);
    add([...whole.slice(0, -1), ...singular.slice(-1)], cost + LOOSE_COSTS.plural, kind);
    add(singular, cost + LOOSE_COSTS.plural, kind);
    // A list is named in the plural. What was typed is the start of that, so nothing needs saying.
    const plural = respelled(telling, (word) => word.plural).slice(-1);
    if (whole.length > 1) add([...whole.slice(0, -1), ...plural], cost + LOOSE_COSTS.plural, kind, whole);
    const stem = (/** @type {Word} */ word) =>
      /(ing|ed)$/.test(word.key) ? stemOfWord(word.key) : word.singular;
    add(respelled(telling, stem), cost + LOOSE_COSTS.stem, kind, singular);
  }
  // The first readings get the budget, and a word that the site lacks would waste it.
  const ordered = [...readings.values()];
  if (isCorrected || telling.length < typed.length || named.length < typed.length)
    ordered.push(...ordered.splice(0, 1));
  return { readings: ordered, words, terms: whole, loosened: isLoose(whole) ? textOf(whole) : "" };
}
