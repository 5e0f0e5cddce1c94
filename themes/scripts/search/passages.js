// Finds a query's words in descriptions and guides, and shows the passage that has them.

import { headingAnchor } from "../site/address.js";
import { detailOf, hitInLanguage, memberKind, referenceLabel } from "./hits.js";
import { byStanding, rankPassages } from "./passage-ranking.js";
import { textOf } from "./query.js";
import { stemOfWord } from "./word-forms.js";
import { normalised, wordsOfText } from "./words.js";

/** @import { Hit } from "./hits.js" */
/** @import { IndexReader, Passage } from "./index-reader.js" */
/** @import { Understanding } from "./readings.js" */
/** @import { Standpoint } from "./standpoint.js" */

/** A round reads at most so many passages, some at a time, and shows a few of each record. */
const ROUND_PASSAGES = 48;
const BATCH = 6;
const ROUND_HITS = 12;
const HITS_PER_RECORD = 2;
/** How much of a passage a hit shows, and how much of that comes before the first word. */
const EXCERPT_CHARACTERS = 170;
const LEAD_CHARACTERS = 40;
/** What it adds to a score if the words stand side by side as in the query, and if the passage is on this page. */
const PHRASE_BONUS = 0.5;
const HERE_BONUS = 0.3;

/** @typedef {ReturnType<typeof placesIn>} Places */

/**
 * Where a text has the query's words.
 * @param {string} text
 * @param {Understanding["words"]} words
 */
function placesIn(text, words) {
  let position = 0;
  return wordsOfText(text).flatMap(({ key, start, end, isPart }) => {
    position += Number(!isPart);
    const word = words.findIndex(
      ({ forms, key: typed }) => forms?.some((row) => row.word === key) ?? key === typed,
    );
    return word < 0 ? [] : [{ word, start, end, position }];
  });
}

/**
 * Whether a passage really has every word, and those that the query joins, such as `a_b`, side by side.
 * @param {Passage} passage
 * @param {Understanding} wanted
 */
function hasAll({ subject, names, text }, { words, terms }) {
  const whole = [subject.package, subject.module, ...subject.names, ...names, text].join(" ");
  const joined = textOf(terms)
    .split(" ")
    .filter((phrase) => /[._]./.test(phrase));
  return (
    new Set(placesIn(whole, words).map(({ word }) => word)).size === words.length &&
    joined.every((phrase) => normalised(whole).includes(stemOfWord(normalised(phrase))))
  );
}

/**
 * How many of the query's neighbouring words are neighbours in these places too, from 0 to 1.
 * @param {Places} places
 * @param {number} count
 */
function closeness(places, count) {
  const close = places.filter(({ word, position }, at) => {
    const next = places[at + 1];
    return next?.word === word + 1 && next.position - position <= 2;
  });
  return new Set(close.map(({ word }) => word)).size / Math.max(count - 1, 1);
}

/**
 * The stretch of a text that has the most of the words, and where those are in it.
 * @param {string} text
 * @param {Places} places
 * @returns {Pick<Hit, "summary" | "marks">}
 */
function excerpt(text, places) {
  const reach = EXCERPT_CHARACTERS - LEAD_CHARACTERS;
  const counts = places.map(({ start }) => {
    const near = places.filter((place) => place.start >= start && place.end <= start + reach);
    return new Set(near.map(({ word }) => word)).size;
  });
  const first = places[counts.indexOf(Math.max(...counts))]?.start ?? 0;
  const space = text.indexOf(" ", first - LEAD_CHARACTERS);
  const start = first <= LEAD_CHARACTERS ? 0 : space >= 0 && space < first ? space + 1 : first;
  const cut = text.indexOf(" ", start + EXCERPT_CHARACTERS);
  const end = cut < 0 ? text.length : cut;
  const before = start ? "…" : "";
  const shown = places.filter((place) => place.start >= start && place.end <= end);
  return {
    summary: before + text.slice(start, end) + (end < text.length ? "…" : ""),
    marks: shown.map((place) => [place.start - start + before.length, place.end - start + before.length]),
  };
}

/**
 * @param {Passage} passage
 * @returns {Hit}
 */
function hitInReference({ subject, names, ending, isField }) {
  const anchor = ending === "#about-" ? `#${encodeURIComponent(headingAnchor(names[0]))}` : ending;
  const isMember = names.length > 0;
  return {
    name: [...subject.names, ...names].join(isField ? "." : " › "),
    kind: isField ? memberKind(subject.kind, subject.isTree) : isMember ? "section" : subject.kind,
    href: subject.address + anchor,
    detail:
      (isField && subject.isTree ? `in ${subject.kind} · ` : "") + detailOf(subject.package, subject.module),
    view: referenceLabel(subject.kind),
    isMember,
  };
}

/**
 * @param {IndexReader} reader
 * @param {Understanding} wanted
 * @param {Standpoint} standpoint
 * @returns {Promise<{ hits: Hit[], more: boolean }>}
 */
export async function passageHits(reader, wanted, standpoint) {
  const { words } = wanted;
  const ranked = rankPassages(reader.directory, words, (name) => standpoint.isNear(name));
  const likeliest = ranked.slice(0, reader.rounds * ROUND_PASSAGES);
  // In a language's view, a hit also needs its record.
  const part = reader.partAfter(standpoint.language < 0 ? 1 : 0.5);
  /** @type {{ passage: Passage, places: Places, score: number, isLast: boolean }[]} */
  const matches = [];
  let more = ranked.length > likeliest.length;
  for (let next = 0; next < likeliest.length; next += BATCH) {
    const batch = likeliest.slice(next, next + BATCH);
    const read = await Promise.all(batch.map(({ tier, number }) => reader.passage(tier, number, part)));
    for (const [at, passage] of read.entries()) {
      more ||= !passage;
      if (!passage || !hasAll(passage, wanted)) continue;
      const places = placesIn(passage.text, words);
      const inName = placesIn(passage.names.at(-1) ?? passage.subject.names.join(" "), words);
      const phrase = Math.max(closeness(places, words.length), closeness(inName, words.length));
      const bonus = PHRASE_BONUS * phrase + (standpoint.isHere(passage.subject.address) ? HERE_BONUS : 0);
      const { score, isLast } = batch[at];
      matches.push({ passage, places, score: score * (1 + bonus), isLast });
    }
  }

  /** @type {Hit[]} */
  const hits = [];
  /** @type {Passage[]} */
  const shown = [];
  for (const { passage, places, isLast } of matches.sort(byStanding)) {
    const { subject, text } = passage;
    const alike = shown.filter(
      (other) => other.subject.record === subject.record || (text && other.text === text),
    );
    const isSpare =
      alike.length >= reader.rounds * HITS_PER_RECORD || hits.length >= reader.rounds * ROUND_HITS;
    more ||= isSpare;
    if (isSpare) continue;
    const hit = (await hitInLanguage(reader, passage, standpoint.language)) ?? hitInReference(passage);
    hits.push({ ...hit, ...excerpt(text, places), isLast });
    shown.push(passage);
  }
  return { hits, more };
}
