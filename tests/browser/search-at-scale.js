// Search on a site of real providers: `node tests/browser/search-at-scale.js SCHEMA…`.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { browse, build, find, fromDisk, provdoc } from "./support.js";

const MAX_QUERY_BYTES = 200_000;
const schemas = process.argv.slice(2).map((file) => path.resolve(file));
const root = fromDisk(build(...schemas, "--pages", "type"));

const evenly = (list, count) =>
  list.filter((_, index) => index % Math.max(1, Math.floor(list.length / count)) === 0).slice(0, count);

/** Asks each query on a new page, so that nothing is cached, and returns the most bytes that one loaded. */
async function ask(queries, check) {
  let most = 0;
  await browse(root, async ({ page, open, requests }) => {
    for (const query of queries) {
      requests.length = 0;
      await open("search.html");
      assert.deepEqual(
        requests.filter((url) => url.includes("/_search/")),
        [],
      );
      check(query, await find(page, query));
      const loaded = requests
        .filter((url) => url.includes("/_search/"))
        .map((url) => fs.statSync(fileURLToPath(url)).size);
      const bytes = loaded.reduce((sum, size) => sum + size, 0);
      assert.ok(bytes > 0 && bytes <= MAX_QUERY_BYTES, `${query} loaded ${bytes} bytes`);
      most = Math.max(most, bytes);
    }
  });
  return `${queries.length} queries, at most ${most} bytes`;
}

test("a resource's name finds it first", async (t) => {
  const tokens = schemas.flatMap((file) =>
    Object.keys(JSON.parse(fs.readFileSync(file, "utf8")).resources ?? {}),
  );
  const names = evenly(tokens, 200).map((token) => token.split(":").at(-1));
  assert.equal(names.length, Math.min(200, tokens.length));
  t.diagnostic(
    await ask(names, (name, [first]) => {
      assert.equal(first?.name, name);
      assert.match(first.detail, /^(resource|component)/);
    }),
  );
});

test("short and common queries stay within the limit", async (t) => {
  const queries = [
    ..."acegprst",
    "get",
    "id",
    "name",
    "args",
    "provider",
    "Provider.id",
    "repository name",
    "get.x y",
  ];
  t.diagnostic(await ask(queries, (query, hits) => assert.ok(hits.length > 0 || query === "get.x y", query)));
});

test("a symbol pasted from a listing is found", async (t) => {
  const symbols = (lang) =>
    schemas
      .flatMap((file) => provdoc("api", "--lang", lang, file).split("\n"))
      .filter(Boolean)
      .map((row) => row.split("\t")[1]);
  const pasted = ["go", "kotlin"].flatMap((lang) => evenly(symbols(lang), 100));
  const missed = [];
  const letters = (name) =>
    name
      .toLowerCase()
      .replace(/\.companion\..*/, ".companion")
      .replace(/[^\p{L}\p{N}]/gu, "");
  t.diagnostic(
    await ask(pasted, (symbol, hits) => {
      if (!hits.some(({ name }) => letters(name) === letters(symbol)))
        missed.push(`${symbol}: ${hits[0]?.name}`);
    }),
  );
  assert.deepEqual(missed, []);
});
