// Reads the index that `src/pages/search` writes, loading no more of it than a query needs.

/** @typedef {[spelling: number, member: string] | null} Place */
/** @typedef {[name: string, anchor: string, summary: string, places: Place[]]} Member */
/** @typedef {[language: number, folder: number, name: string, file: string]} Spelling */

/**
 * @typedef {object} SearchRecord
 * @property {string} n Name.
 * @property {string} k Kind.
 * @property {string} p Package.
 * @property {string} m Module.
 * @property {string} s Summary.
 * @property {string} u Address in the neutral view.
 * @property {string[]} d Folders of the spellings.
 * @property {Spelling[]} w
 * @property {Place[]} l Where the item is in each language.
 * @property {Member[]} c
 */

/** @typedef {"names" | "spellings" | "members"} KeyList */
/** @typedef {Record<KeyList, string[]> & { views: [id: string, title: string, qualified: boolean][] }} Directory */
/** @typedef {{ list: KeyList, record: number, exact: boolean, rank: number, length: number }} Candidate */

const RECORD_SLOTS = 32;

/** One query's reading of the index, which counts what it has touched. */
class IndexReader {
  /** @type {Set<string>} */
  touched = new Set();
  bytes = 0;
  /** Whether keys that match were left unread. */
  cutShort = false;
  /** An older version has an index of its own. */
  folder = `${siteRoot}${page.versionFolder.includes("@") && !page.missing ? `${page.versionFolder}/` : ""}_search/`;

  /** @param {string} file */
  async read(file) {
    const data = await load(`${this.folder}${file}.js`);
    if (!this.touched.has(file)) this.bytes += JSON.stringify(data).length;
    this.touched.add(file);
    return data;
  }

  /** @returns {Promise<Directory>} */
  async directory() {
    return (await this.read("index")) ?? { names: [], spellings: [], members: [], views: [] };
  }

  /**
   * @param {number} number
   * @returns {Promise<SearchRecord | undefined>}
   */
  async record(number) {
    return (await this.read(`records-${Math.floor(number / RECORD_SLOTS)}`))?.[number % RECORD_SLOTS];
  }

  /**
   * The postings of the keys that start with `key`, from at most `shards` shards that have any.
   * @param {KeyList} list
   * @param {string} key
   * @param {number} shards
   */
  async lookUp(list, key, shards) {
    const firsts = (await this.directory())[list];
    const start = Math.max(
      0,
      firsts.findLastIndex((first) => first <= key),
    );
    /** @type {Candidate[]} */
    const found = [];
    let left = shards;
    for (
      let shard = start;
      shard < firsts.length && (shard === start || firsts[shard].startsWith(key));
      shard++
    ) {
      if (left === 0) {
        this.cutShort = true;
        break;
      }
      /** @type {[number, string, ...number[]][]} */
      const rows = (await this.read(`${list}-${shard}`)) ?? [];
      let current = "";
      for (const [shared, rest, ...postings] of rows) {
        current = current.slice(0, shared) + rest;
        if (!current.startsWith(key)) continue;
        for (const posting of postings) found.push(candidate(list, posting, current === key, current.length));
      }
      if (found.length) left--;
    }
    return found;
  }
}

/**
 * Ranks a posting: whole exact names first, then resources, then functions, types and members.
 * @param {KeyList} list
 * @param {number} posting
 * @param {boolean} sameKey
 * @param {number} length
 * @returns {Candidate}
 */
function candidate(list, posting, sameKey, length) {
  const [kind, isEnding] = [posting % 4, posting % 8 >= 4];
  const exact = sameKey && !isEnding;
  const closeness = isEnding ? (sameKey ? 1 : 2) : 0;
  const ranks = {
    names: exact ? kind : 10 + 10 * kind + closeness,
    spellings: exact ? 3 + kind : 50 + kind,
    members: exact ? 25 + kind : 60 + 3 * closeness + kind,
  };
  return { list, record: Math.floor(posting / 8), exact, rank: ranks[list], length };
}
