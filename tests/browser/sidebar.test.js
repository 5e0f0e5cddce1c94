// The sidebar, and the frame of a page on a phone.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { browse, build, examples, folder, fromDisk, overHttp, provdoc } from "./support.js";

const SERVER = "nimbus/reference/compute/resource.Server.html";
const phone = { viewport: { width: 360, height: 700 } };

const nested = (n) => `farm:index:BarnSpecServiceAlertDestinationSlackWebhookOption${n}`;
const numbers = [...Array(40).keys()];
const farm = {
  name: "farm",
  resources: {
    "farm:index:Barn": {
      inputProperties: Object.fromEntries(numbers.map((n) => [`p${n}`, { $ref: `#/types/${nested(n)}` }])),
    },
    "farm:index:Silo": {},
  },
  types: Object.fromEntries(
    numbers.map((n) => [nested(n), { type: "object", properties: { a: { type: "string" } } }]),
  ),
};
const site = build(farm, path.join(examples, "nimbus-2.0.0.yaml"), "--lang", "go,kotlin", "--pages", "type");
const root = await overHttp(site);

const shownTitles = (page) =>
  page.locator(".sidebar a[data-kind]:visible").evaluateAll((links) => links.map(({ title }) => title));

test("nested types are folded away behind resources, and no name is cut off", () =>
  browse(root, async ({ page, open }) => {
    for (const [address, wanted] of [
      ["farm/go/Barn.html", "NewSilo"],
      ["farm/reference/resource.Barn.html", "Silo"],
    ]) {
      await open(address);
      await page.waitForSelector(".sidebar [aria-current=page]");
      const titles = await shownTitles(page);
      assert.ok(titles.includes(wanted) && !titles.some((title) => title.includes("Option")), titles.join());
    }
    await page.click(".sidebar .group > .twist:has-text('Types')");
    const long = page.locator(".sidebar a[title$=Option39]");
    assert.equal(await long.textContent(), nested(39).split(":")[2]);
    assert.equal(await long.evaluate((link) => link.scrollWidth - link.clientWidth), 0);
    await long.click();
    await page.waitForSelector(".sidebar [aria-current=page][title$=Option39]");
  }));

test("the filter finds what is in another module or package, and says when nothing is", () =>
  browse(root, async ({ page, open, arrivesAt }) => {
    const filter = async (text) => {
      await page.getByLabel("Filter the list").fill(text);
      await page.waitForSelector(".elsewhere ul:not([aria-busy])", { state: "attached" });
      return shownTitles(page);
    };
    await open(SERVER);
    await page.waitForSelector(".sidebar [aria-current=page]");
    assert.deepEqual(await filter("snapshot pol"), ["SnapshotPolicy"]);
    assert.deepEqual(await filter("banana"), []);
    assert.equal(await page.textContent(".sidebar .note"), "Nothing is named like “banana”.");
    assert.equal((await filter("bucket"))[0], "Bucket");
    assert.deepEqual(await filter("silo"), ["Silo"]);
    await page.click(".sidebar a[title=Silo]");
    await arrivesAt("farm/reference/resource.Silo.html");
  }));

test("a list that fails to load says so, and is tried again", () =>
  browse(
    root,
    async ({ page, open }) => {
      const file = path.join(site, "nimbus/reference/storage/symbols.js");
      await open(SERVER);
      fs.renameSync(file, `${file}.away`);
      await page.getByLabel("Contents of storage").click();
      await page.waitForSelector(".sidebar :text('could not be loaded')");
      fs.renameSync(`${file}.away`, file);
      await page.getByText("Try again").click();
      await page.waitForSelector(".sidebar a[title=Bucket]");
    },
    { expectMissing: true },
  ));

test("a tap beside the drawer only closes it, and so does Escape", () =>
  browse(
    root,
    async ({ page, open }) => {
      await open(SERVER);
      const link = await page.locator(".views a").last().boundingBox();
      await page.click(".menu");
      const drawer = await page.locator(".sidebar").boundingBox();
      assert.ok(link.x + link.width - 4 > drawer.width);
      await page.evaluate(() => {
        addEventListener("click", ({ target }) => (window.followed = target.closest("a") !== null));
      });
      await page.mouse.click(link.x + link.width - 4, link.y + link.height / 2);
      assert.deepEqual(
        [await page.isVisible(".sidebar"), await page.evaluate("window.followed")],
        [false, false],
      );
      await page.click(".menu");
      await page.getByLabel("Filter the list").focus();
      await page.keyboard.press("Escape");
      assert.equal(await page.isVisible(".sidebar"), false);
      assert.ok(await page.evaluate(() => document.activeElement.matches(".menu")));
    },
    phone,
  ));

test("on a phone held sideways the drawer's lists fill it", () =>
  browse(
    root,
    async ({ page, open }) => {
      await open(SERVER);
      await page.waitForSelector(".sidebar [aria-current=page]", { state: "attached" });
      await page.click(".menu");
      const inSight = await page.$$eval(".sidebar a[data-kind]", (links) =>
        links
          .filter((link) => {
            const { left, top, height } = link.getBoundingClientRect();
            return link.contains(document.elementFromPoint(left + 40, top + height / 2));
          })
          .map(({ title }) => title),
      );
      assert.ok(inSight.length >= 5 && inSight.includes("Server"), inSight.join());
    },
    { viewport: { width: 740, height: 360 } },
  ));

test("the copy button covers no code", () =>
  browse(
    root,
    async ({ page, open }) => {
      await open(SERVER);
      const blocks = await page.$$eval(".copyable", (holders) =>
        holders.map(({ firstElementChild: code, lastElementChild: copy }) => ({
          scrolls: code.scrollWidth > code.clientWidth,
          overlap: code.getBoundingClientRect().left + code.clientWidth - copy.getBoundingClientRect().left,
        })),
      );
      assert.ok(blocks.some(({ scrolls }) => scrolls));
      assert.deepEqual(
        blocks.filter(({ overlap }) => overlap > 0),
        [],
      );
    },
    phone,
  ));

test("a wide logo leaves room for the title, and the version's label is whole", async () => {
  const project = folder();
  const write = (name, content) => fs.writeFileSync(path.join(project, name), content);
  write(
    "logo.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="60"><path d="M0 0h900v60H0z"/></svg>',
  );
  write("1.json", JSON.stringify({ name: "farm", version: "1.0.0" }));
  write("2.json", JSON.stringify({ name: "farm", version: "12.104.10" }));
  write(
    "provdoc.toml",
    'title = "Farm"\nlogo = "logo.svg"\nlanguages = []\nsources = ["1.json", "2.json"]\n',
  );
  provdoc("build", "--config", path.join(project, "provdoc.toml"), "-o", path.join(project, "site"));
  for (const options of [phone, {}]) {
    await browse(
      fromDisk(path.join(project, "site")),
      async ({ page, open }) => {
        const hidden = (found) => found.scrollWidth - found.clientWidth;
        await open("index.html");
        assert.equal(await page.$eval("header > a", hidden), 0);
        await open("farm/reference/index.html");
        await page.waitForSelector("header select");
        assert.equal(await page.$eval("header > a", hidden), 0);
        const clipped = await page.$eval("header select", (select) => {
          const { offsetWidth } = select;
          select.style.cssText = "position: absolute; max-width: none; width: max-content";
          return select.offsetWidth - offsetWidth;
        });
        assert.equal(clipped, 0);
      },
      options,
    );
  }
});
