// A long page is laid out only as far as it is read, and nothing that a reader does shows that.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { isInSight } from "./farm.js";
import { browse, build, fromDisk, inFirefox } from "./support.js";

const numbered = (count, entry) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at + 100)));
const field = (at) => [
  `rotationInterval${at}`,
  { type: "string", description: "Some words. ".repeat(at % 40) },
];
const lid = { $ref: "#/types/depot:index:Lid" };
const depot = {
  name: "depot",
  types: { "depot:index:Lid": { type: "object", properties: numbered(3, field) } },
  resources: {
    ...numbered(150, (at) => [
      `depot:index:StorageContainer${at}`,
      { description: "Holds things. ".repeat(at % 9) },
    ]),
    "depot:index:Yard": { inputProperties: { ...numbered(90, field), topLid: lid } },
  },
};
const root = fromDisk(build(depot, "--lang", "python,go", "--pages", "type"));
const ROWS = "depot/python/pulumi_depot/index.html";
const TREE = "depot/python/pulumi_depot/Yard/index.html";
const TABLE = "depot/go/summary.html";
const LISTS = [ROWS, TABLE, "depot/go/index.html", TREE];

const frames = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 6; count++) await new Promise(requestAnimationFrame);
  });
const topOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().top);

test("every entry is there and in order, though most wait, and all are printed", () =>
  browse(root, async ({ page, open }) => {
    const linksOf = (html) => {
      const within = html ? new DOMParser().parseFromString(html, "text/html") : document;
      return [...within.querySelectorAll("main section a")].map((link) => link.textContent).join();
    };
    const isLaidOut = () =>
      page.$$eval(".piece", (pieces) =>
        pieces.at(-1).firstElementChild.checkVisibility({ contentVisibilityAuto: true }),
      );
    for (const address of LISTS) {
      await open(address);
      await frames(page);
      const written = await page.evaluate(linksOf, fs.readFileSync(new URL(root + address), "utf8"));
      assert.equal(await page.evaluate(linksOf), written, address);
      assert.equal(await isLaidOut(), false, address);
    }
    if (inFirefox) return;
    await page.emulateMedia({ media: "print" });
    assert.equal(await isLaidOut(), true);
  }));

test("an anchor far down is in sight, stays there, and has one link button", () =>
  browse(root, async ({ page, open }) => {
    for (const [address, id] of [
      [ROWS, "StorageContainer175"],
      [TABLE, "pkg-interfaces"],
      [TREE, "input-rotationInterval170"],
      [TREE, "input-topLid.rotationInterval101"],
    ]) {
      await open("index.html");
      await open(`${address}#${id}`);
      await frames(page);
      await isInSight(page, id);
      if (address !== TABLE) assert.equal(await page.locator(`[id="${id}"] .copy.link`).count(), 1);
    }
  }));

test("text that is found far down stays marked while its name gets places to wrap", () =>
  browse(root, async ({ page, open }) => {
    const name = "StorageContainer230Output";
    await open(TABLE);
    const link = page.locator(`dt a[href="${name}.html"]`);
    await link.evaluate((it) => {
      getSelection().setBaseAndExtent(it.firstChild, 0, it.firstChild, it.firstChild.length);
      it.scrollIntoView();
    });
    await link.locator("wbr").first().waitFor({ state: "attached" });
    assert.equal(await page.evaluate(() => getSelection().getRangeAt(0).toString()), name);
  }));

test("Back returns to the same place in a list that has no anchors", () =>
  browse(root, async ({ page, open, back, arrivesAt }) => {
    await open(TABLE);
    const link = page.locator('dt a[href="StorageContainer220Args.html"]');
    await link.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await link.locator("wbr").first().waitFor({ state: "attached" });
    await frames(page);
    // Playwright's own click might scroll first.
    const top = await link.evaluate((it) => {
      setTimeout(() => it.click());
      return it.getBoundingClientRect().top;
    });
    await arrivesAt("depot/go/StorageContainer220Args.html");
    await back();
    await arrivesAt(TABLE);
    await frames(page);
    assert.ok(Math.abs((await topOf(link)) - top) < 2, `${await topOf(link)} against ${top}`);
  }));
