// A text field over a list of hits, worked by keyboard. Search and Jump to both use it.

/** @typedef {{ name: string, kind: string, href: string, detail?: string, summary?: string }} Hit */
/** @typedef {{ hits: Hit[], more: boolean }} Found */

/**
 * A name without case and word breaks. `src/pages/search/keys.rs` makes keys in the same way.
 * @param {string} text
 */
function normalised(text) {
  const kept = text.match(/[\p{Alphabetic}\p{N}]/gu) ?? [];
  return kept.map((character) => character.toLowerCase()).join("");
}

/**
 * @param {string} text
 * @param {string} query
 */
function withMatchMarked(text, query) {
  const letters = [...normalised(query.split(/[.:#/]/).at(-1) ?? "")].slice(0, 200);
  const match = letters.length ? new RegExp(letters.join("[^\\p{L}\\p{N}]*"), "iu").exec(text) : null;
  if (!match) return [text];
  return [
    text.slice(0, match.index),
    element("mark", {}, match[0]),
    text.slice(match.index + match[0].length),
  ];
}

let finderCount = 0;

/**
 * @param {string} label
 * @param {(query: string, rounds: number) => Promise<Found>} find Each further round finds more.
 * @param {string} [firstQuery]
 */
function finder(label, find, firstQuery = "") {
  const id = `provdoc-hits-${++finderCount}`;
  const list = element("div", {
    id,
    class: "hits",
    role: "listbox",
    "aria-label": "Results",
    tabindex: "0",
    hidden: true,
  });
  const input = element("input", {
    type: "text",
    role: "combobox",
    placeholder: label,
    value: firstQuery,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    autofocus: true,
    "aria-label": label,
    "aria-controls": id,
    "aria-expanded": "false",
  });
  const note = element("span", { role: "status" });
  const more = button({ hidden: true }, () => (pending = update(rounds + 1)), "More results");
  let [selected, rounds, latest] = [0, 1, 0];

  /** @param {number} index */
  function select(index) {
    list.children[selected]?.setAttribute("aria-selected", "false");
    selected = (index + list.children.length) % list.children.length || 0;
    list.children[selected]?.setAttribute("aria-selected", "true");
    if (list.children.length) input.setAttribute("aria-activedescendant", `${id}-${selected}`);
    else input.removeAttribute("aria-activedescendant");
  }

  /** @param {number} wanted */
  async function update(wanted) {
    const [query, turn] = [input.value.trim(), ++latest];
    list.setAttribute("aria-busy", "true");
    const found = await find(query, wanted);
    if (turn !== latest) return;
    rounds = wanted;
    const row = (/** @type {Hit} */ hit, /** @type {number} */ index) =>
      element(
        "a",
        { id: `${id}-${index}`, href: hit.href, role: "option", tabindex: "-1" },
        element("strong", kindMark(hit.kind), ...withMatchMarked(hit.name, query)),
        element("small", {}, [hit.kind, hit.detail].filter(Boolean).join(" · ")),
        hit.summary ? element("p", {}, hit.summary) : "",
      );
    list.replaceChildren(...found.hits.map(row));
    list.hidden = !found.hits.length;
    list.removeAttribute("aria-busy");
    input.setAttribute("aria-expanded", String(!list.hidden));
    more.hidden = !found.more;
    const idle = query ? `Nothing matches “${query}”.` : "Try a name, Type.member or a token.";
    note.textContent = found.hits.length ? "↑ ↓ to choose, Enter to open" : idle;
    select(wanted > 1 ? selected : 0);
  }

  let pending = update(1);
  input.addEventListener("input", () => (pending = update(1)));
  input.addEventListener("keydown", async (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      select(selected + (event.key === "ArrowDown" ? 1 : -1));
      list.children[selected]?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      await pending;
      all("a", list)[selected]?.click();
    }
  });
  return { input, box: element("div", { class: "finder" }, input, list, element("footer", {}, note, more)) };
}
