// Reads the index that `src/pages/search` writes, loading no more of it than a query needs.

/** @import { SearchRecord } from "./records.js" */

/** The tier of the passages about the fields of embedded types. */
export const EMBEDDED_TIER = 3;

/** @typedef {"names" | "spellings" | "members" | "pairs" | "modules"} KeyList */
/** @typedef {{ file: string, kilobytes: number }} Shard */

/** @typedef {(Shard & { first: number })[]} Series Shards of numbered values. */
/** @typedef {(Shard & { bound: string })[]} SortedShards */

/**
 * @typedef {object} Directory
 * @property {Series} records
 * @property {Series[]} passages By tier.
 * @property {number} passageCount
 * @property {Record<string, SortedShards>} keys
 * @property {SortedShards} words
 * @property {(Shard & { shortest: number, longest: number })[]} vocabulary
 * @property {number} maxSteps A word's list of passages is cut off at this length.
 * @property {Set<string>} fillers The words that are left out.
 * @property {number[]} modules The first record of each.
 * @property {{ name: string, record: number, passages: number[] }[]} packages Where each run of one starts.
 * @property {number} kilobytes
 */

/** @typedef {{ word: string, lists: number[][] }} WordRow A list is its tier and role, then its steps. */

/**
 * @typedef {object} Subject What a passage is about.
 * @property {number} record
 * @property {string} kind
 * @property {string} package
 * @property {string} module
 * @property {string[]} names The record's name, or the way to it.
 * @property {string} address
 * @property {boolean} isTree
 */

/** @typedef {{ subject: Subject, names: string[], ending: string, text: string, isField: boolean }} Passage */

/** @typedef {{ number: number, rank: number, isEnding: boolean, hasDot: boolean, key: string }} Posting */

/** @typedef {(file: string) => Promise<any>} IndexLoader Gives the data in a file of the index, or fails. */

/** No round of a query loads more, unless a single record is larger. */
const ROUND_KILOBYTES = 195;

/** @type {WeakMap<object, Directory>} */
const directories = new WeakMap();

/** @param {number[]} differences */
function summed(differences) {
  let sum = 0;
  return differences.map((difference) => (sum += difference));
}

/**
 * @param {string} name
 * @param {[count: number, kilobytes: number][]} rows
 * @returns {Series}
 */
function seriesOf(name, rows) {
  let end = 0;
  return rows.map(([count, kilobytes], number) => {
    return { file: `${name}-${number}`, kilobytes, first: (end += count) - count };
  });
}

/**
 * @param {string} name
 * @param {[shared: number, rest: string, kilobytes: number][]} rows
 * @returns {SortedShards}
 */
function sortedShardsOf(name, rows) {
  let bound = "";
  return rows.map(([shared, rest, kilobytes], number) => {
    return { file: `${name}-${number}`, kilobytes, bound: (bound = bound.slice(0, shared) + rest) };
  });
}

/**
 * @param {any} index The content of `index.js`.
 * @returns {Directory}
 */
function directoryOf(index) {
  /** @type {[number, number][][]} */
  const tiers = index.passages;
  /** @type {[number, number, number][]} */
  const bands = index.words.vocabulary;
  /** @type {[string, number, number[]][]} */
  const packages = index.packages;
  const keys = Object.entries(index.keys).map(([list, rows]) => [list, sortedShardsOf(list, rows)]);
  return {
    records: seriesOf("records", index.records),
    passages: tiers.map((rows, tier) => seriesOf(`passages-${tier}`, rows)),
    passageCount: tiers.flat().reduce((sum, [count]) => sum + count, 0),
    keys: Object.fromEntries(keys),
    words: sortedShardsOf("words", index.words.shards),
    vocabulary: bands.map(([shortest, longest, kilobytes], number) => {
      return { file: `vocabulary-${number}`, kilobytes, shortest, longest };
    }),
    maxSteps: index.words.maxSteps,
    fillers: new Set(index.words.fillers.split(" ")),
    modules: summed(index.modules),
    packages: packages.map(([name, record, passages]) => ({ name, record, passages })),
    kilobytes: Math.ceil(new Blob([JSON.stringify(index)]).size / 1000),
  };
}

/** @type {Map<string, Promise<any>>} */
const unpacked = new Map();

/** @param {string} base64 JSON as zlib data. */
function decompressed(base64) {
  const known = unpacked.get(base64);
  if (known) return known;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const data = new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).json();
  unpacked.set(base64, data);
  return data;
}

/** One query's reading of the index, which counts what it loads. */
export class IndexReader {
  /** @type {Set<string>} */
  #touched = new Set();
  #hasRecord = false;
  /** Whether something that might match was left unread. */
  cutShort = false;
  /** The part of the budget that the current step of the search may use up. */
  ceiling = 1;

  /**
   * @param {IndexLoader} loadFile
   * @param {number} rounds
   */
  static async open(loadFile, rounds) {
    const index = await loadFile("index.js");
    const directory = directories.get(index) ?? directoryOf(index);
    directories.set(index, directory);
    return new IndexReader(loadFile, directory, rounds);
  }

  /**
   * @param {IndexLoader} loadFile
   * @param {Directory} directory
   * @param {number} rounds
   */
  constructor(loadFile, directory, rounds) {
    this.loadFile = loadFile;
    this.directory = directory;
    this.rounds = rounds;
    this.kilobytes = directory.kilobytes;
  }

  /**
   * The part of the budget that is used up once this much of what is left has gone too.
   * @param {number} share
   */
  partAfter(share) {
    const used = this.kilobytes / (this.rounds * ROUND_KILOBYTES);
    return used + share * (this.ceiling - used);
  }

  /**
   * Counts a shard as loaded, unless that would take more than this part of the budget.
   * @param {Shard} shard
   * @param {number} part
   */
  #afford({ file, kilobytes }, part) {
    if (this.#touched.has(file)) return true;
    if (this.kilobytes + kilobytes > part * this.rounds * ROUND_KILOBYTES) return false;
    this.kilobytes += kilobytes;
    this.#touched.add(file);
    return true;
  }

  /** @param {Shard} shard */
  async #load({ file }) {
    return decompressed(await this.loadFile(`${file}.js`));
  }

  /**
   * @param {number} number
   * @param {number} [part] How much of the budget it may use up.
   * @returns {Promise<SearchRecord | undefined>} Nothing if the budget is spent.
   */
  async record(number, part = this.ceiling) {
    const shard = this.directory.records.findLast(({ first }) => first <= number);
    // An item that is larger than the whole budget must still be found.
    const limit = this.#hasRecord ? part : shard && shard.kilobytes > ROUND_KILOBYTES / 2 ? Infinity : 1;
    this.#hasRecord = true;
    if (shard && this.#afford(shard, limit)) return (await this.#load(shard))[number - shard.first];
    this.cutShort = true;
    return undefined;
  }

  /**
   * @param {number} tier
   * @param {number} number
   * @param {number} part
   * @returns {Promise<Passage | undefined>} Nothing if the budget is spent.
   */
  async passage(tier, number, part) {
    const shard = this.directory.passages[tier].findLast(({ first }) => first <= number);
    if (!shard || !this.#afford(shard, part)) return undefined;
    /** @type {[string[], string, string, any[]?][]} */
    const rows = await this.#load(shard);
    const at = number - shard.first;
    const [names, ending, text] = rows[at];
    // A passage without a subject has that of the one before.
    const [record, kind, packageName, module, way, address, isTree] =
      rows.findLast((row, index) => index <= at && row[3])?.[3] ?? [];
    const subject = { record, kind, package: packageName, module, names: way, address, isTree };
    return { subject, names, ending, text, isField: tier > 0 };
  }

  /**
   * The description of a field in a record's tree, unless the budget is spent.
   * @param {SearchRecord} record
   * @param {number} text
   */
  async summary({ t: tree }, text) {
    if (!tree || !text) return undefined;
    const [tier, first] = text < 0 && tree.e ? [EMBEDDED_TIER, tree.e[0]] : tree.f;
    return (await this.passage(tier, first + Math.abs(text) - 1, this.ceiling))?.text;
  }

  /**
   * The words that start with a stem, of those that are near it or near a word of it.
   * @param {string} stem
   * @param {string} word
   * @param {number} part
   * @returns {Promise<WordRow[] | undefined>} Nothing if the budget is spent.
   */
  async words(stem, word, part) {
    const every = this.directory.words;
    const shardOf = (/** @type {string} */ text) =>
      every.findLastIndex(({ bound }, index) => index === 0 || bound <= text);
    const next = shardOf(word) + Number(every[shardOf(word) + 1]?.bound.startsWith(word) ?? false);
    const shards = [...new Set([shardOf(stem), shardOf(word), next])].flatMap((at) => every[at] ?? []);
    if (!shards.every((shard) => this.#afford(shard, part))) return undefined;
    /** @type {[number, string, ...number[][]][][]} */
    const loaded = await Promise.all(shards.map((shard) => this.#load(shard)));
    /** @type {WordRow[]} */
    const rows = [];
    let current = "";
    for (const [shared, rest, ...lists] of loaded.flat()) {
      current = current.slice(0, shared) + rest;
      if (current.startsWith(stem)) rows.push({ word: current, lists });
    }
    return rows;
  }

  /**
   * Lists of the site's words of about this length. Each has the likeliest first.
   * @param {number} length
   * @param {number} part
   * @returns {Promise<string[][]>}
   */
  vocabulary(length, part) {
    const near = this.directory.vocabulary.filter(
      (band) => band.shortest <= length + 1 && band.longest >= length - 1 && this.#afford(band, part),
    );
    return Promise.all(near.map(async (band) => (await this.#load(band)).split(" ")));
  }

  /**
   * The postings of a key, or of all keys that start with it. Calls that come first get the budget.
   * @param {KeyList} list
   * @param {string} key
   * @param {{ asStart: boolean, shards: number, part: number }} limits
   */
  async lookUp(list, key, { asStart, shards, part }) {
    const every = this.directory.keys[list];
    const start = every.findLastIndex(({ bound }, index) => index === 0 || bound <= key);
    const holding = every.filter(
      ({ bound }, index) => index === start || (index > start && bound.startsWith(asStart ? key : `${key} `)),
    );
    const chosen = holding.slice(0, shards * this.rounds).filter((shard) => this.#afford(shard, part));
    /** @type {[number, string, number, ...number[]][][]} */
    const loaded = await Promise.all(chosen.map((shard) => this.#load(shard)));
    /** @type {Posting[]} */
    const postings = [];
    let current = "";
    for (const [shared, rest, flags, ...numbers] of loaded.flat()) {
      current = current.slice(0, shared) + rest;
      if (asStart ? !current.startsWith(key) : current !== key) continue;
      const about = { rank: flags % 4, isEnding: flags % 8 >= 4, hasDot: flags >= 8, key: current };
      for (const number of summed(numbers)) postings.push({ number, ...about });
    }
    return { postings, isWhole: chosen.length === holding.length };
  }
}
