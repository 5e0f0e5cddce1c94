// How often the queries in `queries.tsv` have a right page among their first three hits:
// `node tests/search/readers-queries.js SITE [--pagefind] [--misses HALF]`. `docs/accuracy.md` says what the site is.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

import { searcher } from "./index.js";
import { pagefindSearcher } from "./pagefind.js";

const MAX_QUERY_BYTES = 200_000;
const OWN_PACKAGES = ["aws", "digitalocean"];

const options = { pagefind: { type: "boolean" }, misses: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [site] = positionals;
const lines = fs
  .readFileSync(new URL("queries.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n");
const queries = lines.slice(1).map((line) => line.split("\t"));

/** `pages` are names of files without `.html`, in which `*` stands for any letters. */
function isRight(href, packageName, pages) {
  const file = href.split("#")[0];
  const folder = file.split("/")[0];
  const stem = path.basename(file, ".html").replace(/~.*/, "");
  const fits = (page) => new RegExp(`^${page.replaceAll(".", "\\.").replaceAll("*", "\\w*")}$`).test(stem);
  return (OWN_PACKAGES.includes(folder) ? folder : "crds") === packageName && pages.split(" ").some(fits);
}

const search = values.pagefind ? await pagefindSearcher(site) : searcher(site);
const tallies = { tuning: [0, 0], "held-out": [0, 0] };
let mostBytes = 0;
for (const [half, query, packageName, pages] of queries) {
  const { hits, bytes } = await search(query);
  const first = hits.slice(0, 3);
  const isFound = first.some(({ href }) => isRight(href, packageName, pages));
  tallies[half][0] += Number(isFound);
  tallies[half][1]++;
  mostBytes = Math.max(mostBytes, bytes);
  if (!isFound && half === values.misses)
    console.log(`${query}: ${first.map(({ name }) => name).join(", ") || "nothing"}, and not ${pages}`);
}
for (const [half, [right, all]] of Object.entries(tallies)) console.log(`${half}: ${right} of ${all}`);
console.log(`${mostBytes} bytes at most`);
if (!values.pagefind) {
  assert.ok(mostBytes <= MAX_QUERY_BYTES, "a query loads too much");
  for (const [right, all] of Object.values(tallies)) assert.ok(right >= 0.9 * all, "too few are found");
}
