// What a large package leaves to script, and a Terraform provider's pages.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { browse, build, examples, find, fromDisk } from "./support.js";

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

test("every repeated link in a large package's code gets its address", async () => {
  const schema = {
    name: "shop",
    resources: { "shop:index:Till": { inputProperties: many(3, (n) => [`p${n}`, { type: "string" }]) } },
    types: many(5000, (n) => [`shop:spare:T${n}`, { type: "string", enum: [{ value: "a" }] }]),
  };
  const address = "shop/kotlin/com.pulumi.shop.kotlin/-till-args-builder/index.html";
  const root = fromDisk(build(schema, "--lang", "kotlin", "--pages", "item"));
  for (const [javaScriptEnabled, wanted] of [
    [false, 1],
    [true, 6],
  ]) {
    const visit = async ({ page, open }) => {
      await open(address);
      assert.equal(await page.locator('pre a[href$="/-string/"]').count(), wanted);
    };
    await browse(root, visit, { javaScriptEnabled });
  }
});

test("search leads to an attribute inside a Terraform block", async () => {
  await browse(fromDisk(build(path.join(examples, "beacon-0.3.0.json"))), async (visit) => {
    await visit.open("beacon/reference/data.beacon_probe.html");
    await visit.page.keyboard.press("/");
    await find(visit.page, "beacon_check.alert.quiet_hours.until");
    await visit.page.keyboard.press("Enter");
    await visit.arrivesAt("beacon/reference/resource.beacon_check.html#alert.quiet_hours.until");
    await visit.page.locator('[id="alert.quiet_hours.until"]').waitFor({ state: "visible" });
  });
});
