// How addresses are taken apart.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as address from "../../themes/scripts/site/address.js";

test("an address is the same however a host or a browser writes it", () => {
  for (const written of ["a@1.0/go/", "a%401.0/go/index", "a@1.0/go/index.html?q=a/b#c/d"])
    assert.deepEqual(address.segmentsOf(written), ["a@1.0", "go", "index.html"]);
  assert.deepEqual(address.segmentsOf(""), ["index.html"]);
});

test("a later part is told from a hash and an overload", () => {
  assert.equal(address.firstPartOf("go/index~12.html"), "go/index.html");
  for (const file of ["VPC~12345678.html", "tags~pair.html"]) assert.equal(address.firstPartOf(file), file);
  assert.deepEqual(["summary~2.html", "Silo/index.html"].map(address.isListing), [true, false]);
});

test("a query goes before the anchor", () => {
  assert.equal(address.withQuery("a.html#b", "absent", "c&d"), "a.html?absent=c%26d#b");
  assert.equal(address.withQuery("a.html", "absent", "c"), "a.html?absent=c");
});

test("an address splits into its version, its page and its anchor", () => {
  assert.deepEqual(address.splitAddress("file:///s/a%401/go/T~2.html?q=1#T.a%20b", "file:///s/"), {
    root: "file:///s/a@1/",
    file: "go/T.html",
    anchor: "T.a b",
  });
});

test("a page belongs to the innermost symbol that holds it", () => {
  const symbols = ["Vpc.html", "Vpc~0a1b2c3d.html", "Args/index.html", "Args/Builder/index.html"];
  const listed = symbols.map((href) => ({ href }));
  for (const [page, symbol] of [
    ["Vpc.Get.html", "Vpc.html"],
    ["Vpc~2.html", "Vpc.html"],
    ["Vpc~0a1b2c3d.Get.html", "Vpc~0a1b2c3d.html"],
    ["Args/size.html", "Args/index.html"],
    ["Args/Builder/size~int.html", "Args/Builder/index.html"],
    ["VpcArgs.html", undefined],
  ])
    assert.equal(address.symbolOfPage(listed, page)?.href, symbol, page);
});

test("a missing page is searched for by its name", () => {
  assert.equal(address.nameInAddress(["a", "reference", "resource.Silo~2.html"]), "Silo");
  assert.equal(address.nameInAddress(["a", "kotlin", "-silo-args", "index.html"]), "silo-args");
});
