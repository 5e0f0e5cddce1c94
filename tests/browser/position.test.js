// Nested fields have addresses, and a reader who comes back finds the page as they left it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";

import { KOTLIN, SILO, farm, isInSight } from "./farm.js";
import { binary, browse, build, folder, fromDisk, overHttp } from "./support.js";

const site = build(farm("2.0.0"));
const DEEP = "output-roof.hatch.hingeSide";
const byId = (id) => `[id="${id}"]`;

/** Opens two levels by hand, and scrolls the inner field to 300 pixels from the top. */
async function digIn(page) {
  await page.click("#output-roof > .twist");
  await page.click(`${byId("output-roof.hatch")} > .twist`);
  await page.locator(byId(DEEP)).evaluate((field) => scrollBy(0, field.getBoundingClientRect().top - 300));
}

const isAsLeft = (page) =>
  page.waitForFunction(
    (id) => Math.abs(document.getElementById(id)?.getBoundingClientRect().top - 300) < 2,
    DEEP,
  );

for (const [way, root] of [
  ["from disk", fromDisk(site)],
  ["over HTTP", await overHttp(site)],
]) {
  describe(way, () => {
    const reader = (name, visit) => test(name, () => browse(root, visit));

    reader("a nested field has a link, which opens the way to it", async ({ page, open }) => {
      await open(SILO);
      await digIn(page);
      await page.click(`${byId(DEEP)} > .head .copy`);
      await page.waitForSelector(".toast:has-text('copied')");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${root}${SILO}#${DEEP}`);
      for (const id of [DEEP, "input-lid.Hatch.lock", "input-crop.WinterRye"]) {
        await open("index.html");
        await open(`${SILO}#${id}`);
        await isInSight(page, id);
        assert.equal(await page.getAttribute(".arrived", "id"), id);
      }
    });

    reader(
      "Back and a reload keep the open types and the position",
      async ({ page, open, back, arrivesAt }) => {
        await open(`${SILO}#input-owner`);
        await digIn(page);
        await page.reload();
        await isAsLeft(page);
        await open("index.html");
        await back();
        await arrivesAt(`${SILO}#input-owner`);
        await isAsLeft(page);
        await page.evaluate(() => void (location.hash = "#input-alarm"));
        await isInSight(page, "input-alarm");
        await back();
        await isAsLeft(page);
      },
    );

    reader("Back shows the tab that was left", async ({ page, open, back, arrivesAt }) => {
      await open(`${KOTLIN}/index.html#Gate`);
      await page.click("[role=tab]:text-is('Functions')");
      await page.click("#silo a");
      await arrivesAt(`${KOTLIN}/silo.html`);
      await back();
      await page.waitForSelector("[role=tab][aria-selected=true]:text-is('Functions')");
      await isInSight(page, "silo");
    });

    reader("going to the current anchor again shows it again", async ({ page, open }) => {
      await open(`${SILO}#${DEEP}`);
      await isInSight(page, DEEP);
      await page.click("#output-roof > .twist");
      await page.evaluate((id) => {
        document
          .querySelector("h1")
          .after(Object.assign(document.createElement("a"), { href: `#${id}`, text: "Again" }));
      }, DEEP);
      await page.click("text=Again");
      await isInSight(page, DEEP);
    });

    reader("a deprecated target stays open over a reload", async ({ page, open }) => {
      await open("farm/go/barn/index.html#NewWell");
      await isInSight(page, "NewWell");
      await page.reload();
      await isInSight(page, "NewWell");
      await page.waitForSelector("details[open] #NewWell");
    });
  });
}

test("a tree keeps its folds and its filter over a reload", () =>
  browse(fromDisk(build(farm("2.0.0"), "--pages", "item", "--lang", "none")), async ({ page, open }) => {
    await open(SILO);
    await page.fill("#section-inputs .tree-tools [type=search]", "roof");
    await page.click("#output-roof + .branch > summary");
    await page.click(`${byId("output-roof.hatch")} + .branch > summary`);
    await page.$eval(byId(DEEP), (field) => scrollBy(0, field.getBoundingClientRect().top - 300));
    await page.reload();
    await isAsLeft(page);
    assert.equal(await page.inputValue("#section-inputs .tree-tools [type=search]"), "roof");
    assert.equal(await page.isVisible("#input-owner"), false);
  }));

test("a type that failed to load says so, and is tried again", async () => {
  const broken = build(farm("2.0.0"), "--lang", "none");
  const script = path.join(broken, "farm/reference/barn/type.Hatch.js");
  fs.renameSync(script, `${script}.away`);
  await browse(
    await overHttp(broken),
    async ({ page, open }) => {
      await open(`${SILO}#${DEEP}`);
      assert.match(await page.textContent(".failed"), /could not be loaded/);
      assert.equal(await page.locator(".absent").count(), 0);
      fs.renameSync(`${script}.away`, script);
      await page.click(".retry");
      await isInSight(page, DEEP);
    },
    { expectMissing: true },
  );
});

test("live reload keeps the open types, and what was in view", async (t) => {
  const [project, schema] = [folder(), farm("2.0.0")];
  const save = () => {
    fs.writeFileSync(path.join(project, "draft"), JSON.stringify(schema));
    fs.renameSync(path.join(project, "draft"), path.join(project, "schema.json"));
  };
  save();
  const server = spawn(binary, ["serve", "schema.json", "--port", "0"], {
    cwd: project,
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [root] = /http:\S+/.exec((await once(server.stdout, "data")).join(""));
  await browse(root, async ({ page, open }) => {
    await open(`${SILO}#input-owner`);
    await page.waitForSelector(".views [data-view=csharp][href$='#input-owner']");
    await digIn(page);
    schema.resources["farm:barn:Silo"].description += "\n\nLonger.".repeat(9);
    schema.resources["farm:barn:Silo"].inputProperties.auger = { type: "string" };
    save();
    await page.waitForSelector("#input-auger", { state: "attached" });
    await isAsLeft(page);
  });
});
