// Search by names: keys lead to records, and each reading of the query is matched against those.

import { expand } from "../site/abbreviations.js";
import { nameInAddress } from "../site/address.js";
import { candidatesFor } from "./candidates.js";
import { OTHER_KIND_COST, OTHER_ORDER_COST, OTHER_PACKAGE_COST, PARTIAL } from "./costs.js";
import { matchesIn } from "./matches.js";
import { Query } from "./query.js";
import { spellingsOf } from "./records.js";
import { normalised } from "./words.js";

/** @import { Candidate } from "./candidates.js" */
/** @import { IndexReader } from "./index-reader.js" */
/** @import { Match } from "./matches.js" */
/** @import { Reading } from "./readings.js" */
/** @import { SearchRecord } from "./records.js" */
/** @import { Standpoint } from "./standpoint.js" */

/** @typedef {Match & { loosened: string }} ReadMatch */

/** A round stops when this many records have matched. */
const ROUND_RECORDS = 20;
/** The part of what is left of the budget that the keys of the first reading may take, and those of a later one. */
const FIRST_KEYS_PART = 0.4;
const LATER_KEYS_PART = 0.12;
/** The part of what is left then that candidates may take. The rest is for following paths. */
const CANDIDATES_PART = 0.75;
/** So many records are tried although keys account for only a part of the query. */
const DOUBTFUL_RECORDS = 6;

/**
 * The same reading with its last words first, `weight HTTPRoute`, if it has several.
 * @param {Reading} reading
 * @returns {Reading[]}
 */
function turned(reading) {
  const { terms } = reading.query;
  const last = terms.findLastIndex(({ after }) => after === "space");
  if (last <= 0) return [];
  const query = new Query([...terms.slice(last), ...terms.slice(0, last)]);
  return [{ ...reading, query, cost: reading.cost + OTHER_ORDER_COST }];
}

/**
 * The records of the item being read, and of its namesakes.
 * @param {IndexReader} reader
 * @param {Standpoint} standpoint
 */
async function recordsHere(reader, { address }) {
  const key = normalised(nameInAddress(address.split("/")));
  const limits = { asStart: false, shards: 1, part: reader.partAfter(LATER_KEYS_PART) };
  const { postings } = await reader.lookUp("names", key, limits);
  return new Set(postings.filter(({ isEnding }) => !isEnding).map(({ number }) => number));
}

/**
 * The candidates of all readings, the likeliest first.
 * @param {IndexReader} reader
 * @param {Reading[]} readings
 * @param {Standpoint} standpoint
 */
async function allCandidates(reader, readings, standpoint) {
  /** @type {Candidate[]} */
  const all = [];
  let isWhole = true;
  for (const [index, { query, cost }] of readings.entries()) {
    const part = reader.partAfter(index ? LATER_KEYS_PART : FIRST_KEYS_PART);
    const ofReading = await candidatesFor(reader, query, part);
    for (const candidate of ofReading.candidates) all.push({ ...candidate, cost: candidate.cost + cost });
    isWhole &&= ofReading.isWhole;
  }
  const isCrowded = standpoint.address && all.length > DOUBTFUL_RECORDS;
  const here = isCrowded ? await recordsHere(reader, standpoint) : new Set();
  for (const candidate of all) {
    const holder = reader.directory.packages.findLast(({ record }) => record <= candidate.number);
    if (!standpoint.isNear(holder?.name ?? "")) candidate.cost += OTHER_PACKAGE_COST;
    else if (here.has(candidate.number)) candidate.cost = 0;
  }
  all.sort((a, b) => a.doubt - b.doubt || a.cost - b.cost || a.number - b.number);
  const seen = new Set();
  return { candidates: all.filter(({ number }) => !seen.has(number) && seen.add(number)), isWhole };
}

/**
 * @param {IndexReader} reader
 * @param {Reading[]} readings
 * @param {SearchRecord} record
 * @param {Standpoint} standpoint
 */
async function matchRecord(reader, readings, record, standpoint) {
  const isHere = standpoint.isHere(record.y ?? expand(record.u ?? "", record.n));
  const away = standpoint.isNear(record.p) ? 0 : OTHER_PACKAGE_COST;
  /** @type {ReadMatch[]} */
  const matches = [];
  for (const { query, cost, kind, loosened } of readings) {
    const added = cost + away + (record.k.startsWith(kind) ? 0 : OTHER_KIND_COST);
    for (const match of await matchesIn(reader, query, record, { language: standpoint.language, isHere }))
      matches.push({ ...match, cost: match.cost + added, loosened });
  }
  return matches;
}

/**
 * A match's name as the query could have it to the letter, case and all.
 * @param {Match} match
 */
function namesOfMatch({ record, start, steps, spelling, member }) {
  if (start && steps) return [...start, ...steps.map(({ name }) => name)].join(".");
  const name = spelling === undefined ? record.n : spellingsOf(record)[spelling].name;
  return member === undefined ? name : `${name}.${member}`;
}

/**
 * Reads candidates, the likeliest first, until enough have matched or the budget is spent.
 * @param {IndexReader} reader
 * @param {Reading[]} readings
 * @param {string} text The query as it was typed.
 * @param {Standpoint} standpoint
 * @returns {Promise<{ matches: ReadMatch[], more: boolean }>} The best first.
 */
export async function matchNames(reader, readings, text, standpoint) {
  const { candidates, isWhole } = await allCandidates(reader, readings, standpoint);
  const inBothOrders = [...readings, ...readings.flatMap(turned)];
  const part = reader.partAfter(CANDIDATES_PART);
  /** @type {ReadMatch[]} */
  let matches = [];
  let next = 0;
  let matched = 0;
  let doubtful = 0;
  for (; next < candidates.length && matched < reader.rounds * ROUND_RECORDS; next++) {
    if (candidates[next].doubt >= 1 && (matched || ++doubtful > reader.rounds * DOUBTFUL_RECORDS)) break;
    // A record of a name alone leads to no others, so several can be on their way at once.
    const batch = candidates.slice(next, next + (readings[0].query.terms.length > 1 ? 1 : 4));
    const [record] = await Promise.all(batch.map(({ number }) => reader.record(number, part)));
    if (!record) break;
    const inRecord = await matchRecord(reader, inBothOrders, record, standpoint);
    matches = matches.concat(inRecord);
    matched += Number(inRecord.length > 0);
  }
  for (const match of matches) if (`.${namesOfMatch(match)}`.endsWith(`.${text}`)) match.cost -= 0.25;
  matches.sort((a, b) => a.cost - b.cost);
  // Beside a good hit for the query as it was typed, a far worse one for another is noise.
  const typedCost = matches.find(({ loosened }) => !loosened)?.cost ?? Infinity;
  matches = matches.filter(({ loosened, cost }) => !loosened || cost < typedCost + PARTIAL);
  const unread = candidates[next];
  // What is worse than the records still to come waits for them.
  if (unread?.doubt === 0)
    matches = matches
      .sort((a, b) => Number(a.isLast ?? false) - Number(b.isLast ?? false))
      .filter(({ cost }, index) => index < 5 || cost < unread.cost + PARTIAL);
  return { matches, more: unread?.doubt < 1 || (!isWhole && matched > 0) };
}
