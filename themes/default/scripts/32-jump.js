// Jump to: what is on this page, and the symbols of its package or module.

const JUMP_HITS = 60;

/** @returns {Promise<Hit[]>} */
async function jumpTargets() {
  const anchored = all("main :is(h3, h4, .row, .property, pre span, .declaration > div, .moved a)[id]").map(
    (found) => {
      const [, side, property] = (page.view === "reference" && /^(\w+)-(.*)/s.exec(found.id)) || [];
      const kind =
        side ??
        /^(type|func)\b/.exec(found.matches("h3, h4") ? (found.textContent ?? "") : "")?.[1] ??
        "member";
      return { name: property ?? found.id, kind, href: `#${encodeURIComponent(found.id)}` };
    },
  );
  const names = new Set(anchored.map(({ name }) => name));
  const symbols = page.depth ? await loadSymbols(folderAt(page.depth)) : [];
  const byName = (/** @type {Hit} */ a, /** @type {Hit} */ b) =>
    a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1;
  return [...anchored.sort(byName), ...symbols.filter(({ name }) => !names.has(name))];
}

function openJump() {
  const targets = jumpTargets().then((hits) => hits.map((hit) => ({ hit, key: normalised(hit.name) })));
  /** @type {(query: string, rounds: number) => Promise<Found>} */
  const find = async (query, rounds) => {
    const wanted = normalised(query);
    const rank = (/** @type {string} */ key) => (key === wanted ? 0 : key.startsWith(wanted) ? 1 : 2);
    const matches = (await targets)
      .filter(({ key }) => key.includes(wanted))
      .sort((a, b) => rank(a.key) - rank(b.key));
    return {
      hits: matches.slice(0, rounds * JUMP_HITS).map(({ hit }) => hit),
      more: matches.length > rounds * JUMP_HITS,
    };
  };
  showDialog("Jump to", finder("Jump to", find).box);
}
