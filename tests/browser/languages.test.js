// A reader moves among seven views.

import assert from "node:assert/strict";
import { test } from "node:test";

import { browse, build, examples, find, overHttp } from "./support.js";

const root = await overHttp(build(examples));
const RESOURCE = "nimbus/reference/storage/resource.Bucket.html";
const PYTHON = "nimbus/python/pulumi_nimbus.storage";
const JAVA = "nimbus/java/com.example.nimbus.storage";

test("the switch has seven views on one line of a small phone", () =>
  browse(
    root,
    async ({ page, open }) => {
      await open(RESOURCE);
      const tops = await page.$$eval(".views > *", (views) => views.map((view) => view.offsetTop));
      assert.equal(tops.length, 7);
      assert.equal(new Set(tops).size, 1);
    },
    { viewport: { width: 360, height: 700 } },
  ));

test("the skeleton and search follow the language that the reader chose", () =>
  browse(root, async ({ page, open, arrivesAt }) => {
    await open(RESOURCE);
    await page.click(".views a[data-view=csharp]");
    await page.waitForURL(/csharp/);
    await open(RESOURCE);
    assert.equal(await page.textContent("#section-skeleton [aria-selected=true]"), "C#");

    await page.click(".views a[data-view=python]");
    await arrivesAt(`${PYTHON}/Bucket/index.html`);
    await page.keyboard.press("/");
    const [hit] = await find(page, "Bucket.lifecycle_rules");
    assert.equal(hit.href, `${root}${PYTHON}/Bucket/index.html#__init__.lifecycle_rules`);
  }));

test("a tab's language is the one that search opens a nested field in", () =>
  browse(root, async ({ page, open }) => {
    await open(RESOURCE);
    await page.click("#section-skeleton [role=tab]:text-is('Python')");
    await open("index.html");
    await page.keyboard.press("/");
    const [hit] = await find(page, "Bucket.lifecycleRules.prefix");
    assert.equal(hit.href, `${root}${PYTHON}/Bucket/index.html#input-lifecycleRules.prefix`);
  }));

test("a member of a nested type is found, and its unbuilt page leads to its anchor", () =>
  browse(
    root,
    async ({ page, open, arrivesAt }) => {
      const anchor = `${JAVA}/BucketArgs/Builder/index.html#lifecycleRules`;
      await open(`${JAVA}/BucketArgs/Builder/lifecycleRules.html`);
      await arrivesAt(anchor);
      await page.keyboard.press("/");
      assert.equal((await find(page, "BucketArgs.Builder.lifecycleRules"))[0].href, root + anchor);
    },
    { expectMissing: true },
  ));

test("the sidebar speaks each language's words", () =>
  browse(root, async ({ page, open }) => {
    for (const [view, word] of [
      ["typescript", "modules"],
      ["csharp", "namespaces"],
      ["java", "packages"],
    ]) {
      await open(`nimbus/${view}/index.html`);
      assert.equal(await page.textContent(".sidebar > h2"), word);
    }
  }));
