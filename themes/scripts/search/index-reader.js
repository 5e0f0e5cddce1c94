// Reads the index that `src/pages/search` writes, loading no more of it than a query needs.

/** @import { SearchRecord } from "./records.js" */

/** @typedef {"names" | "spellings" | "members" | "pairs" | "modules"} KeyList */
/** @typedef {{ file: string, kilobytes: number }} Shard */

/**
 * @typedef {object} Directory
 * @property {Record<"records" | "texts", (Shard & { first: number })[]>} series
 * @property {Record<string, (Shard & { bound: string })[]>} keys
 * @property {number[]} modules The first record of each.
 * @property {number} kilobytes
 */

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
 * @param {any} index The content of `index.js`.
 * @returns {Directory}
 */
function directoryOf(index) {
  /** @param {"records" | "texts"} name */
  const series = (name) => {
    let end = 0;
    return /** @type {[number, number][]} */ (index[name]).map(([count, kilobytes], number) => {
      return { file: `${name}-${number}`, kilobytes, first: (end += count) - count };
    });
  };
  /** @type {Directory["keys"]} */
  const keys = {};
  for (const [list, rows] of Object.entries(index.keys)) {
    let bound = "";
    keys[list] = /** @type {[number, string, number][]} */ (rows).map(([shared, rest, kilobytes], number) => {
      return { file: `${list}-${number}`, kilobytes, bound: (bound = bound.slice(0, shared) + rest) };
    });
  }
  return {
    series: { records: series("records"), texts: series("texts") },
    keys,
    modules: summed(index.modules),
    kilobytes: Math.ceil(new Blob([JSON.stringify(index)]).size / 1000),
  };
}

/** One query's reading of the index, which counts what it loads. */
export class IndexReader {
  /** @type {Set<string>} */
  #touched = new Set();
  #hasRecord = false;
  /** Whether something that might match was left unread. */
  cutShort = false;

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

  /**
   * @param {"records" | "texts"} series
   * @param {number} number
   * @param {number} part
   */
  async #value(series, number, part) {
    const shard = this.directory.series[series].findLast(({ first }) => first <= number);
    if (!shard || !this.#afford(shard, part)) return undefined;
    return (await this.loadFile(`${shard.file}.js`))[number - shard.first];
  }

  /**
   * @param {number} number
   * @param {number} [part] How much of the budget it may use up.
   * @returns {Promise<SearchRecord | undefined>} Nothing if the budget is spent.
   */
  async record(number, part = 1) {
    const reading = this.#value("records", number, this.#hasRecord ? part : Infinity);
    this.#hasRecord = true;
    const record = await reading;
    this.cutShort ||= !record;
    return record;
  }

  /**
   * The summary of a field in a record's tree, unless the budget is spent.
   * @param {SearchRecord} record
   * @param {number} text
   * @returns {Promise<string | undefined>}
   */
  async summary({ t: tree }, text) {
    if (!tree || text < tree.s.length) return tree?.s[text];
    const texts = await this.#value("texts", tree.f + Math.floor(text / tree.s.length) - 1, 1);
    return texts?.[text % tree.s.length];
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
    const loaded = await Promise.all(chosen.map(({ file }) => this.loadFile(`${file}.js`)));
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
