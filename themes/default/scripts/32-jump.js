// Jump to: what is on this page, and the symbols of its package or module.

const JUMP_HITS = 60;

/** What a target costs besides its fit: members of the page's own subject first, then the main symbols. */
const JUMP_COSTS = { own: 0, main: 1, type: 5, rest: 9 };

/** @typedef {Hit & { cost: number }} JumpTarget */

/** @param {Listed} symbol */
function jumpCost({ supporting, group }) {
  if (supporting || group === "Other") return JUMP_COSTS.rest;
  return group === "Types" ? JUMP_COSTS.type : JUMP_COSTS.main;
}

/**
 * What an anchor stands for, by the markup that the default templates put around it.
 * @param {HTMLElement} found
 */
function anchorKind(found) {
  const text = found.textContent ?? "";
  if (found.matches("pre span")) {
    if (!found.id.includes(".")) return "const";
    return /^\s*\w+\(/.test(text) ? "method" : "field";
  }
  if (found.matches(".declarations :is(h3, h4)"))
    return /^func \(/.test(text) ? "method" : text.split(" ")[0];
  if (found.matches("h2, h3, h4")) return "section";
  if (found.matches(".parameter")) return "parameter";
  if (found.matches(".property")) return "field";
  // A table's heading is in the plural.
  const table = found.matches(".row") && found.closest("section")?.querySelector("h2")?.textContent;
  return table
    ? table
        .toLowerCase()
        .replace(/ies$/, "y")
        .replace(/(?<=ss|as)es$|s$/, "")
    : "member";
}

/**
 * @param {HTMLElement} found
 * @returns {Hit}
 */
function anchorHit(found) {
  const [href, kind] = [`#${encodeURIComponent(found.id)}`, anchorKind(found)];
  if (kind === "section") return { name: found.textContent?.trim() ?? "", kind, href };
  const sides = /^(input|output|state|list|field|value|config)-(.*)/s;
  const [, side, name] = (page.view === "reference" && sides.exec(found.id)) || [];
  return { name: name ?? found.id, kind: side ?? kind, href };
}

/** @returns {Promise<JumpTarget[]>} */
async function jumpTargets() {
  const symbols = page.depth ? await loadSymbolsOrFail(folderAt(page.depth)) : [];
  const byName = new Map(symbols.toReversed().map((symbol) => [symbol.name, symbol]));
  const isListing = /^(index|summary)(~\d+)?\.html$/.test(segments.slice(page.depth).join("/"));
  const isPackage = isListing && languageView !== undefined;
  /** @type {JumpTarget[]} */
  const targets = [];
  const anchors = "main :is(h2, h3, h4, .row, .property, pre span, .declaration > div, .moved a)[id]";
  for (const hit of all(anchors).map(anchorHit)) {
    // Only a package's page has rows for its symbols. Elsewhere a member may be named like one.
    const symbol = isPackage || languageView?.qualifiesAnchors ? byName.get(hit.name) : undefined;
    const cost = symbol ? jumpCost(symbol) : isPackage ? JUMP_COSTS.rest : JUMP_COSTS.own;
    targets.push({ ...hit, kind: symbol?.kind ?? hit.kind, cost });
    if (symbol) byName.delete(symbol.name);
  }
  const elsewhere = symbols.filter(({ name }) => byName.has(name));
  // Even a part of a name on this page goes before a whole one on another.
  const away = isListing ? 1 : PARTIAL + 1;
  return [...targets, ...elsewhere.map((symbol) => ({ ...symbol, cost: jumpCost(symbol) + away }))];
}

/**
 * A member fits by its own name or after its owner's, and at worst any part of a name does.
 * @param {Query} query
 * @param {JumpTarget} target
 */
function jumpFit(query, { name, cost }) {
  if (!query.terms.length) return cost;
  if (!query.terms.every(({ key }) => normalised(name).includes(key))) return Infinity;
  const dot = name.lastIndexOf(".");
  const [owner, own] = [name.slice(0, dot + 1), name.slice(dot + 1)];
  // On a package's page, a symbol whose name has the word beats the many members of that name.
  const alone = query.cost(own) + (owner && cost > JUMP_COSTS.own ? PARTIAL : 0);
  const whole = query.cost(name);
  const inside = whole < PARTIAL ? whole : whole + (owner ? PARTIAL : 0);
  const fit = Math.min(alone, inside, owner ? query.cost(owner, own) : Infinity, 3 * PARTIAL);
  // How well a part fits matters less than how short the name is.
  return (
    cost +
    (fit < PARTIAL ? fit : PARTIAL * Math.floor(fit / PARTIAL) + (fit % PARTIAL) / 20 + name.length / 20)
  );
}

function openJump() {
  /** @type {JumpTarget[] | undefined} */
  let targets;
  /** @type {(text: string, rounds: number) => Promise<Found>} */
  const find = async (text, rounds) => {
    targets ??= await jumpTargets();
    const query = new Query(termsOf(text));
    const matches = targets
      .map((hit) => ({ hit, cost: jumpFit(query, hit) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost || (text ? a.hit.name.length - b.hit.name.length : 0));
    return {
      hits: matches.slice(0, rounds * JUMP_HITS).map(({ hit }) => hit),
      more: matches.length > rounds * JUMP_HITS,
    };
  };
  showDialog("Jump to", finder("Jump to", find).box);
}
