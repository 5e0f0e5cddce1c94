// Turns a match into a hit that opens in the view being read, wherever that view has it.

import { expand } from "../site/abbreviations.js";
import { membersOf, namesAt, spellingsOf } from "./records.js";
import { normalised } from "./words.js";

/** @import { IndexReader, Passage } from "./index-reader.js" */
/** @import { Match, Step } from "./matches.js" */
/** @import { Place, SearchRecord } from "./records.js" */

/**
 * @typedef {object} Hit
 * @property {string} name
 * @property {string} kind
 * @property {string} href
 * @property {string} [detail]
 * @property {string} [summary]
 * @property {[start: number, end: number][]} [marks] Where the summary has the query's words, if it is a passage.
 * @property {string} [view] The title of the view that it opens in.
 * @property {boolean} [isMember]
 * @property {boolean} [isLast] It is a field of an embedded type, which comes after all other hits.
 * @property {string} [place] The same for hits that are one field, however they get there.
 * @property {string} [loosened] The query that it is a hit for, unless that is the one typed.
 */

/** @typedef {{ href: string, view: string, symbol?: string, spelled?: string, place?: string }} Destination */

/** @param {string} kind That of a record. */
export const referenceLabel = (kind) =>
  VIEWS.length && !["guide", "package"].includes(kind) ? "Reference" : "";

/**
 * What the members of a record are called.
 * @param {string} kind
 * @param {boolean} isTree
 */
export function memberKind(kind, isTree) {
  const special = { enum: "value", guide: "section", package: "section", settings: "setting" };
  return /** @type {Record<string, string>} */ (special)[kind] ?? (isTree ? "field" : "property");
}

/**
 * Where a record is.
 * @param {string} packageName
 * @param {string} module
 */
export const detailOf = (packageName, module) =>
  [packageName, module].filter((part) => part && part !== ".").join(" / ");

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
  return { href: expand(u, n) + ending, view: referenceLabel(k) };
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
 * A field on the page of the item that its path starts at, if that page can show it.
 * @param {string[]} start
 * @param {Step[]} steps
 * @returns {Destination}
 */
function fieldInReference(start, steps) {
  const first = steps[0];
  const last = steps[steps.length - 1];
  const path = steps.map(({ name }) => encodeURIComponent(name));
  if (!first.member || !last.member) return inReference(first.record, `#${path.join(".")}`);
  const inType = inReference(last.record, expand(last.member[1], last.name));
  const { y: way, u: address = "" } = first.record;
  if (steps.slice(0, -1).every(({ member }) => member?.[5])) {
    const nested = { view: inType.view, place: inType.href };
    if (start === first.record.v && way) return { ...nested, href: [way, ...path].join(".") };
    const anchor = [expand(first.member[1], first.name), ...path.slice(1)].join(".");
    if (first.member[1] && !address.includes("#")) return { ...inReference(first.record, anchor), ...nested };
  }
  return { ...inType, symbol: last.record.n };
}

/**
 * The page on which a language has the trees of a resource or function.
 * @param {SearchRecord} record
 * @param {number} language
 */
function treePage(record, language) {
  const place = record.l?.[language];
  if (record.t || record.h || record.k === "method") return undefined;
  return place?.length === 1 ? atPlace(record, place)?.href : expand(record.f?.[language] ?? "", record.n);
}

/**
 * A nested field on its item's page in a language, where it has the anchor that it has in Reference.
 * @param {IndexReader} reader
 * @param {string[]} start
 * @param {Step[]} steps
 * @param {number} language
 */
async function nestedFieldHref(reader, start, steps, language) {
  const [first] = steps;
  const anchor = /#(input|output)-[^#]*\.[^#]*$/.exec(fieldInReference(start, steps).href)?.[0];
  if (!anchor) return undefined;
  const { e: wayStart } = first.record;
  const isOfType = first.record.r === 2;
  if (isOfType && (start !== first.record.v || wayStart === undefined)) return undefined;
  const item = isOfType && wayStart !== undefined ? await reader.record(wayStart) : first.record;
  const page = item && treePage(item, language);
  return page ? page + anchor : undefined;
}

/**
 * The names on the way to a field, as a language spells them.
 * @param {string[]} start
 * @param {Step[]} steps
 * @param {number} language
 */
function spelledWay(start, steps, language) {
  const { record } = steps[0];
  const item = atPlace(record, record.l?.[language]);
  const before =
    start === record.v ? record.z?.[language] || start.join(".") : (item?.spelled ?? item?.symbol);
  const spelled = (/** @type {Step} */ step) => atPlace(step.record, step.member?.[3][language])?.spelled;
  return [before ?? start[0], ...steps.slice(0, -1).map((step) => spelled(step) ?? step.name)];
}

/**
 * @param {IndexReader} reader
 * @param {string[]} start
 * @param {Step[]} steps
 * @param {number} language
 * @returns {Promise<Hit | null>}
 */
async function fieldHit(reader, start, steps, language) {
  const { record, name, member, text = 0 } = steps[steps.length - 1];
  let inLanguage = atPlace(record, member?.[3][language]);
  if (record.k === "enum" && language >= 0) inLanguage = valueInLanguage(record, name, language);
  if (record.t && record.l?.[language]?.length) {
    const inTypes = await treeFieldInLanguage(reader, steps, language);
    if (inTypes === null) return null;
    inLanguage = inTypes;
  }
  if (inLanguage && member && !record.t && record.k !== "enum") {
    const href = await nestedFieldHref(reader, start, steps, language);
    if (href) inLanguage = { ...inLanguage, href, place: inLanguage.href, symbol: undefined };
  }
  const { symbol, spelled, ...destination } = inLanguage ?? fieldInReference(start, steps);
  const way = spelledWay(start, steps, inLanguage ? language : -1);
  const kind = memberKind(record.k, Boolean(record.t));
  // A resource and a data source may have one name.
  const holder = record.t && !symbol ? record.k : symbol !== way[0] && symbol;
  return {
    ...destination,
    name: [...way, spelled ?? name].join(kind === "section" ? " › " : "."),
    kind,
    summary: member ? member[2] : await reader.summary(record, text),
    detail: (holder ? `in ${holder} · ` : "") + detailOf(record.p, record.m),
    isMember: true,
  };
}

/**
 * @param {IndexReader} reader
 * @param {Omit<Match, "cost">} match
 * @param {number} language
 * @returns {Promise<Hit | null>} Null if the budget is spent.
 */
export async function hitOf(reader, { record, start, steps, spelling, member }, language) {
  if (start && steps) return fieldHit(reader, start, steps, language);
  const detail = detailOf(record.p, record.m);
  const item = { kind: record.k, summary: record.s, detail };
  if (spelling === undefined) {
    const elsewhere = record.u
      ? inReference(record)
      : record.l?.map((place) => atPlace(record, place)).find(Boolean);
    const destination = atPlace(record, record.l?.[language]) ?? elsewhere;
    if (!destination) return null;
    const href = (record.f?.[language] && treePage(record, language)) || destination.href;
    return { ...item, ...destination, href, name: destination.spelled ?? destination.symbol ?? record.n };
  }
  const destination = inSymbol(record, spelling, member?.split("\n", 1) ?? []);
  if (member === undefined) {
    const { name, kind, language: itsLanguage } = spellingsOf(record)[spelling];
    const place = record.l?.[itsLanguage];
    // An SDK declares many symbols for an item, of which only one is that item.
    if (!kind || (place?.length === 1 && place[0] === spelling)) return { ...item, ...destination, name };
    return { ...item, ...destination, name, kind, detail: `for ${record.k} ${record.n} · ${detail}` };
  }
  const property = record.c?.find(([name]) => normalised(name) === normalised(member));
  return {
    ...destination,
    name: `${destination.symbol}.${member.replace("\n", ".")}`,
    kind: property ? memberKind(record.k, false) : "member",
    summary: property?.[2],
    detail,
    isMember: true,
  };
}

/**
 * The item or field that a passage describes, in the reader's language if that has it.
 * @param {IndexReader} reader
 * @param {Passage} passage
 * @param {number} language
 */
export async function hitInLanguage(reader, { subject, names, isField }, language) {
  const isOfApi = referenceLabel(subject.kind) && (isField || !names.length);
  const record = language >= 0 && isOfApi ? await reader.record(subject.record) : undefined;
  if (!record) return null;
  if (!isField) return hitOf(reader, { record }, language);
  const memberNamed = (/** @type {string} */ name) => record.c?.find(([known]) => known === name);
  const steps = names.map((name) => ({ record, name, member: record.t ? undefined : memberNamed(name) }));
  return fieldHit(reader, record.v ?? [record.n], steps, language);
}
