// The version switch and 404.html lead to the same thing, or say that there is none.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { KOTLIN, SILO, farm, isInSight } from "./farm.js";
import { browse, build, fromDisk, overHttp } from "./support.js";

const site = build(farm("0.9.0"), farm("1.0.0"), farm("2.0.0"), "--lang", "go,kotlin");
const old = (address) => address.replace("farm/", "farm@1.0.0/");
const GATE = "farm/reference/barn/resource.Gate.html";
const SHED = "farm/reference/barn/resource.Shed.html";

describe("the version switch", () => {
  /** Checks rows of a start, a version's folder, where that leads and what is said there. */
  const leads = (name, rows) =>
    test(name, () =>
      browse(fromDisk(site), async ({ page, open, arrivesAt }) => {
        for (const [from, version, to, notice] of rows) {
          await open(from);
          await page.selectOption("header select", version);
          await arrivesAt(to);
          if (notice) assert.equal(await page.textContent(".absent"), notice);
        }
      }),
    );

  leads("says that a version lacks a member", [
    [`${GATE}#input-latch`, "farm@1.0.0/", old(`${GATE}#input-latch`), "This version has no latch."],
    [
      `${GATE}#input-roof.hatch.lock`,
      "farm@1.0.0/",
      old(`${GATE}#input-roof.hatch.lock`),
      "This version has no roof.hatch.lock.",
    ],
    [
      `${KOTLIN}/-gate-args/latch.html`,
      "farm@1.0.0/",
      old(`${KOTLIN}/-gate-args/index.html#latch`),
      "This version has no latch.",
    ],
    [
      "farm/go/barn/index.html#GateArgs.Latch",
      "farm@1.0.0/",
      old("farm/go/barn/index.html#GateArgs.Latch"),
      "This version has no GateArgs.Latch.",
    ],
  ]);

  leads("follows a rename both ways", [
    [
      old(`${SHED}#input-owner`),
      "farm/",
      `${SILO}?renamed=Shed#input-owner`,
      "In this version, this takes the place of Shed.",
    ],
    [SILO, "farm@1.0.0/", old(`${SHED}?renamed=Silo`)],
    [
      old("farm/go/barn/ShedArgs.html#ShedArgs.Owner"),
      "farm/",
      "farm/go/barn/Silo.html?renamed=Shed#input-owner",
    ],
    [
      `${KOTLIN}/-silo-args/alarm.html`,
      "farm@1.0.0/",
      old(`${KOTLIN}/-shed-args/index.html?absent=Silo.alarm`),
    ],
  ]);

  leads("leads from one page of changes to another", [
    ["farm/changes.html", "farm@1.0.0/", "farm@1.0.0/changes.html"],
    ["farm/changes.html", "farm@0.9.0/", "farm@0.9.0/changes.html"],
    ["farm@1.0.0/upgrade.html", "farm@0.9.0/", "farm@0.9.0/upgrade.html"],
  ]);
});

test("404.html forwards folders, files that are no pages, former names and lost members", async () => {
  const root = await overHttp(site);
  const visit = async ({ page, open, arrivesAt, requests }) => {
    const go = (address) => page.goto(root + address, { waitUntil: "commit" });
    for (const [from, to] of [
      ["farm@2.0.0/go/barn", "farm/go/barn/index.html"],
      ["farm@2.0.0/go", "farm/go/index.html"],
      [`${KOTLIN}/-gate`, `${KOTLIN}/-gate/index.html`],
      [`${SHED}#input-owner`, `${SILO}?renamed=Shed#input-owner`],
      [`${KOTLIN}/-shed-args/owner.html`, `${KOTLIN}/-silo/index.html?renamed=Shed#input-owner`],
      ["farm/go/barn/GateOutput.Colour.html", "farm/go/barn/GateOutput.html#GateOutput.Colour"],
    ]) {
      await go(from);
      await arrivesAt(to);
    }
    assert.equal(await page.textContent(".absent"), "This version has no GateOutput.Colour.");
    await open(`${GATE}#input-width`);
    await isInSight(page, "input-width");
    assert.equal(await page.locator(".absent").count(), 0);

    await go("farm@2.0.0/reference/barn/resource.Gate.md");
    await arrivesAt("farm/reference/barn/resource.Gate.md");
    assert.ok(!requests.some((url) => url.endsWith(".md.html")));
  };
  await browse(root, visit, { expectMissing: true });
});
