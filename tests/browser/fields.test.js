// The tree of fields on a kind's page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { browse, build, find, fromDisk, overHttp } from "./support.js";

const object = (properties) => ({ type: "object", properties });
const many = (count, field) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, field]));
const text = { type: "string", description: "Some text." };
const install = object({ ...many(30, text), remediation: object({ ...many(30, text), retries: text }) });

const crd = (kind, spec) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  spec: {
    group: "example.com",
    names: { kind },
    versions: [{ name: "v1", schema: { openAPIV3Schema: object({ spec }) } }],
  },
});
const site = build(
  crd("Release", object({ ...many(30, text), install })),
  crd("Fleet", object(many(90, object({ ...many(60, text), backoff: object({ limit: text }) })))),
  ...["--lang", "none", "--pages", "item"],
);
const FOLDER = "crds/reference/example.com/v1";
const [RELEASE, FLEET] = ["Release", "Fleet"].map((kind) => `${FOLDER}/resource.${kind}.html`);
const DEEP = "spec.install.remediation.retries";

const field = (page, path) => page.locator(`[id="${path}"]`);

/** Waits until the field is what a reader sees at its place on the screen. */
const landsOn = (page, path) =>
  page.waitForFunction((id) => {
    const found = document.getElementById(id);
    const box = found?.getBoundingClientRect();
    return found?.contains(document.elementFromPoint(box.left + 8, box.top + 12));
  }, path);

for (const [way, viewport] of [
  ["a desktop", { width: 1280, height: 800 }],
  ["a phone", { width: 390, height: 800 }],
]) {
  test(`a link to a deep field lands on it, unfolded, on ${way}`, () =>
    browse(
      fromDisk(site),
      async ({ page, open }) => {
        await open(`${RELEASE}#${DEEP}`);
        await landsOn(page, DEEP);
      },
      { viewport },
    ));
}

test("a link into a branch that is written out only once lands there too", () =>
  browse(fromDisk(site), async ({ page, open }) => {
    await open(FLEET);
    assert.equal(await field(page, "spec.f41.backoff").count(), 0);
    await open("index.html");
    await open(`${FLEET}#spec.f41.backoff.limit`);
    await landsOn(page, "spec.f41.backoff.limit");
  }));

test("branches fold, the filter leaves what matches, and a button copies a field's link", () =>
  browse(fromDisk(site), async ({ page, open }) => {
    const visible = () => Promise.all([DEEP, "spec.f0"].map((path) => field(page, path).isVisible()));
    await open(RELEASE);
    assert.deepEqual(await visible(), [false, true]);
    await page.getByLabel("Filter fields").fill("remediation.retr");
    assert.deepEqual(await visible(), [true, false]);
    await page.getByLabel("Filter fields").fill("");
    assert.deepEqual(await visible(), [false, true]);
    await page.getByText("Expand all").click();
    assert.deepEqual(await visible(), [true, true]);
    await field(page, DEEP).getByLabel("Copy link").click();
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      `${fromDisk(site)}${RELEASE}#${DEEP}`,
    );
    await page.getByText("Collapse all").click();
    assert.deepEqual(await visible(), [false, false]);
  }));

test("search finds a field by its path", () =>
  browse(fromDisk(site), async ({ page, open }) => {
    await open("search.html");
    for (const query of [DEEP, `Release.${DEEP}`, "remediation.retries", "retries"]) {
      const hrefs = (await find(page, query)).map(({ href }) => href);
      assert.ok(hrefs.includes(`${fromDisk(site)}${RELEASE}#${DEEP}`), `${query}: ${hrefs}`);
    }
  }));

test("the address of a Pulumi type without a page forwards to its field", async () => {
  const schema = {
    name: "shop",
    resources: { "shop:index:Till": { inputProperties: { drawer: { $ref: "#/types/shop:index:Drawer" } } } },
    types: { "shop:index:Drawer": object({ depth: text }) },
  };
  const visit = async ({ open, arrivesAt }) => {
    await open("shop/reference/type.Drawer.html#field-depth");
    await arrivesAt("shop/reference/resource.Till.html#input-drawer.depth");
  };
  await browse(await overHttp(build(schema, "--lang", "none", "--pages", "item")), visit, {
    expectMissing: true,
  });
});
