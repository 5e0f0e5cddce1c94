// A text field over a list of hits, worked by keyboard. Search and Jump to both use it.

import { termsOf } from "../search/query.js";
import { unlessLoadFails } from "../site/load.js";
import { all, button, element, kindMark } from "../ui/elements.js";

/** @import { Hit } from "../search/hits.js" */
/** @import { Results } from "../search/search.js" */

/** @param {string} text A part of a path, which may then wrap after each dot. */
const afterDots = (text) =>
  text.split(/(?<=\.)/).flatMap((part) => [part, part.endsWith(".") ? element("wbr") : ""]);

/**
 * A name with the query's words marked in it.
 * @param {string} text
 * @param {string} query
 */
function withMatchMarked(text, query) {
  const keys = termsOf(query).flatMap(({ key }) => (key ? [key] : []));
  if (!keys.length) return [text];
  const patterns = keys.map((key) => [...key].slice(0, 200).join("[_-]?"));
  const words = new RegExp(patterns.sort((a, b) => b.length - a.length).join("|"), "giu");
  /** @type {(string | Node)[]} */
  const parts = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(words)) {
    const isInsideWord = index > end && /^[\p{Ll}\p{Lu}]\p{Ll}/u.test(text.slice(index - 1));
    if (isInsideWord) continue;
    parts.push(...afterDots(text.slice(end, index)), element("mark", {}, word));
    end = index + word.length;
  }
  return [...parts, ...afterDots(text.slice(end))];
}

/**
 * @param {string} passage
 * @param {NonNullable<Hit["marks"]>} marks
 */
function markedPassage(passage, marks) {
  const shown = element("p", { class: "passage" });
  let written = 0;
  for (const [start, end] of marks) {
    if (start < written) continue;
    shown.append(passage.slice(written, start), element("mark", {}, passage.slice(start, end)));
    written = end;
  }
  shown.append(passage.slice(written));
  return shown;
}

/**
 * @param {Hit} hit
 * @param {string} query
 * @param {string} id
 */
function hitRow({ name, kind, href, detail, summary, marks, view, loosened }, query, id) {
  const text = summary && marks ? markedPassage(summary, marks) : summary && element("p", {}, summary);
  return element(
    "a",
    { id, href, role: "option", tabindex: "-1" },
    view ? element("span", { class: "opens", title: `Opens in the ${view} view` }, view) : "",
    element("strong", kindMark(kind), ...withMatchMarked(name, loosened || query)),
    element("small", {}, [kind, detail].filter(Boolean).join(" · ")),
    text ?? "",
  );
}

/**
 * What the line under the hits says.
 * @param {string} query
 * @param {Results | null} results Null if the search failed.
 */
function finderNote(query, results) {
  if (!results) return "The index could not be loaded.";
  if (results.hits.length) return "↑ ↓ to choose, Enter to open";
  if (!query) return "Try a name, a few words, or a path such as Type.field.field.";
  return results.more ? `Nothing has matched “${query}” so far.` : `Nothing matches “${query}”.`;
}

/**
 * What the line over the hits says, if some are for another query than was typed.
 * @param {Hit[]} hits
 */
function loosenedNote(hits) {
  const loosened = hits.find((hit) => hit.loosened)?.loosened;
  if (!loosened) return "";
  return `${hits.every((hit) => hit.loosened) ? "Showing" : "Also showing"} results for “${loosened}”.`;
}

/** A search that takes longer than this takes the last query's hits away, and says that it is under way. */
const PATIENCE_MILLISECONDS = 120;

let finderCount = 0;

/**
 * @param {string} label
 * @param {(query: string, rounds: number) => Promise<Results>} find Each further round finds more.
 * @param {string} [firstQuery]
 */
export function finder(label, find, firstQuery = "") {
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
  const loosening = element("p", { class: "loosened", "aria-live": "polite" });
  let selected = 0;
  let rounds = 1;
  let latest = 0;
  let failed = false;
  let waiting = 0;
  const goOn = () => {
    input.focus();
    pending = update(failed ? rounds : rounds + 1);
  };
  const more = button({ hidden: true }, goOn);

  /** @param {number} index */
  function select(index) {
    list.children[selected]?.setAttribute("aria-selected", "false");
    selected = (index + list.children.length) % list.children.length || 0;
    list.children[selected]?.setAttribute("aria-selected", "true");
    if (list.children.length) input.setAttribute("aria-activedescendant", `${id}-${selected}`);
    else input.removeAttribute("aria-activedescendant");
  }

  /**
   * @param {Hit[]} hits
   * @param {string} query
   */
  function showHits(hits, query) {
    list.replaceChildren(...hits.map((hit, index) => hitRow(hit, query, `${id}-${index}`)));
    list.hidden = !hits.length;
    loosening.textContent = loosenedNote(hits);
    input.setAttribute("aria-expanded", String(!list.hidden));
  }

  /** @param {number} wanted */
  function showWaiting(wanted) {
    waiting = 0;
    note.textContent = "Searching…";
    more.hidden = true;
    if (wanted > 1) return;
    showHits([], "");
    select(0);
  }

  /** @param {number} wanted */
  async function update(wanted) {
    const query = input.value.trim();
    const turn = ++latest;
    list.setAttribute("aria-busy", "true");
    waiting ||= setTimeout(() => showWaiting(wanted), PATIENCE_MILLISECONDS);
    const results = await unlessLoadFails(find(query, wanted));
    if (turn !== latest) return;
    clearTimeout(waiting);
    waiting = 0;
    rounds = wanted;
    failed = !results;
    showHits(results?.hits ?? [], query);
    list.removeAttribute("aria-busy");
    more.hidden = results?.more === false;
    more.textContent = failed ? "Try again" : list.hidden ? "Look further" : "More results";
    note.textContent = finderNote(query, results);
    select(wanted > 1 ? selected : 0);
    if (wanted === 1) list.scrollTop = 0;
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
      if (failed) goOn();
      else all("a", list)[selected]?.click();
    }
  });
  return {
    input,
    box: element("div", { class: "finder" }, input, loosening, list, element("footer", {}, note, more)),
  };
}
