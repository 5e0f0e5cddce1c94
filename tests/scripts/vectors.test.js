// What Rust and the scripts both compute. `cargo test` runs the same vectors.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { listedPassages } from "../../themes/scripts/search/passage-ranking.js";
import { normalised, wordStarts, wordsOfText } from "../../themes/scripts/search/words.js";
import { expand } from "../../themes/scripts/site/abbreviations.js";
import { partOfPage, unpackSpellings } from "../../themes/scripts/views/table.js";

const vectors = (name) => JSON.parse(fs.readFileSync(new URL(`../vectors/${name}.json`, import.meta.url)));

test("names have the words that the index has", () => {
  for (const [name, words] of vectors("words")) {
    const key = normalised(name);
    const cut = wordStarts(name).map((start, index, starts) => key.slice(start, starts[index + 1]));
    assert.deepEqual([key, cut], [words.join(""), words]);
  }
});

test("texts have the words that the index has", () => {
  for (const [text, words] of vectors("text-words")) {
    const keys = wordsOfText(text).map(({ key }) => key);
    assert.deepEqual(keys, words);
  }
});

test("a list's steps give the passages that were put into it", () => {
  for (const [runs, steps] of vectors("passage-lists")) {
    const numbers = runs.flatMap(([start, end]) => Array.from({ length: end - start }, (_, n) => start + n));
    assert.deepEqual(listedPassages(steps), [...new Set(numbers)]);
  }
});

test("abbreviations expand to what was abbreviated", () => {
  for (const [text, name, abbreviated] of vectors("abbreviations"))
    assert.equal(expand(abbreviated, name), text);
});

test("a member's packed names unpack", () => {
  for (const [spellings, packed] of vectors("spellings"))
    assert.deepEqual(unpackSpellings(packed), spellings);
});

test("a page is looked for in the part of the table that has it", () => {
  for (const [file, parts, part] of vectors("table-parts")) assert.equal(partOfPage(file, parts), part);
});
