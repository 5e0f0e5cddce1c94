// The tree of fields on a kind's page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { browse, build, find, fromDisk, overHttp } from "./support.js";

const object = (properties) => ({ type: "object", properties });
const many = (count, field) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, field]));
const text = { type: "string", description: "Some text." };
const essay = { type: "string", description: "This goes on and on.\n\n".repeat(120) };
const install = object({ ...many(30, text), remediation: object({ ...many(30, text), retries: text }) });

const crd = (kind, spec, older = []) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  spec: {
    group: "example.com",
    names: { kind },
    versions: ["v1", ...older].map((name) => ({ name, schema: { openAPIV3Schema: object({ spec }) } })),
  },
});
const site = build(
  crd("Release", object({ ...many(30, text), install, essay }), ["v1beta1"]),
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

const onPage = (address, visit, options) =>
  browse(
    fromDisk(site),
    async (reader) => {
      await reader.open(address);
      await visit(reader);
    },
    options,
  );
const top = async (page, path) => (await field(page, path).boundingBox()).y;
const PHONE = { viewport: { width: 320, height: 700 } };

test("the filter follows a path into a repeated branch, however search would take it", () =>
  onPage(FLEET, async ({ page }) => {
    for (const query of ["f41.backoff.limit", ".spec.f41[0].back_off.lim", "Fleet.spec.f41.backoff.limit"]) {
      await page.getByLabel("Filter fields").fill(query);
      assert.equal(await page.textContent(".where"), "1 field matches", query);
      assert.ok(await field(page, "spec.f41.backoff.limit").isVisible());
    }
    await page.getByLabel("Filter fields").fill("f42.backoff.banana");
    assert.equal(await page.textContent(".where"), "0 fields match");
  }));

test("Expand all opens repeated branches, and says how many it leaves", () =>
  onPage(FLEET, async ({ page }) => {
    await page.getByText("Expand all").click();
    assert.ok(await field(page, "spec.f1.backoff.limit").isVisible());
    const shut = await page.locator(".branch:not([open])").count();
    assert.equal(await page.textContent(".where"), `${shut} repeated branches open only by hand.`);
  }));

test("one filter covers a Terraform page's arguments and attributes", () => {
  const attributes = {
    ...many(12, { type: "string", optional: true }),
    arn: { type: "string", computed: true },
  };
  const provider = { resource_schemas: { sky_disk: { block: { attributes } } } };
  const schema = {
    format_version: "1.0",
    provider_schemas: { "registry.terraform.io/example/sky": provider },
  };
  return browse(fromDisk(build(schema)), async ({ page, open }) => {
    await open("sky/reference/resource.sky_disk.html");
    const visible = () => Promise.all(["f1", "arn"].map((path) => field(page, path).isVisible()));
    await page.getByLabel("Filter fields").fill("arn");
    assert.deepEqual(
      [await page.textContent(".where"), ...(await visible())],
      ["1 field matches", false, true],
    );
    await page.getByLabel("Filter fields").fill("f1");
    assert.deepEqual(await visible(), [true, false]);
  });
});

test("Descriptions and Collapse all keep the reader's place", () =>
  onPage(`${RELEASE}#spec.install.f20`, async ({ page }) => {
    for (let turn = 0; turn < 2; turn++) {
      await landsOn(page, "spec.install.f20");
      const before = await top(page, "spec.install.f20");
      await page.getByLabel("Descriptions").evaluate((box) => box.click());
      assert.ok(Math.abs((await top(page, "spec.install.f20")) - before) < 3);
    }
    await page.getByText("Collapse all").evaluate((button) => button.click());
    await landsOn(page, "spec");
  }));

test("a reload within a long description stays there", () =>
  onPage(RELEASE, async ({ page }) => {
    await field(page, "spec.essay").getByText("Show the whole description").click();
    await page.evaluate(() => scrollBy(0, 2000));
    const before = await top(page, "spec.essay");
    await page.reload();
    const isBack = (y) => Math.abs(document.getElementById("spec.essay").getBoundingClientRect().top - y) < 3;
    await page.waitForFunction(isBack, before);
  }));

/** Waits until the path line names a field, and returns whether the end of that is in sight. */
async function namesField(page, path) {
  const line = page.locator(".where bdi").getByText(path, { exact: true });
  await line.waitFor();
  return line.evaluate(
    (text) => text.getBoundingClientRect().right <= text.parentElement.getBoundingClientRect().right + 1,
  );
}

test("on arrival the path line names that field, with its end in sight on a phone", async () => {
  for (const options of [{}, PHONE])
    for (const path of ["spec.install.f20", DEEP])
      await onPage(
        `${RELEASE}#${path}`,
        async ({ page }) => assert.ok(await namesField(page, path)),
        options,
      );
});

test("the fields of a Pulumi resource's nested types have a path line too", () => {
  const long = "aNameThatIsTooLongForTheLineOfAPhone";
  const ref = (name) => ({ $ref: `#/types/shop:index:${name}` });
  const schema = {
    name: "shop",
    resources: { "shop:index:Till": { inputProperties: { drawer: ref("Drawer") } } },
    types: {
      "shop:index:Drawer": object({ [long]: ref("Tray") }),
      "shop:index:Tray": object(many(30, text)),
    },
  };
  const visit = async ({ page, open }) => {
    await open(`shop/reference/resource.Till.html#input-drawer.${long}.f12`);
    assert.ok(await namesField(page, `drawer.${long}.f12`));
  };
  return browse(fromDisk(build(schema, "--lang", "none", "--pages", "type")), visit, PHONE);
});

test("the link to another served version keeps the field", () =>
  onPage(`${RELEASE}#${DEEP}`, async ({ page, arrivesAt }) => {
    await page.locator("main").getByRole("link", { name: "v1beta1" }).click();
    await arrivesAt(`${RELEASE.replace("/v1/", "/v1beta1/")}#${DEEP}`);
    await landsOn(page, DEEP);
  }));

test("the keyboard's focus stays in sight, and on a repeated branch that opens", () =>
  onPage(`${FLEET}#spec.f41`, async ({ page }) => {
    const summary = page.locator('[id="spec.f42"] + .branch > summary');
    await summary.focus();
    await page.keyboard.press("Enter");
    await field(page, "spec.f42.backoff").waitFor();
    assert.ok(await summary.evaluate((node) => node === document.activeElement));
    for (let step = 0; step < 14; step++) {
      await page.keyboard.press("Shift+Tab");
      const isClear = () =>
        document.activeElement.getBoundingClientRect().top >=
        document.querySelector(".tree-tools").getBoundingClientRect().bottom;
      assert.ok(await page.evaluate(isClear), `step ${step}`);
    }
  }));
