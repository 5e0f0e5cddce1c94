// Turns a match into a hit that opens in the view being read, wherever that view has it.

import { expand } from "../site/abbreviations.js";
import { membersOf, namesAt, spellingsOf } from "./records.js";
import { normalised } from "./words.js";

/** @import { IndexReader } from "./index-reader.js" */
/** @import { Match, Step } from "./matches.js" */
/** @import { Place, SearchRecord } from "./records.js" */

/**
 * @typedef {object} Hit
 * @property {string} name
 * @property {string} kind
 * @property {string} href
 * @property {string} [detail]
 * @property {string} [summary]
 * @property {string} [view] The title of the view that it opens in.
 * @property {boolean} [isMember]
 */

/** @typedef {{ href: string, view: string, symbol?: string, spelled?: string }} Destination */

/**
 * @param {SearchRecord} record
 * @param {number} spelling
 * @param {string[]} names A member, and perhaps its parameter.
 * @returns {Destination}
 */
function inSymbol(record, spelling, names) {
  const { language, name, href } = spellingsOf(record)[spelling];
  const { title, qualifiesAnchors } = VIEWS[language];
  const anchor = encodeURIComponent((qualifiesAnchors ? [name, ...names] : names).join("."));
  return {
    href: names.length ? `${href}#${anchor}` : href,
    view: title,
    symbol: name,
    spelled: names.at(-1),
  };
}

/**
 * @param {SearchRecord} record
 * @param {Place | undefined} place
 */
const atPlace = (record, place) =>
  place?.length ? inSymbol(record, place[0], namesAt(record, place)) : undefined;

/**
 * @param {SearchRecord} record
 * @param {string} [ending]
 * @returns {Destination}
 */
function inReference({ u = "", n, k }, ending = "") {
  return {
    href: expand(u, n) + ending,
    view: VIEWS.length && k !== "guide" ? "Reference" : "",
  };
}

/**
 * An enum's value, as a member of the enum or as a constant named after it.
 * @param {SearchRecord} record
 * @param {string} value
 * @param {number} language
 */
function valueInLanguage(record, value, language) {
  for (const [spelling, symbol] of spellingsOf(record).entries()) {
    if (symbol.language !== language) continue;
    const member = membersOf(record, spelling).find(
      (candidate) => normalised(candidate) === normalised(value),
    );
    if (member && !member.includes("\n")) return inSymbol(record, spelling, [member]);
    if (normalised(symbol.name) === normalised(record.n + value)) return inSymbol(record, spelling, []);
  }
  return atPlace(record, record.l?.[language]);
}

/**
 * A tree's field as a property of the types that an SDK makes of its item.
 * @param {IndexReader} reader
 * @param {Step[]} steps
 * @param {number} language
 * @returns {Promise<Destination | undefined | null>} Null if the budget is spent.
 */
async function treeFieldInLanguage(reader, steps, language) {
  let holder = steps[0].record;
  for (const [index, { name }] of steps.entries()) {
    const member = holder.c?.find(([memberName]) => memberName === name);
    if (index === steps.length - 1) return atPlace(holder, member?.[3][language]);
    if (!member?.[4].length) return undefined;
    const type = await reader.record(member[4][0]);
    if (!type) return null;
    holder = type;
  }
}

/**
 * @param {Step[]} steps
 * @returns {Destination}
 */
function fieldInReference(steps) {
  const first = steps[0];
  const last = steps[steps.length - 1];
  const path = steps.map(({ name }) => encodeURIComponent(name));
  if (!first.member || !last.member) return inReference(first.record, `#${path.join(".")}`);
  // Where types have no pages, a path's fields are on the page of the item that it starts at.
  const isInside = !first.record.u?.includes("#") && first.member[1] && last.record.u?.includes("#");
  if (isInside && steps.slice(0, -1).every(({ member }) => member?.[5]))
    return inReference(first.record, [expand(first.member[1], first.name), ...path.slice(1)].join("."));
  return { ...inReference(last.record, expand(last.member[1], last.name)), symbol: last.record.n };
}

/**
 * @param {IndexReader} reader
 * @param {string[]} start
 * @param {Step[]} steps
 * @param {number} language
 * @returns {Promise<Omit<Hit, "view"> & Destination | null>}
 */
async function fieldHit(reader, start, steps, language) {
  const { record, name, member, text = 0 } = steps[steps.length - 1];
  let destination = atPlace(record, member?.[3][language]);
  if (record.k === "enum" && language >= 0) destination = valueInLanguage(record, name, language);
  if (record.t && record.l?.[language]?.length) {
    const inTypes = await treeFieldInLanguage(reader, steps, language);
    if (inTypes === null) return null;
    destination = inTypes;
  }
  destination ??= fieldInReference(steps);
  const kinds = /** @type {Record<string, string>} */ ({ enum: "value", guide: "section" });
  const names = [...start, ...steps.slice(0, -1).map((step) => step.name), destination.spelled ?? name];
  return {
    ...destination,
    name: names.join(record.k === "guide" ? " › " : "."),
    kind: record.t ? "field" : (kinds[record.k] ?? "property"),
    summary: member ? member[2] : await reader.summary(record, text),
    detail: destination.symbol && destination.symbol !== start[0] ? `in ${destination.symbol}` : "",
  };
}

/**
 * @param {IndexReader} reader
 * @param {Match} match
 * @param {number} language
 * @returns {Promise<Hit | null>} Null if the budget is spent.
 */
export async function hitOf(reader, { record, start, steps, spelling, member }, language) {
  const detail = [record.p, record.m].filter((part) => part && part !== ".").join(" / ");
  if (start && steps) {
    const hit = await fieldHit(reader, start, steps, language);
    return hit && { ...hit, detail: [hit.detail, detail].filter(Boolean).join(" · "), isMember: true };
  }
  const item = { name: record.n, kind: record.k, summary: record.s, detail };
  if (spelling === undefined) {
    const elsewhere = record.u
      ? inReference(record)
      : record.l?.map((place) => atPlace(record, place)).find(Boolean);
    const destination = atPlace(record, record.l?.[language]) ?? elsewhere;
    return destination ? { ...item, ...destination } : null;
  }
  const destination = inSymbol(record, spelling, member?.split("\n", 1) ?? []);
  if (member === undefined) return { ...item, ...destination, name: destination.symbol ?? "" };
  const property = record.c?.find(([name]) => normalised(name) === normalised(member));
  return {
    ...destination,
    name: `${destination.symbol}.${member.replace("\n", ".")}`,
    kind: property ? (record.k === "enum" ? "value" : "property") : "member",
    summary: property?.[2],
    detail,
    isMember: true,
  };
}
