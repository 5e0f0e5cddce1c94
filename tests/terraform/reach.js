// node tests/terraform/reach.js SITE SCHEMA
// Walks a schema, and finds each attribute and block on its item's page as a reader would: down the
// tree, and along each link that says "the same as".

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { fields, readProvider } from "./schemas.js";

const [site, schema] = process.argv.slice(2);
const { name, blocks } = readProvider(schema);

/** For each field on a page, the path under which those inside it are shown. */
function shownFields(html) {
  const shown = new Map();
  for (const field of html.split('<div class="property" id="').slice(1)) {
    const id = field.slice(0, field.indexOf('"'));
    shown.set(id, /<p class="same">[^<]*<a href="[^"#]*#([^"]+)"/.exec(field)?.[1] ?? id);
  }
  return shown;
}

let [reached, written] = [0, 0];
for (const [stem, block] of blocks) {
  const shown = shownFields(fs.readFileSync(path.join(site, name, "reference", `${stem}.html`), "utf8"));
  const walk = (holder, prefix) => {
    for (const [field, inner] of fields(holder)) {
      assert.ok(shown.has(prefix + field), `${stem} lacks ${prefix}${field}`);
      reached += 1;
      walk(inner, `${shown.get(prefix + field)}.`);
    }
  };
  walk(block, "");
  written += shown.size;
}
assert.ok(reached > 0, "the schema has no attribute");
console.log(`${name}: ${reached} attributes and blocks of ${blocks.size} items, shown as ${written}`);
