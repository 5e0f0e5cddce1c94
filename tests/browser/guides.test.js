// Guides, the front page of a site of one package, the logo and the brand colour.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { browse, build, examples, find, folder, fromDisk, overflow, overHttp } from "./support.js";

const SETUP = "nimbus/guides/installation-configuration.html";
const WEBSITE = "nimbus/guides/how-to/static-site.html";

/** The example provider alone, with its guides. */
function site(colour) {
  const project = folder();
  fs.cpSync(path.join(examples, "guides/nimbus"), path.join(project, "docs"), { recursive: true });
  const config = path.join(project, "provdoc.toml");
  const keys = ["logo = 'docs/images/static-site.svg'", "languages = ['go']", "pages = 'type'"];
  fs.writeFileSync(
    config,
    [...keys, `brand-colour = '${colour}'`, "packages.nimbus.guides = 'docs'"].join("\n"),
  );
  const schemas = ["1.0.0", "2.0.0"].map((version) => path.join(examples, `nimbus-${version}.yaml`));
  return build(...schemas, "--config", config, "--strict");
}

const yellow = site("#ffd400");
const root = await overHttp(yellow);

test("the root of a site of one package has its versions, guides and modules", () =>
  browse(fromDisk(yellow), async ({ page, open, arrivesAt }) => {
    await open("index.html");
    await page.waitForSelector("header select");
    await page.waitForSelector(".sidebar a[href$='nimbus/reference/storage/index.html']");
    await page.click(".sidebar .links >> text=Host a website");
    await arrivesAt(WEBSITE);
    assert.equal(await page.textContent(".sidebar [aria-current=page]"), "Host a website");
    await page.waitForFunction(() => document.querySelector("main img").naturalWidth > 0);
    await page.click(".outline >> text=Publish a change");
    await arrivesAt(`${WEBSITE}#publish-a-change`);
  }));

test("guides are two clicks away from any view", () =>
  browse(root, async ({ page, open, arrivesAt }) => {
    await open("nimbus/go/storage/index.html");
    await page.click(".sidebar .guides button");
    await page.click(".sidebar .links >> text=Installation and configuration");
    await arrivesAt(SETUP);
    await page.click("role=tab[name='macOS']");
    assert.ok(await page.isVisible("text=your keychain"));
  }));

test("search finds a guide by its title and by its headings", () =>
  browse(root, async ({ page, open }) => {
    await open("index.html");
    await page.keyboard.press("/");
    assert.equal((await find(page, "host a website"))[0].href, root + WEBSITE);
    assert.equal((await find(page, "credentials"))[0].href, `${root}${SETUP}#credentials`);
  }));

test("the page for a missing address has the logo at any depth", () =>
  browse(
    root,
    async ({ page, open }) => {
      await open("no/such/page.html");
      await page.waitForFunction(() => document.querySelector("header img")?.naturalWidth > 0);
      assert.equal(await page.getAttribute("link[rel=icon]", "href"), `${root}_assets/site-logo.svg`);
    },
    { expectMissing: true },
  ));

for (const [name, address] of [
  ["yellow", root],
  ["green", await overHttp(site("#00c853"))],
  ["black", await overHttp(site("#000"))],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`a ${name} brand colours every view, and can be read in the ${colorScheme} theme`, () =>
      browse(
        address,
        async ({ page, open }) => {
          const [bars, faults] = [new Set(), []];
          for (const shown of ["index.html", SETUP, "nimbus/go/storage/BucketArgs.html"]) {
            await open(shown);
            await page.waitForSelector(".sidebar .guides");
            bars.add(await page.$eval("body > header", (bar) => getComputedStyle(bar).backgroundColor));
            await page.evaluate(axe.source);
            const { violations } = await page.evaluate(() => window.axe.run());
            const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
            faults.push(
              ...serious.map(({ nodes }) => `${shown} ${nodes[0].html} ${nodes[0].failureSummary}`),
            );
          }
          assert.deepEqual(faults, []);
          assert.equal(bars.size, 1);
        },
        { colorScheme },
      ));
  }
}

test("guides and the front page fit a phone", () =>
  browse(
    root,
    async ({ page, open }) => {
      for (const shown of ["index.html", SETUP, WEBSITE]) {
        await open(shown);
        assert.equal(await overflow(page), 0, shown);
      }
    },
    { viewport: { width: 360, height: 700 } },
  ));
