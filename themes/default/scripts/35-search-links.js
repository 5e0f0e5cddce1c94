// Turns a match into a hit that opens in the view being read, wherever that view has it.

/** The position in `VIEWS` of the language being read, or outside the views last chosen; else -1. */
function searchedLanguage() {
  const view = languageView?.id ?? (page.view === "reference" ? page.view : chosenView);
  return VIEWS.findIndex(({ id }) => id === view);
}

let chosenView = remembered("view");
addEventListener("pageshow", () => (chosenView = remembered("view")));

/**
 * A name in which `*` stands for the record's own, unless it starts with a NUL.
 * @param {SearchRecord} record
 * @param {string} name
 */
const unshortened = (record, name) => (name[0] === "\0" ? name.slice(1) : name.replace("*", () => record.n));

/** @param {SearchRecord} record */
function spellingsOf(record) {
  return (record.w ?? []).map(([language, folder, short, file]) => {
    const name = unshortened(record, short);
    return { language, name, href: siteRoot + record.d?.[folder] + unabbreviated(file, name) };
  });
}

/**
 * The names of a symbol's members. One inside another follows that after a line break.
 * @param {SearchRecord} record
 * @param {number} spelling
 */
function membersOf(record, spelling) {
  const runs = record.w?.[spelling][4] ?? [];
  const names = runs.flatMap((start, at) =>
    at % 2 ? [] : (record.x?.slice(start, start + runs[at + 1]) ?? []),
  );
  return names.map((name) => unshortened(record, name));
}

/**
 * The names of the member and the parameter at a place.
 * @param {SearchRecord} record
 * @param {Place} place
 */
const namesAt = (record, place) =>
  place.slice(1).map((index) => unshortened(record, record.x?.[index] ?? ""));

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
    href: siteRoot + unabbreviated(u, n) + ending,
    view: VIEWS.length && k !== "guide" ? "Reference" : "",
  };
}

/**
 * An enum's value, as a member of the enum or as a constant named after it.
 * @param {SearchRecord} record
 * @param {string} value
 */
function valueInLanguage(record, value) {
  for (const [spelling, { language, name }] of spellingsOf(record).entries()) {
    if (language !== searchedLanguage()) continue;
    const member = membersOf(record, spelling).find((found) => normalised(found) === normalised(value));
    if (member && !member.includes("\n")) return inSymbol(record, spelling, [member]);
    if (normalised(name) === normalised(record.n + value)) return inSymbol(record, spelling, []);
  }
  return atPlace(record, record.l?.[searchedLanguage()]);
}

/**
 * A tree's field as a property of the types that an SDK makes of its item.
 * @param {IndexReader} reader
 * @param {Step[]} steps
 * @returns {Promise<Destination | undefined | null>} Null if the budget is spent.
 */
async function treeFieldInLanguage(reader, steps) {
  let holder = steps[0].record;
  for (const [index, { name }] of steps.entries()) {
    const member = holder.c?.find(([own]) => own === name);
    if (index === steps.length - 1) return atPlace(holder, member?.[3][searchedLanguage()]);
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
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const path = steps.map(({ name }) => encodeURIComponent(name));
  if (!first.member || !last.member) return inReference(first.record, `#${path.join(".")}`);
  // Where types have no pages, a path's fields are on the page of the item that it starts at.
  const isInside = !first.record.u?.includes("#") && first.member[1] && last.record.u?.includes("#");
  if (isInside && steps.slice(0, -1).every(({ member }) => member?.[5]))
    return inReference(
      first.record,
      [unabbreviated(first.member[1], first.name), ...path.slice(1)].join("."),
    );
  return { ...inReference(last.record, unabbreviated(last.member[1], last.name)), symbol: last.record.n };
}

/**
 * @param {IndexReader} reader
 * @param {string[]} start
 * @param {Step[]} steps
 * @returns {Promise<Omit<Hit, "view"> & Destination | null>}
 */
async function fieldHit(reader, start, steps) {
  const { record, name, member, text = 0 } = steps[steps.length - 1];
  const language = searchedLanguage();
  let found = atPlace(record, member?.[3][language]);
  if (record.k === "enum" && language >= 0) found = valueInLanguage(record, name);
  if (record.t && record.l?.[language]?.length) {
    const inTypes = await treeFieldInLanguage(reader, steps);
    if (inTypes === null) return null;
    found = inTypes;
  }
  found ??= fieldInReference(steps);
  const kinds = /** @type {Record<string, string>} */ ({ enum: "value", guide: "section" });
  const names = [...start, ...steps.slice(0, -1).map((step) => step.name), found.spelled ?? name];
  return {
    ...found,
    name: names.join(record.k === "guide" ? " › " : "."),
    kind: record.t ? "field" : (kinds[record.k] ?? "property"),
    summary: member ? member[2] : await reader.summary(record, text),
    detail: found.symbol && found.symbol !== start[0] ? `in ${found.symbol}` : "",
  };
}

/**
 * @param {IndexReader} reader
 * @param {Match} match
 * @returns {Promise<Hit | null>} Null if the budget is spent.
 */
async function hitOf(reader, { record, start, steps, spelling, member }) {
  const detail = [record.p, record.m].filter((part) => part && part !== ".").join(" / ");
  if (start && steps) {
    const hit = await fieldHit(reader, start, steps);
    return hit && { ...hit, detail: [hit.detail, detail].filter(Boolean).join(" · "), isMember: true };
  }
  const item = { name: record.n, kind: record.k, summary: record.s, detail };
  if (spelling === undefined) {
    const elsewhere = record.u
      ? inReference(record)
      : record.l?.map((place) => atPlace(record, place)).find(Boolean);
    const found = atPlace(record, record.l?.[searchedLanguage()]) ?? elsewhere;
    return found ? { ...item, ...found } : null;
  }
  const found = inSymbol(record, spelling, member?.split("\n", 1) ?? []);
  if (member === undefined) return { ...item, ...found, name: found.symbol ?? "" };
  const property = record.c?.find(([name]) => normalised(name) === normalised(member));
  return {
    ...found,
    name: `${found.symbol}.${member.replace("\n", ".")}`,
    kind: property ? (record.k === "enum" ? "value" : "property") : "member",
    summary: property?.[2],
    detail,
    isMember: true,
  };
}
