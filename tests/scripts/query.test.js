// How a query fits names, and how Jump to orders them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { OWN_MEMBER_COST, SYMBOL_COSTS, rankTargets } from "../../themes/scripts/search/jump.js";
import { Query, termsOf } from "../../themes/scripts/search/query.js";

const cost = (text, ...names) => new Query(termsOf(text)).cost(...names);

test("a query's terms leave out indexes and arguments", () => {
  const keys = (text) => termsOf(text).map(({ key, after }) => `${after} ${key}`);
  assert.deepEqual(keys("spec.rules[0].max_age x"), [
    "space spec",
    "dot rules",
    "dot max",
    "joint age",
    "space x",
  ]);
  assert.deepEqual(keys("getImage(args)"), ["space getimage"]);
  assert.deepEqual(keys("Bucket."), ["space bucket", "dot "]);
});

test("a whole name fits best, then its start, its end and its middle", () => {
  const names = ["BigKeyRing", "SshKey", "KeyRing", "Key"];
  const ordered = names.toSorted((a, b) => cost("key", a) - cost("key", b));
  assert.deepEqual(ordered, ["Key", "KeyRing", "SshKey", "BigKeyRing"]);
  assert.equal(cost("ssh_key", "SshKey"), 0);
  assert.equal(cost("key", "Monkey"), Infinity);
});

test("a path fits names in their order", () => {
  assert.equal(cost("spec.size", "spec", "size"), 0);
  assert.equal(cost("spec.size", "size", "spec"), Infinity);
});

test("Jump to offers the page's members first, then symbols by their rank", () => {
  const targets = [
    { name: "Gate", cost: SYMBOL_COSTS[0] },
    { name: "SiloRoof", cost: SYMBOL_COSTS[1] },
    { name: "SiloGate", cost: SYMBOL_COSTS[0] },
    { name: "siloName", cost: OWN_MEMBER_COST },
  ];
  const names = rankTargets(targets, "silo").map(({ name }) => name);
  assert.deepEqual(names, ["siloName", "SiloGate", "SiloRoof"]);
});
