// An author edits a schema while `provdoc serve` runs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { binary, browse, find, folder } from "./support.js";

const fields = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`field${n}`, { type: "string" }]));
const schema = (description) =>
  JSON.stringify({
    name: "farm",
    resources: { "farm:index:Silo": { description, inputProperties: fields } },
  });

/** Starts a preview of one schema, and gives its address and a way to edit it. */
async function preview(t) {
  const project = folder();
  const save = (text) => {
    fs.writeFileSync(path.join(project, "draft"), text);
    fs.renameSync(path.join(project, "draft"), path.join(project, "schema.json"));
  };
  save(schema("Holds oats."));
  const server = spawn(binary, ["serve", "schema.json", "--port", "0"], {
    cwd: project,
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [root] = /http:\S+/.exec((await once(server.stdout, "data")).join(""));
  return { root, save };
}

test("what is being read stays in view, even by way of a page that a warning explains", async (t) => {
  const { root, save } = await preview(t);
  const visit = async ({ page }) => {
    const isInPlace = () =>
      Math.abs(document.getElementById("input-field30")?.getBoundingClientRect().top - 200) < 2;
    await page.goto(`${root}farm/reference/resource.Silo.html`);
    // Fields get their true height only once they are near, which moves the one aimed at.
    await page.waitForFunction(() => {
      const distance = document.getElementById("input-field30").getBoundingClientRect().top - 200;
      scrollBy(0, distance);
      return (
        Math.abs(distance) < 1 && !document.querySelector("#input-field28.waiting, #input-field30.waiting")
      );
    });
    save(schema("Holds rye.\n\n".repeat(40)));
    await page.waitForSelector("text=Holds rye.", { state: "attached" });
    await page.waitForFunction(isInPlace);

    save(schema("Holds rye.").replace('"resources"', '"resourcs"'));
    assert.match(await page.textContent("#provdoc-warnings[open]"), /resourcs/);
    assert.match(await page.textContent("h1"), /not found/);

    save(schema("Holds barley."));
    await page.waitForSelector("text=Holds barley.", { state: "attached" });
    await page.waitForFunction(isInPlace);
    assert.equal(await page.locator("#provdoc-warnings").count(), 0);
  };
  await browse(root, visit, { expectMissing: true });
});

test("the page follows an edit, a mistake and its repair", async (t) => {
  const { root, save } = await preview(t);
  await browse(root, async ({ page, open }) => {
    await open("farm/reference/resource.Silo.html");
    await page.evaluate(() => scrollTo(0, 900));
    save(schema("Holds rye."));
    await page.waitForSelector("text=Holds rye.", { state: "attached" });
    await page.waitForFunction(() => scrollY === 900);

    save('{ "name": "farm", "resources": {,');
    assert.match(await page.textContent("#provdoc-error"), /schema\.json:1:/);
    assert.match(await page.textContent("main"), /Holds rye/);

    save(schema("Holds barley."));
    await page.waitForSelector("text=Holds barley.", { state: "attached" });
    assert.equal(await page.locator("#provdoc-error").count(), 0);
    await page.waitForSelector(".find");
    await page.keyboard.press("/");
    assert.equal((await find(page, "silo"))[0].summary, "Holds barley.");
  });
});
