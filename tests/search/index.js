// Runs a built site's search in Node, as its pages would in a browser.

import fs from "node:fs";
import path from "node:path";

import { search } from "../../themes/scripts/search/search.js";
import { Standpoint } from "../../themes/scripts/search/standpoint.js";

/**
 * Returns a function that gives the results of a query, with the bytes that it needed. `view` is the
 * reader's, and `page` the address in Reference that they search from.
 */
export function searcher(site) {
  const read = (file) => fs.readFileSync(path.join(site, file), "utf8");
  const script = fs.readdirSync(path.join(site, "_assets")).find((file) => file.endsWith(".js"));
  const constants = {};
  for (const [, name, json] of read(`_assets/${script}`).matchAll(/^const (VIEWS|LISTS) = (.*);$/gm))
    constants[name] = JSON.parse(json);
  const loaded = new Map();

  return async (query, { view, page = "", rounds = 1 } = {}) => {
    Object.assign(globalThis, constants);
    const asked = new Set();
    const loadFile = async (file) => {
      if (!loaded.has(file)) {
        const text = read(`_search/${file}`);
        loaded.set(file, [JSON.parse(text.trim().slice("provdoc(".length, -1)), Buffer.byteLength(text)]);
      }
      asked.add(file);
      return loaded.get(file)[0];
    };
    const language = constants.VIEWS.findIndex(({ id }) => id === view);
    const results = await search(loadFile, query, new Standpoint(language, page.split("/")[0], page), rounds);
    return { ...results, bytes: [...asked].reduce((sum, file) => sum + loaded.get(file)[1], 0) };
  };
}
