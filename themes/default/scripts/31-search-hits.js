// Turns a query into hits that open in the reader's language.

/** What one round may load. The last batch of records can add to it, and the whole stays under 200 KB. */
const ROUND_BYTES = 130_000;
const ROUND_HITS = 20;

/** A record, with the means to link to its parts. */
class Linker {
  /**
   * @param {SearchRecord} record
   * @param {Directory["views"]} views
   */
  constructor(record, views) {
    this.record = record;
    this.views = views;
    this.language = views.findIndex(([id]) => id === readersView());
    this.where = [record.p, record.m].filter((part) => part && part !== ".").join(" / ");
    this.spellings = record.w.map(([language, folder, short, file]) => {
      const name = short.replace("*", () => record.n);
      return { language, name, href: siteRoot + record.d[folder] + unabbreviated(file, name) };
    });
  }

  /** @param {Place | undefined} place */
  href(place) {
    if (!place) return undefined;
    const [{ language, name, href }, member] = [this.spellings[place[0]], place[1]];
    return member
      ? `${href}#${encodeURIComponent(this.views[language][2] ? `${name}.${member}` : member)}`
      : href;
  }

  /** @returns {Hit} */
  item() {
    const { n, k, s, u, l } = this.record;
    const neutral = u ? siteRoot + unabbreviated(u, n) : undefined;
    const href = this.href(l[this.language]) ?? neutral ?? this.href(l.find(Boolean)) ?? siteRoot;
    return { name: n, kind: k, detail: this.where, summary: s, href };
  }

  /**
   * @param {Member} member
   * @returns {Hit}
   */
  member([name, anchor, summary, places]) {
    const { n, k, u } = this.record;
    const id = anchor.startsWith("value-") ? anchor : anchor.replace("*", () => name);
    // A type that is shown inside another page has its members' anchors under its own.
    const ending = u.includes("#") ? `.${encodeURIComponent(name)}` : `#${encodeURIComponent(id)}`;
    const href = this.href(places[this.language]) ?? siteRoot + unabbreviated(u, n) + ending;
    return {
      name: `${n}.${name}`,
      kind: k === "enum" ? "value" : k === "kind" ? "field" : "property",
      detail: this.where,
      summary,
      href,
    };
  }

  /**
   * A property as the symbol with this spelling has it, unless that language lacks it.
   * @param {number} spelling
   * @param {Member} member
   * @returns {Hit[]}
   */
  memberOf(spelling, [, , summary, places]) {
    const place = places[this.spellings[spelling].language];
    if (!place) return [];
    // What is a parameter in one symbol is a member of that name in the others.
    const name = place[0] === spelling ? place[1] : place[1].slice(place[1].lastIndexOf(".") + 1);
    return [{ ...this.spelling(spelling, name), kind: "property", summary }];
  }

  /**
   * The members whose names hold `key`, the closest first.
   * @param {string} key
   */
  members(key) {
    const distance = (/** @type {Member} */ [name]) => 1000 * normalised(name).indexOf(key) + name.length;
    return this.record.c
      .filter(([name]) => normalised(name).includes(key))
      .sort((a, b) => distance(a) - distance(b));
  }

  /**
   * The index of the spelling that fits `text` best, or -1.
   * @param {string} text
   */
  spellingOf(text) {
    const key = normalised(text);
    const fits = this.spellings.map(({ name, language }, index) => {
      const closeness =
        name === text ? 0 : normalised(name) === key ? 2 : normalised(name).startsWith(key) ? 4 : 9;
      return { index, score: closeness + (language === this.language ? 0 : 1) };
    });
    return fits.filter(({ score }) => score < 9).sort((a, b) => a.score - b.score)[0]?.index ?? -1;
  }

  /**
   * The reader's own spelling, or else each language's that has the same name as this one.
   * @param {number} index
   */
  spellingsLike(index) {
    const { name, language } = this.spellings[index];
    if (language === this.language) return [index];
    return this.spellings.flatMap((other, position) => (other.name === name ? [position] : []));
  }

  /**
   * @param {number} index
   * @param {string} [member]
   * @returns {Hit}
   */
  spelling(index, member = "") {
    const { name, language } = this.spellings[index];
    const detail = `${this.views[language][1]} · ${this.where}`;
    return {
      ...this.item(),
      name: member ? `${name}.${member}` : name,
      detail,
      href: this.href([index, member]) ?? siteRoot,
    };
  }
}

/**
 * @param {IndexReader} reader
 * @param {string} text
 * @param {KeyList[]} lists
 * @param {number} rounds
 */
async function candidatesFor(reader, text, lists, rounds) {
  const key = normalised(text);
  await reader.directory();
  const found = key
    ? await Promise.all(lists.map((list) => reader.lookUp(list, key, rounds * (list === "names" ? 2 : 1))))
    : [];
  const seen = new Set();
  return found
    .flat()
    .sort((a, b) => a.rank - b.rank || a.length - b.length || a.record - b.record)
    .filter(({ list, record }) => {
      const identity = list === "members" ? -1 - record : record;
      return !seen.has(identity) && seen.add(identity);
    });
}

/**
 * Reads the candidates' records, best first, until there are enough hits or the round's bytes are spent.
 * @param {IndexReader} reader
 * @param {Candidate[]} candidates
 * @param {number} rounds
 * @param {(linker: Linker, candidate: Candidate) => Hit[]} hitsOf
 */
async function collect(reader, candidates, rounds, hitsOf) {
  const { views } = await reader.directory();
  /** @type {Hit[]} */
  const hits = [];
  let next = 0;
  while (
    next < candidates.length &&
    hits.length < rounds * ROUND_HITS &&
    (next === 0 || reader.bytes < rounds * ROUND_BYTES)
  ) {
    const batch = candidates.slice(next, (next += 3));
    const records = await Promise.all(batch.map(({ record }) => reader.record(record)));
    hits.push(
      ...records.flatMap((record, index) => (record ? hitsOf(new Linker(record, views), batch[index]) : [])),
    );
  }
  reader.cutShort ||= next < candidates.length;
  return hits;
}

/**
 * @param {string} text
 * @returns {(linker: Linker, candidate: Candidate) => Hit[]}
 */
function hitsNamed(text) {
  return (linker, { list }) => {
    if (list === "members")
      return linker
        .members(normalised(text))
        .slice(0, 2)
        .map((member) => linker.member(member));
    const spelling = list === "spellings" ? linker.spellingOf(text) : -1;
    return [spelling < 0 ? linker.item() : linker.spelling(spelling)];
  };
}

/**
 * `Type.member`. What an SDK adds to a type, such as `ToXOutput`, is not indexed, and is reached by its anchor.
 * @param {string} owner
 * @param {string} member
 * @returns {(linker: Linker, candidate: Candidate) => Hit[]}
 */
function hitsWithin(owner, member) {
  return (linker, { list }) => {
    const spelling = linker.spellingOf(owner);
    const members = linker.members(normalised(member));
    const isKnown = members.length > 0 && normalised(members[0][0]) === normalised(member);
    const isPasted = linker.spellings[spelling]?.name === owner && member !== "";
    if (list === "names" && (isKnown || members.length || !isPasted))
      return members.map((found) => linker.member(found));
    if (spelling < 0) return [];
    // Several languages may spell the owner alike, and the member's own spelling then ranks their hits.
    const alike = linker.spellingsLike(spelling);
    if (isKnown || (members.length && !isPasted)) {
      return members.flatMap((found) => alike.flatMap((index) => linker.memberOf(index, found)));
    }
    return alike.map((index) => ({ ...linker.spelling(index, member), kind: "member" }));
  };
}

/**
 * @param {string} query
 * @param {number} rounds
 * @returns {Promise<Found>}
 */
async function search(query, rounds) {
  if (!normalised(query)) return { hits: [], more: false };
  const reader = new IndexReader();
  const parts = query.replace(/\(.*/s, "").split(/[\s.:#/]+/);
  const last = parts.at(-1) ?? "";
  const exactFirst = (/** @type {Hit[]} */ hits, /** @type {string} */ text) =>
    hits.sort((a, b) => Number(b.name === text) - Number(a.name === text));

  /** @type {Hit[]} */
  let hits = [];
  const isDotted = /\.[^.\s/]*$/.test(query) && parts.length > 1;
  const within = async () => {
    const [outer, owner] = [parts.at(-3), parts[parts.length - 2]];
    // The owner may be a nested type: one that is indexed, or a mere member of `outer`.
    const readings = outer
      ? [
          [`${outer}.${owner}`, last],
          [owner, last],
          [outer, owner],
        ]
      : [[owner, last]];
    for (const [type, member] of readings) {
      const owners = (await candidatesFor(reader, type, ["names", "spellings"], 1)).filter(
        ({ exact }) => exact,
      );
      const found = await collect(reader, owners, rounds, hitsWithin(type, member));
      if (found.length) return found;
    }
    return [];
  };
  // A field of a kind, by a path that may start with the kind.
  const byPath = async () => {
    const kind = /^[A-Z]/.test(query) ? `${parts[0]}.` : "";
    const path = query.slice(kind.length);
    const fields = await candidatesFor(reader, path, ["members"], rounds);
    return collect(reader, fields, rounds, (linker, found) =>
      linker.record.k === "kind" && [`${linker.record.n}.`, ""].includes(kind)
        ? hitsNamed(path)(linker, found)
        : [],
    );
  };
  if (/^([A-Z]\w*\.)?(spec|status)\./.test(query)) hits = await byPath();
  if (isDotted && !hits.length) hits = exactFirst(await within(), query);
  if (!hits.length) {
    const whole = await candidatesFor(reader, query, ["names", "spellings", "members"], rounds);
    hits = exactFirst(await collect(reader, whole, rounds, hitsNamed(query)), query);
  }
  if (!hits.length && !isDotted && parts.length > 1) hits = await within();
  if (!hits.length && parts.length > 1) {
    // What stands before the last word names a package or a module.
    const found = await collect(
      reader,
      await candidatesFor(reader, last, ["names", "spellings"], rounds),
      rounds,
      hitsNamed(last),
    );
    const fit = (/** @type {Hit} */ hit) =>
      parts.filter((part) => normalised(hit.detail ?? "").includes(normalised(part))).length;
    hits = exactFirst(found, last).sort((a, b) => fit(b) - fit(a));
  }
  return { hits, more: reader.cutShort && hits.length > 0 };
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
