// Every kind of page is accessible in both themes, and fits a phone.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { browse, build, examples, find, fromDisk, overflow, overHttp } from "./support.js";

const KOTLIN = "nimbus/kotlin/com.example.nimbus.storage.kotlin";
const KINDS = [
  "index.html",
  "search.html?q=bucket",
  "nimbus/index.html",
  "nimbus/changes.html",
  "nimbus@1.0.0/upgrade.html",
  "nimbus/reference/index.html",
  "nimbus/reference/storage/index.html",
  "nimbus/reference/storage/resource.Bucket.html",
  "nimbus/reference/storage/function.getUsage.html",
  "nimbus/reference/storage/type.LifecycleRule.html",
  "nimbus/reference/storage/type.StorageClass.html",
  "nimbus@1.0.0/reference/storage/resource.Bucket.html",
  "nimbus/go/index.html",
  "nimbus/go/storage/summary.html",
  "nimbus/go/storage/BucketArgs.html#BucketArgs.Name",
  "nimbus/go/storage/Bucket.html",
  "nimbus/go/storage/BucketOutput.html",
  "nimbus/go/storage/BucketOutput.Name.html",
  "nimbus/kotlin/index.html",
  `${KOTLIN}/index.html`,
  `${KOTLIN}/-bucket-args/index.html#name`,
  `${KOTLIN}/-bucket-args-builder/index.html`,
  `${KOTLIN}/-bucket-args-builder/name.html`,
  `${KOTLIN}/-bucket-args-builder/name~output.html`,
  `${KOTLIN}.enums/-storage-class/index.html`,
  "nimbus/typescript/nimbus.storage/index.html",
  "nimbus/typescript/nimbus.storage/Bucket/index.html",
  "nimbus/python/pulumi_nimbus.storage/Bucket/index.html#__init__.name",
  "nimbus/python/pulumi_nimbus.storage/get_usage.html",
  "nimbus/csharp/index.html",
  "nimbus/java/com.example.nimbus.storage/BucketArgs/Builder/index.html#name",
];

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const root = await overHttp(build(examples));
for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, () =>
    browse(
      root,
      async ({ page, open }) => {
        const found = [];
        for (const address of [...KINDS, "no/such/bucket.html"]) {
          await open(address);
          await page.waitForSelector("html:not([data-view]) .find, .sidebar li a[href$='index.html']");
          if (address.includes("resource.Bucket.html")) await page.click(".property .twist");
          found.push(...(await violations(page)));
        }
        await open("index.html");
        await page.keyboard.press("/");
        await find(page, "bucket");
        assert.deepEqual([...found, ...(await violations(page))], []);
      },
      { colorScheme, expectMissing: true },
    ));
}

const phone = { viewport: { width: 375, height: 700 } };

test("no kind of page overflows a phone", () =>
  browse(
    root,
    async ({ page, open }) => {
      for (const address of KINDS) {
        await open(address);
        assert.equal(await overflow(page), 0, address);
      }
    },
    phone,
  ));

test("nor does a page of 120-character names", () => {
  const [name, module, property] = ["N", "m", "p"].map((first) => first + "w".repeat(119));
  const type = { $ref: `#/types/long:${module}:${name}Type` };
  const properties = { [property]: { ...type, description: name }, other: { type: "string", default: name } };
  const site = build({
    name: "long",
    displayName: name,
    resources: { [`long:${module}:${name}`]: { inputProperties: properties, requiredInputs: [property] } },
    types: { [`long:${module}:${name}Type`]: { type: "object", properties } },
  });
  const pages = fs
    .readdirSync(site, { recursive: true })
    .filter((file) => file.endsWith(".html") && file !== "404.html");
  const sample = pages
    .sort()
    .filter(
      (file, index) =>
        index % 5 === 0 || !/^long\/(?!reference).*\/./.test(file) || file.endsWith("summary.html"),
    );
  return browse(
    fromDisk(site),
    async ({ page, open }) => {
      for (const address of sample) {
        await open(address);
        assert.equal(await overflow(page), 0, address);
      }
      await page.keyboard.press("/");
      assert.notEqual((await find(page, "nwww")).length, 0);
      assert.equal(await page.$eval(".hits", (hits) => hits.scrollWidth - hits.clientWidth), 0);
    },
    phone,
  );
});
