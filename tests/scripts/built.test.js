// The modules that need no DOM, against a site that the binary in $PROVDOC has built.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { memberOfFile } from "../../themes/scripts/site/address.js";
import { addressOfPlace, placeAt, unpackItems } from "../../themes/scripts/views/table.js";
import { KOTLIN, SILO, farm } from "../browser/farm.js";
import { searcher } from "../search/index.js";

const binary = path.resolve(import.meta.dirname, "../..", process.env.PROVDOC ?? "target/release/provdoc");
const project = fs.mkdtempSync(path.join(os.tmpdir(), "provdoc-scripts-"));
after(() => fs.rmSync(project, { recursive: true }));
fs.writeFileSync(path.join(project, "farm.json"), JSON.stringify(farm("2.0.0")));
const flags = ["--lang", "go,python,kotlin", "--pages", "overload", "-o", "site"];
execFileSync(binary, ["build", "farm.json", ...flags], { cwd: project, stdio: "pipe" });

const files = fs
  .readdirSync(path.join(project, "site"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"));
const read = (file) => fs.readFileSync(path.join(project, "site", file), "utf8");
const data = (file) => JSON.parse(read(file).trim().slice("provdoc(".length, -1));

const script = read(files.find((file) => /^_assets\/.*\.js$/.test(file)));
for (const [, name, json] of script.matchAll(/^const (VIEWS|LISTS) = (.*);$/gm))
  globalThis[name] = JSON.parse(json);
const views = globalThis.VIEWS;

test("404.html reads the same member from an address as the page there states", () => {
  for (const view of views) {
    let members = 0;
    for (const file of files.filter(
      (name) => name.startsWith(`farm/${view.id}/`) && name.endsWith(".html"),
    )) {
      const [, depth, member] = /data-depth="(\d+)" data-member="(.*?)"/.exec(read(file)) ?? [];
      if (!member) continue;
      const inNamespace = file.split("/").slice(Number(depth)).join("/");
      assert.equal(memberOfFile(inNamespace, view.escapesCapitals), member, file);
      members++;
    }
    assert.ok(members > 20, view.id);
  }
});

test("search leads to items and fields in the reader's language", async () => {
  const search = searcher(path.join(project, "site"));
  const first = async (query, view) => (await search(query, { view })).hits[0]?.href;
  assert.equal(await first("silo", "reference"), SILO);
  assert.equal(await first("silo", "kotlin"), `${KOTLIN}/-silo/index.html`);
  assert.equal(await first("Silo.grain_type", "reference"), `${SILO}#input-grainType`);
  assert.equal(await first("Silo.roof.hatch.lock", "go"), "farm/go/barn/Silo.html#input-roof.hatch.lock");
  assert.equal(await first("xylophone", "reference"), undefined);
});

test("the fields of an embedded type come last, unless the query is a path to one", async () => {
  const object = (properties) => ({ type: "object", properties });
  const text = (description) => ({ type: "string", description });
  const names = ["effect", "key", "operator", "tolerationSeconds", "value"];
  const tolerated = object(Object.fromEntries(names.map((name) => [name, text("An effect of a taint.")])));
  const glow = text("Has no effect by day, whatever the taint.");
  const spec = object({ tolerated, effectColour: text("Tints."), glow });
  const version = { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: object({ spec }) } };
  const crd = {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "lamps.example.com" },
    spec: {
      group: "example.com",
      scope: "Cluster",
      names: { kind: "Lamp", plural: "lamps" },
      versions: [version],
    },
  };
  fs.writeFileSync(path.join(project, "lamp.json"), JSON.stringify(crd));
  execFileSync(binary, ["build", "lamp.json", "-o", "lamps"], { cwd: project, stdio: "pipe" });
  const search = searcher(path.join(project, "lamps"));
  const anchors = async (query) => (await search(query)).hits.map(({ href }) => href.split("#spec.")[1]);
  assert.deepEqual((await anchors("effect")).slice(0, 3), ["effectColour", "glow", "tolerated.effect"]);
  assert.equal((await anchors("effect taint"))[0], "glow");
  assert.equal((await anchors("spec.tolerated.effect"))[0], "tolerated.effect");
});

test("a property's place leads from any view to any other", () => {
  const packed = data("farm/reference/barn/views.js");
  const table = { ...packed, root: "farm/", items: unpackItems(packed) };
  const place = placeAt(table, "go", "go/barn/SiloArgs.html", "SiloArgs.GrainType");
  assert.equal(addressOfPlace(place, "reference").href, `${SILO}#input-grainType`);
  assert.equal(addressOfPlace(place, "kotlin").href, `${KOTLIN}/-silo/index.html#input-grainType`);
  const inputs = placeAt(table, "go", "go/barn/SiloArgs.html", "");
  assert.equal(addressOfPlace(inputs, "reference").href, `${SILO}#section-inputs`);
});
