// How a query fits names, and how Jump to orders them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { OWN_MEMBER_COST, SYMBOL_COSTS, rankTargets } from "../../themes/scripts/search/jump.js";
import { Query, termsOf } from "../../themes/scripts/search/query.js";
import { unwrapped } from "../../themes/scripts/search/printed.js";
import { isOneSlipFrom, singularsOf, stemOfWord } from "../../themes/scripts/search/word-forms.js";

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

test("Jump to offers a whole name before a part of one on the page", () => {
  const targets = [
    { name: "tags", cost: OWN_MEMBER_COST },
    { name: "Tag", cost: SYMBOL_COSTS[2] + 11 },
  ];
  assert.equal(rankTargets(targets, "tag")[0].name, "Tag");
});

test("the forms of a word share a stem, which each of them starts with", () => {
  for (const forms of [
    "policy policies",
    "ip ips",
    "address addresses",
    "scale scaled scaling",
    "key keys",
  ]) {
    const stems = forms.split(" ").map(stemOfWord);
    assert.equal(new Set(stems).size, 1, `${stems}`);
    assert.ok(forms.split(" ").every((form) => form.startsWith(stems[0])));
  }
  assert.deepEqual(["policies", "patches", "access"].map(singularsOf), [
    ["policy", "policie"],
    ["patche", "patch"],
    [],
  ]);
});

test("one slip is a letter too many, too few, wrong or swapped", () => {
  for (const typed of ["dropplet", "drplet", "droplat", "rdoplet", "dropelt"])
    assert.ok(isOneSlipFrom(typed, "droplet"), typed);
  for (const typed of ["dorpelt", "drop", "triplet"]) assert.ok(!isOneSlipFrom(typed, "droplet"), typed);
  assert.ok(!isOneSlipFrom("part", "port"));
});

test("code gives the name in it, and the kind of item", () => {
  for (const [code, text, kind] of [
    ['resource "aws_vpc" "main" {', "aws_vpc", "resource"],
    ["data.aws_ami.ubuntu[0].tags.Name", "aws_ami.tags.Name", "data source"],
    ['provider::aws::arn_parse("x")', "arn_parse", "function"],
    ["kind: HTTPRoute", "HTTPRoute", "kind"],
    ["type: sea:index:Droplet", "sea:index:Droplet", ""],
    ["data.key", "data.key", ""],
    ["new relic", "new relic", ""],
  ])
    assert.deepEqual(unwrapped(code), { text, kind });
});
