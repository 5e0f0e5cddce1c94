// Search: keys lead to records, the query is matched against those, and the best matches become hits.

/** A round stops when this many records have matched, and shows at most so many hits. */
const ROUND_RECORDS = 20;
const ROUND_HITS = 40;
/** The part of a round's budget after which no further candidate is read. The rest is for following paths. */
const CANDIDATES_PART = 0.8;
/** So many records are tried although keys account for only a part of the query. */
const DOUBTFUL_RECORDS = 6;
const OTHER_ORDER_COST = 5;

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
 * @returns {Promise<{ matches: Match[], more: boolean }>}
 */
async function findMatches(reader, readings) {
  const { candidates, isWhole } = await candidatesFor(reader, readings[0]);
  /** @type {Match[]} */
  let matches = [];
  let [next, matched, doubtful] = [0, 0, 0];
  for (; next < candidates.length && matched < reader.rounds * ROUND_RECORDS; next++) {
    if (candidates[next].doubt >= 1 && (matched || ++doubtful > reader.rounds * DOUBTFUL_RECORDS)) break;
    // A record of a name alone leads to no others, so several can be on their way at once.
    const batch = candidates.slice(next, next + (readings[0].terms.length > 1 ? 1 : 4));
    const [record] = await Promise.all(batch.map(({ number }) => reader.record(number, CANDIDATES_PART)));
    if (!record) break;
    const before = matches.length;
    for (const [index, query] of readings.entries()) {
      for (const match of await matchesIn(reader, query, record))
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
  const name = spelling === undefined ? record.n : unshortened(record, record.w?.[spelling][2] ?? "");
  return member === undefined ? name : `${name}.${member}`;
}

/**
 * @param {string} text
 * @param {number} rounds
 * @returns {Promise<Found>}
 */
async function search(text, rounds) {
  const terms = termsOf(text);
  if (!terms.length) return { hits: [], more: false };
  const reader = await IndexReader.open(rounds);
  const { matches, more } = await findMatches(reader, readingsOf(terms));
  for (const match of matches) if (`.${namesOfMatch(match)}`.endsWith(`.${text}`)) match.cost -= 0.25;
  matches.sort((a, b) => a.cost - b.cost);

  /** @type {Map<string, Hit>} */
  const hits = new Map();
  for (const match of matches) {
    const hit = hits.size < rounds * ROUND_HITS ? await hitOf(reader, match) : null;
    if (!hit) return { hits: [...hits.values()], more: true };
    // Members of a very large item have no anchors, and share its address.
    const place = hit.isMember && !hit.href.includes("#") ? hit.href + hit.name : hit.href;
    if (!hits.has(place)) hits.set(place, hit);
  }
  return { hits: [...hits.values()], more: more || reader.cutShort };
}

const SEARCH_LABEL = "Search resources, types and properties";

function openSearch() {
  const inPage = document.querySelector("#section-search input");
  if (inPage instanceof HTMLElement) inPage.focus();
  else showDialog("Search", finder(SEARCH_LABEL, search).box);
}

/** @param {string} query */
function embedSearch(query) {
  const holder = document.getElementById("section-search");
  if (!holder) return;
  const { input, box } = finder(SEARCH_LABEL, search, query);
  holder.append(box);
  input.focus();
  if (page.missing) return;
  input.addEventListener("input", () =>
    history.replaceState(null, "", `?q=${encodeURIComponent(input.value)}`),
  );
}
