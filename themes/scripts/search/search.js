// Search: first by names, then by the words of descriptions and guides.
// Nothing in this folder needs a page, so it runs in Node too.

import { PARTIAL_LONE_FIELD_COST } from "./costs.js";
import { hitOf } from "./hits.js";
import { IndexReader } from "./index-reader.js";
import { matchNames } from "./names.js";
import { passageHits } from "./passages.js";
import { unwrapped } from "./printed.js";
import { isPath, termsOf } from "./query.js";
import { understand } from "./readings.js";

/** @import { Hit } from "./hits.js" */
/** @import { IndexLoader } from "./index-reader.js" */
/** @import { Standpoint } from "./standpoint.js" */

/** @typedef {{ hits: Hit[], more: boolean }} Results */

/** A round shows at most so many hits by name. Of those that are a mere part of a field's name, fewer. */
const ROUND_HITS = 40;
const ROUND_FAINT_HITS = 8;
/** The part of the budget that is left after the words which names may take, if passages are searched too. */
const NAMES_PART = 0.72;

/**
 * What tells hits apart. Members of a very large item have no anchors, and share its address.
 * @param {Hit} hit
 */
const placeOf = ({ place, href, isMember, name }) =>
  place ?? (isMember && !href.includes("#") ? href + name : href);

/**
 * The hits for a query, with addresses from the site's root.
 * @param {IndexLoader} loadFile
 * @param {string} typed
 * @param {Standpoint} standpoint
 * @param {number} rounds Each further round finds more.
 * @returns {Promise<Results>}
 */
export async function search(loadFile, typed, standpoint, rounds) {
  const { text, kind } = unwrapped(typed);
  const terms = termsOf(text);
  if (!terms.length) return { hits: [], more: false };
  const reader = await IndexReader.open(loadFile, rounds);
  const wanted = await understand(reader, text, kind);
  const hasWords = wanted.words.length > 0 && wanted.words.every(({ forms }) => forms?.length !== 0);
  const isWordy = hasWords && !isPath(terms) && !kind;

  reader.ceiling = isWordy ? reader.partAfter(NAMES_PART) : 1;
  const named = await matchNames(reader, wanted.readings, text, standpoint);
  /** @type {Map<string, Hit>} */
  const hits = new Map();
  let { more } = named;
  // The fields of embedded types have room of their own, so that they neither crowd others out nor vanish.
  for (const isLast of [false, true]) {
    const before = hits.size;
    for (const match of named.matches.filter((one) => Boolean(one.isLast) === isLast)) {
      const isFaint = isWordy && (isLast || match.cost >= PARTIAL_LONE_FIELD_COST);
      const hasRoom = hits.size - before < rounds * (isFaint ? ROUND_FAINT_HITS : ROUND_HITS);
      const hit = hasRoom ? await hitOf(reader, match, standpoint.language) : null;
      more ||= !hit;
      if (!hit) break;
      if (!hits.has(placeOf(hit))) hits.set(placeOf(hit), { ...hit, loosened: match.loosened, isLast });
    }
  }

  reader.ceiling = 1;
  if (isWordy || (hasWords && !hits.size)) {
    const inText = await passageHits(reader, wanted, standpoint);
    const addresses = new Set([...hits.values()].map(({ href }) => href));
    for (const hit of inText.hits.filter(({ href }) => !addresses.has(href)))
      if (!hits.has(placeOf(hit))) hits.set(placeOf(hit), { ...hit, loosened: wanted.loosened });
    more ||= inText.more;
  }
  const sorted = [...hits.values()].sort((a, b) => Number(a.isLast) - Number(b.isLast));
  return { hits: sorted, more: more || reader.cutShort };
}
