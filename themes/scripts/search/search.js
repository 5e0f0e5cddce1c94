// Search: keys lead to records, the query is matched against those, and the best matches become hits.
// Nothing in this folder needs a page, so it runs in Node too.

import { candidatesFor } from "./candidates.js";
import { OTHER_ORDER_COST, PARTIAL } from "./costs.js";
import { hitOf } from "./hits.js";
import { IndexReader } from "./index-reader.js";
import { matchesIn } from "./matches.js";
import { Query, termsOf } from "./query.js";
import { spellingsOf } from "./records.js";

/** @import { Hit } from "./hits.js" */
/** @import { IndexLoader } from "./index-reader.js" */
/** @import { Match } from "./matches.js" */
/** @import { Term } from "./query.js" */

/** @typedef {{ hits: Hit[], more: boolean }} Results */

/** A round stops when this many records have matched, and shows at most so many hits. */
const ROUND_RECORDS = 20;
const ROUND_HITS = 40;
/** The part of a round's budget after which no further candidate is read. The rest is for following paths. */
const CANDIDATES_PART = 0.8;
/** So many records are tried although keys account for only a part of the query. */
const DOUBTFUL_RECORDS = 6;

/**
 * The query as typed, and with its last words first: `weight HTTPRoute`.
 * @param {Term[]} terms
 */
function readingsOf(terms) {
  const last = terms.findLastIndex(({ after }) => after === "space");
  const orders = last > 0 ? [terms, [...terms.slice(last), ...terms.slice(0, last)]] : [terms];
  return orders.map((order) => new Query(order));
}

/**
 * Reads candidates, the likeliest first, until enough have matched or the budget is spent.
 * @param {IndexReader} reader
 * @param {Query[]} readings
 * @param {number} language
 * @returns {Promise<{ matches: Match[], more: boolean }>}
 */
async function findMatches(reader, readings, language) {
  const { candidates, isWhole } = await candidatesFor(reader, readings[0]);
  /** @type {Match[]} */
  let matches = [];
  let next = 0;
  let matched = 0;
  let doubtful = 0;
  for (; next < candidates.length && matched < reader.rounds * ROUND_RECORDS; next++) {
    if (candidates[next].doubt >= 1 && (matched || ++doubtful > reader.rounds * DOUBTFUL_RECORDS)) break;
    // A record of a name alone leads to no others, so several can be on their way at once.
    const batch = candidates.slice(next, next + (readings[0].terms.length > 1 ? 1 : 4));
    const [record] = await Promise.all(batch.map(({ number }) => reader.record(number, CANDIDATES_PART)));
    if (!record) break;
    const before = matches.length;
    for (const [index, query] of readings.entries()) {
      for (const match of await matchesIn(reader, query, record, language))
        matches.push({ ...match, cost: match.cost + index * OTHER_ORDER_COST });
    }
    matched += Number(matches.length > before);
  }
  matches.sort((a, b) => a.cost - b.cost);
  const unread = candidates[next];
  // What is worse than the records still to come waits for them.
  if (unread?.doubt === 0)
    matches = matches.filter(({ cost }, index) => index < 5 || cost < unread.cost + PARTIAL);
  return { matches, more: unread?.doubt < 1 || (!isWhole && matched > 0) };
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
 * The hits for a query, with addresses from the site's root.
 * @param {IndexLoader} loadFile
 * @param {string} text
 * @param {number} language The position in `VIEWS` of the reader's language, or -1.
 * @param {number} rounds Each further round finds more.
 * @returns {Promise<Results>}
 */
export async function search(loadFile, text, language, rounds) {
  const terms = termsOf(text);
  if (!terms.length) return { hits: [], more: false };
  const reader = await IndexReader.open(loadFile, rounds);
  const { matches, more } = await findMatches(reader, readingsOf(terms), language);
  for (const match of matches) if (`.${namesOfMatch(match)}`.endsWith(`.${text}`)) match.cost -= 0.25;
  matches.sort((a, b) => a.cost - b.cost);

  /** @type {Map<string, Hit>} */
  const hits = new Map();
  for (const match of matches) {
    const hit = hits.size < rounds * ROUND_HITS ? await hitOf(reader, match, language) : null;
    if (!hit) return { hits: [...hits.values()], more: true };
    // Members of a very large item have no anchors, and share its address.
    const place = hit.isMember && !hit.href.includes("#") ? hit.href + hit.name : hit.href;
    if (!hits.has(place)) hits.set(place, hit);
  }
  return { hits: [...hits.values()], more: more || reader.cutShort };
}
