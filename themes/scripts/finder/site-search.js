// Search, in a dialog or in the page.

import { search } from "../search/search.js";
import { Standpoint } from "../search/standpoint.js";
import { segmentsOf } from "../site/address.js";
import { loadOrFail } from "../site/load.js";
import {
  changesFile,
  folderAt,
  languageView,
  namesVersion,
  packageFolder,
  page,
  siteRoot,
} from "../site/page.js";
import { remembered } from "../site/storage.js";
import { showDialog } from "../ui/messages.js";
import { referenceAddress } from "../views/current-place.js";
import { finder } from "./finder.js";

/** @import { IndexLoader } from "../search/index-reader.js" */
/** @import { Results } from "../search/search.js" */

const SEARCH_LABEL = "Search names, fields and descriptions";

/** The position in `VIEWS` of the language being read, or outside the views last chosen; else -1. */
function searchedLanguage() {
  const view = languageView?.id ?? (page.view === "reference" ? page.view : remembered("view"));
  return VIEWS.findIndex(({ id }) => id === view);
}

/**
 * Searches the index that this page belongs with. An older version has one of its own.
 * @param {string} text
 * @param {number} rounds
 * @returns {Promise<Results>}
 */
export async function searchSite(text, rounds) {
  const folder = `${namesVersion && !page.missing && !changesFile ? folderAt(1) : siteRoot}_search/`;
  /** @type {IndexLoader} */
  const loadFile = (file) => loadOrFail(folder + file);
  const address = page.view ? segmentsOf(referenceAddress().slice(siteRoot.length)).join("/") : "";
  const standpoint = new Standpoint(searchedLanguage(), packageFolder, address);
  const { hits, more } = await search(loadFile, text, standpoint, rounds);
  return { hits: hits.map((hit) => ({ ...hit, href: siteRoot + hit.href })), more };
}

export function openSearch() {
  const inPage = document.querySelector("#section-search input");
  if (inPage instanceof HTMLElement) inPage.focus();
  else showDialog("Search", finder(SEARCH_LABEL, searchSite).box);
}

/** @param {string} query */
export function embedSearch(query) {
  const holder = document.getElementById("section-search");
  if (!holder) return;
  const { input, box } = finder(SEARCH_LABEL, searchSite, query);
  holder.append(box);
  input.focus();
  if (page.missing) return;
  input.addEventListener("input", () =>
    history.replaceState(null, "", `?q=${encodeURIComponent(input.value)}`),
  );
}
