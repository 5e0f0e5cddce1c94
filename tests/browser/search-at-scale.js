// Search on a site of real providers and CRDs: `node tests/browser/search-at-scale.js SOURCE…`.
// A source that ends in `.json` is a Pulumi schema. With SITE=folder, that site of them is used, and
// SEED=number gives other samples.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { kindFields, oddQueries, pathWriter, pulumiFields, sample, seededRandom } from "./search-samples.js";
import { browse, build, fromDisk, provdoc } from "./support.js";

const MAX_QUERY_BYTES = 200_000;
const SCRIPTED_SAMPLES = 40;
const SEED = Number(process.env.SEED ?? 1);
const VIEWS = ["reference", "go", "kotlin", "python", "typescript", "csharp", "java"];

const sources = process.argv.slice(2).map((file) => path.resolve(file));
const schemas = sources.filter((file) => file.endsWith(".json"));
const site = process.env.SITE ?? build(...sources, "--pages", "type");
const root = fromDisk(site);
const [ofPulumi, ofKinds] = [schemas.flatMap(pulumiFields), kindFields(site)];
const fields = [...ofPulumi, ...ofKinds];

/** The names in a language's listings, but for the `pulumi.Input` that Go's interfaces embed, which has no anchor. */
function symbolsOf(lang) {
  const rows = schemas.flatMap((file) => provdoc("api", "--lang", lang, file).split("\n"));
  return rows.filter((row) => row && !row.includes("\tpulumi.Input\t")).map((row) => row.split("\t")[1]);
}

const idsByFile = new Map();

/** Whether a hit's page has its anchor before any script has run. */
function isInMarkup(href) {
  const file = fileURLToPath(href);
  if (!idsByFile.has(file)) {
    const ids = fs.readFileSync(file, "utf8").matchAll(/ id="([^"]*)"/g);
    idsByFile.set(file, new Set(["", ...Array.from(ids, ([, id]) => id)]));
  }
  return idsByFile.get(file).has(decodeURIComponent(new URL(href).hash.slice(1)));
}

/**
 * Runs in the browser before the page's own script. A new page for each query would take ten times
 * as long, so this notes the files that a query asks the page's cache for, besides those that it loads.
 */
function watchScripts() {
  const isIndex = (url) => typeof url === "string" && url.includes("/_search/");
  Object.assign(window, { asked: new Set(), loaded: new Set() });
  const { get } = Map.prototype;
  Map.prototype.get = function (key) {
    if (isIndex(key) && key.endsWith(".js")) window.asked.add(key);
    return get.call(this, key);
  };
  new MutationObserver((changes) => {
    for (const { src } of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (isIndex(src)) window.loaded.add(src);
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the browser: types a query, and returns its hits and the files that it needs. */
async function type(query) {
  const [input, list] = [".finder input", ".hits"].map((selector) => document.querySelector(selector));
  for (const noted of [window.asked, window.loaded]) noted.clear();
  list.style.display = "none";
  input.value = query;
  input.dispatchEvent(new Event("input"));
  await new Promise((done) => {
    const watcher = new MutationObserver(() => list.hasAttribute("aria-busy") || done(watcher.disconnect()));
    watcher.observe(list, { attributes: true });
  });
  const hits = [...list.children].map((hit) => ({
    name: hit.querySelector("strong").textContent,
    detail: hit.querySelector("small").textContent,
    href: hit.href,
  }));
  return { hits, asked: [...window.asked], loaded: [...window.loaded] };
}

/** Holds each query to the limit of bytes, and every hit to its anchor. `fault` says what else is wrong. */
async function ask(t, queries, fault) {
  const [faults, scripted] = [[], new Set()];
  let [most, total] = [0, 0];
  await browse(root, async ({ page, open }) => {
    await page.addInitScript(watchScripts);
    await open("search.html");
    for (const chosen of new Set(queries.map(({ view = "reference" }) => view))) {
      await page.evaluate((view) => localStorage.setItem("provdoc-view", view), chosen);
      await open("search.html");
      for (const sampled of queries.filter(({ view = "reference" }) => view === chosen)) {
        const { hits, asked, loaded } = await page.evaluate(type, sampled.query);
        assert.ok(asked.length && loaded.every((url) => asked.includes(url)), "the cache is watched");
        const bytes = asked.reduce((sum, url) => sum + fs.statSync(fileURLToPath(url)).size, 0);
        const wrong = bytes > MAX_QUERY_BYTES ? `needs ${bytes} bytes` : fault(sampled, hits);
        if (wrong) faults.push(`${sampled.query}: ${wrong}`);
        for (const { href } of hits) if (!isInMarkup(href)) scripted.add(href);
        [most, total] = [Math.max(most, bytes), total + hits.length];
      }
    }
    // Nested types, repeated branches and headings get their anchors from script. In order, a page is loaded once.
    for (const href of sample([...scripted], SCRIPTED_SAMPLES, seededRandom(SEED)).sort()) {
      await page.goto(href);
      const hasAnchor = () => document.getElementById(decodeURIComponent(location.hash.slice(1))) !== null;
      const limits = { timeout: 20_000, polling: 20 };
      await page.waitForFunction(hasAnchor, null, limits).catch(() => faults.push(`no ${href}`));
    }
  });
  const anchored = `${total} hits (${scripted.size} anchored by script)`;
  t.diagnostic(`${queries.length} queries, ${anchored}, ${most} bytes at most`);
  assert.deepEqual(faults, []);
  assert.ok(total > 0);
}

const firstOf = (hits) =>
  hits
    .slice(0, 3)
    .map(({ name }) => name)
    .join(", ") || "nothing";

test("500 paths find their fields among the first three hits", (t) => {
  const random = seededRandom(SEED);
  const fromKinds = sample(ofKinds, ofPulumi.length ? 250 : 500, random);
  const chosen = [...fromKinds, ...sample(ofPulumi, 500 - fromKinds.length, random)];
  assert.equal(chosen.length, 500);
  const write = pathWriter(fields, random);
  const queries = chosen.map((field) => ({ query: write(field), field }));
  return ask(t, queries, ({ field }, hits) => {
    const addresses = hits.slice(0, 3).map(({ href }) => decodeURIComponent(href.slice(root.length)));
    return addresses.some(field.isAt) ? undefined : `${firstOf(hits)}, and not ${field.place}`;
  });
});

test("100 resources' names find them first", (t) => {
  const names = schemas.flatMap((file) =>
    Object.keys(JSON.parse(fs.readFileSync(file, "utf8")).resources ?? {}),
  );
  const queries = sample(names, 100, seededRandom(SEED + 1)).map((token) => ({
    query: token.split(":").at(-1),
  }));
  return ask(t, queries, ({ query }, hits) =>
    hits[0]?.name === query && /^(resource|component|kind)/.test(hits[0].detail) ? undefined : firstOf(hits),
  );
});

const symbols = VIEWS.slice(1).flatMap((lang) => sample(symbolsOf(lang), 20, seededRandom(SEED + 2)));

test("120 symbols pasted from the languages' listings are found", (t) => {
  const letters = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const queries = symbols.map((query) => ({ query }));
  return ask(t, queries, ({ query }, hits) =>
    hits.some(({ name }) => letters(name) === letters(query)) ? undefined : firstOf(hits),
  );
});

test("280 short, partial and senseless queries have only real hits, in every view", (t) => {
  const common = [..."acegprst", "get", "id", "name", "args", "spec", "Provider.id", "repository name"];
  const odd = oddQueries(fields, symbols, 280 - common.length, seededRandom(SEED + 3));
  const queries = [...common, ...odd].map((query, index) => ({ query, view: VIEWS[index % VIEWS.length] }));
  return ask(t, queries, ({ query }, hits) =>
    common.includes(query) && !hits.length ? "nothing" : undefined,
  );
});
