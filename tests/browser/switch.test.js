// The view switch keeps the reader's place.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { KOTLIN, SILO, farm, isInSight, switchTo } from "./farm.js";
import { ALL_SDKS, browse, build, examples, fromDisk, overHttp } from "./support.js";

const site = build(farm("2.0.0"), `${examples}/backups.crd.yaml`, ...ALL_SDKS);
const JAVA = "farm/java/com.pulumi.farm.barn";
const PYTHON = "farm/python/pulumi_farm.barn";

const PAGES = {
  reference: SILO,
  go: "farm/go/barn/Silo.html",
  typescript: "farm/typescript/farm.barn/Silo/index.html",
  python: `${PYTHON}/Silo/index.html`,
  csharp: "farm/csharp/Pulumi.Farm.Barn/Silo/index.html",
  java: `${JAVA}/Silo/index.html`,
  kotlin: `${KOTLIN}/-silo/index.html`,
};
const OWNER = Object.fromEntries(Object.entries(PAGES).map(([view, page]) => [view, `${page}#input-owner`]));

/** Checks rows of a start, a view and where the switch leads. */
const leads = (root, rows) =>
  browse(root, async ({ page, open, arrivesAt }) => {
    for (const [from, view, to] of rows) {
      await open(from);
      await switchTo(page, view);
      assert.equal(decodeURIComponent(page.url()), root + to, `${from} in ${view}`);
      await arrivesAt(to);
      if (to.includes("#")) await isInSight(page, to.split("#")[1]);
    }
  });

describe("the view switch", async () => {
  const root = fromDisk(site);

  test("links a property in any view to the same in every other", () =>
    browse(root, async ({ page, open }) => {
      for (const [own, from] of Object.entries(OWNER)) {
        await open(from);
        await isInSight(page, from.split("#")[1]);
        for (const [view, to] of Object.entries(OWNER).filter(([view]) => view !== own))
          await page.waitForSelector(`.views [data-view=${view}][href="${root + to}"]`);
      }
    }));

  test("knows a property by its builder, output, own page or overload", async () =>
    leads(await overHttp(site), [
      [`${KOTLIN}/-silo-args-builder/index.html#owner`, "go", OWNER.go],
      [`${KOTLIN}/-silo-args-builder/owner~output.html`, "csharp", OWNER.csharp],
      [`${PYTHON}/SiloArgs/index.html#__init__.owner`, "java", OWNER.java],
      [`${JAVA}/SiloArgs/index.html#owner`, "reference", OWNER.reference],
      ["farm/go/barn/SiloOutput.FillLevel.html", "python", `${PAGES.python}#output-fillLevel`],
      [`${PAGES.python}#__init__.owner`, "go", OWNER.go],
      ["farm/go/barn/index.html#SiloState.GrainType", "reference", `${SILO}#state-grainType`],
      ["farm/go/barn/SiloArgs.html", "reference", `${SILO}#section-inputs`],
    ]));

  test("keeps a function, an enum's value and a symbol on its package's page", () =>
    leads(root, [
      ["farm/go/barn/index.html#NewSilo", "kotlin", `${KOTLIN}/-silo/index.html`],
      [`${KOTLIN}/index.html#GateArgs`, "go", "farm/go/barn/GateArgs.html"],
      [`${JAVA}/BarnFunctions/index.html#getStockPlain`, "python", `${PYTHON}/get_stock.html`],
      [
        `${PYTHON}/get_stock.html#silo_name`,
        "reference",
        "farm/reference/barn/function.getStock.html#input-siloName",
      ],
      [`${PYTHON}/get_stock.html#output-tons`, "java", `${JAVA}/BarnFunctions/getStock.html#output-tons`],
      ["farm/go/barn/index.html#CropWinterRye", "reference", "farm/reference/barn/type.Crop.html#value-rye"],
      ["farm/reference/barn/type.Crop.html#value-rye", "python", `${PYTHON}/Crop/index.html#WINTER_RYE`],
    ]));

  test("leads from a namespace to the same module", () =>
    leads(root, [
      ["farm/go/field/index.html", "reference", "farm/reference/field/index.html"],
      ["farm/go/barn/summary.html", "kotlin", `${KOTLIN}/index.html`],
      [`${KOTLIN}.inputs/index.html`, "java", `${JAVA}/index.html`],
      ["farm/reference/barn/index.html", "python", `${PYTHON}/index.html`],
    ]));

  test("keeps a nested field, at the levels type and item", async () => {
    const rows = [
      [`${SILO}#input-roof.hatch.hingeSide`, "go", `${PAGES.go}#input-roof.hatch.hingeSide`],
      [`${PAGES.java}#input-lid.Hatch.lock`, "reference", `${SILO}#input-lid.Hatch.lock`],
    ];
    await leads(root, rows);
    await leads(fromDisk(build(farm("2.0.0"), "--pages", "item")), [
      ...rows,
      [
        "farm/go/barn/HatchArgs.html#HatchArgs.HingeSide",
        "reference",
        "farm/reference/barn/resource.Gate.html#input-roof.hatch.hingeSide",
      ],
    ]);
  });

  test("keeps the field of a kind", () =>
    browse(root, async ({ page, open }) => {
      await open("crds/reference/index.html");
      await page.click("#section-modules dd a");
      await page.waitForSelector(".fields .branch .branch .property", { state: "attached" });
      const path = await page.getAttribute(".fields .branch .branch .property", "id");
      const start = `${page.url()}#${path}`;
      await page.goto(start);
      for (const view of ["go", "kotlin"]) {
        await switchTo(page, view);
        assert.match(page.url(), new RegExp(`[#.]${path.split(".").at(-1)}$`, "i"));
      }
      await switchTo(page, "reference");
      assert.equal(page.url(), start);
    }));

  test("finds a property in a module whose table has several parts", async () => {
    const resource = (_, n) => [`big:index:Thing${n}`, { inputProperties: { size: { type: "number" } } }];
    const big = { name: "big", resources: Object.fromEntries(Array.from({ length: 420 }, resource)) };
    const there = (n) => [
      `big/reference/resource.Thing${n}.html#input-size`,
      `big/go/Thing${n}.html#input-size`,
    ];
    await leads(
      fromDisk(build(big, "--lang", "go", "--pages", "type")),
      [7, 8].map(there).flatMap(([reference, go]) => [
        [reference, "go", go],
        [go, "reference", reference],
      ]),
    );
  });

  test("returns to the very place that the reader left", async () =>
    browse(await overHttp(site), async ({ page, open, arrivesAt }) => {
      await open(`${SILO}#output-roof.slopeAngle`);
      await isInSight(page, "output-roof.slopeAngle");
      for (const view of ["go", "java", "reference"]) {
        await page.click(`.views [data-view=${view}]`);
        await page.waitForSelector(`html[data-view=${view}] .find`);
      }
      await arrivesAt(`${SILO}#output-roof.slopeAngle`);
    }));

  test("is beside each property too, nested or not", () =>
    browse(root, async ({ page, open, arrivesAt }) => {
      await open(SILO);
      await page.click("#input-owner .in [data-view=java]");
      await arrivesAt(OWNER.java);
      await open(SILO);
      await page.click("#input-roof > .twist");
      await page.hover("[id='input-roof.slopeAngle']");
      await page.click("[id='input-roof.slopeAngle'] .in [data-view=go]");
      await arrivesAt(`${PAGES.go}#input-roof.slopeAngle`);
    }));

  test("takes the input where an SDK cannot look a resource up", () =>
    leads(root, [[`${SILO}#state-grainType`, "kotlin", `${PAGES.kotlin}#input-grainType`]]));

  test("keeps a provider's setting, and `id`", async () => {
    await leads(root, [
      [`${SILO}#output-id`, "go", `${PAGES.go}#output-id`],
      [`${PAGES.csharp}#Urn`, "reference", `${SILO}#output-urn`],
    ]);
    const config = { variables: { apiToken: { type: "string" } } };
    const setting = "set/reference/index.html#config-apiToken";
    const settings = fromDisk(build({ name: "set", config }));
    await leads(settings, [
      [setting, "go", "set/go/config/GetApiToken.html"],
      ["set/csharp/Pulumi.Set/Config/index.html#ApiToken", "reference", setting],
    ]);
    await browse(settings, async ({ page, open }) => {
      await open(setting);
      await switchTo(page, "kotlin");
      assert.equal(await page.textContent(".absent"), "The Kotlin SDK has no apiToken.");
    });
  });

  test("follows the property on screen, and has a key", () =>
    browse(root, async ({ page, open, arrivesAt }) => {
      await open(OWNER.typescript);
      await isInSight(page, "input-owner");
      await page.evaluate(() => document.getElementById("output-pad20").scrollIntoView());
      await page.keyboard.press("v");
      await arrivesAt(`${PAGES.python}#output-pad20`);
    }));

  test("shows a property's links to a tap on a phone", () =>
    browse(
      root,
      async ({ page, open, arrivesAt }) => {
        await open(SILO);
        await page.click("#input-owner > .head > b");
        await page.click("#input-owner .in [data-view=go]");
        await arrivesAt(OWNER.go);
      },
      { viewport: { width: 360, height: 700 } },
    ));

  test("leads to a tree whose filter knows the language's names and the schema's", () =>
    browse(root, async ({ page, open }) => {
      await open(PAGES.csharp);
      for (const name of ["Keeper", "owner"]) {
        await page.getByLabel("Filter fields").first().fill(name);
        assert.deepEqual(await page.$$eval(".match", (all) => all.map(({ id }) => id)), ["input-owner"]);
      }
    }));

  test("says so when an SDK lacks something", () => {
    const types = { "lone:index:Unused": { type: "object", properties: { a: { type: "string" } } } };
    return browse(fromDisk(build({ name: "lone", types })), async ({ page, open }) => {
      await open("lone/reference/type.Unused.html");
      await switchTo(page, "kotlin");
      assert.equal(await page.textContent(".absent"), "The Kotlin SDK has no Unused.");
    });
  });

  for (const width of [1280, 360]) {
    test(`stays within reach in a window ${width} wide`, () =>
      browse(
        root,
        async ({ page, open }) => {
          await open(`${SILO}#output-pad30`);
          await isInSight(page, "output-pad30");
          await page.evaluate(() => (document.querySelector(".views [data-view=kotlin]").id = "last"));
          await isInSight(page, "last");
          assert.ok(await page.evaluate(() => scrollY > 1000));
        },
        { viewport: { width, height: 700 } },
      ));
  }

  test("without script leads through Reference", () =>
    browse(
      root,
      async ({ page, open, arrivesAt }) => {
        await open(`${JAVA}/Silo/index.html`);
        // Unforced, a click waits for animation frames, which Firefox withholds from a page without script.
        await page.click(".views [data-view=reference]", { force: true });
        await arrivesAt(SILO);
        await page.click(".views [data-view=python]", { force: true });
        await arrivesAt(`${PYTHON}/Silo/index.html`);
      },
      { javaScriptEnabled: false },
    ));
});
