// What a reader does on the example site, opened from disk and served under a path prefix.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { browse, build, examples, find, fromDisk, overHttp } from "./support.js";

const KOTLIN = "nimbus/kotlin/com.example.nimbus.compute.kotlin";
const SERVER = "nimbus/reference/compute/resource.Server.html";

const manyTypes = Array.from({ length: 400 }, (_, n) => [
  `big:index:Thing${n}`,
  { properties: { size: { type: "number" } } },
]);
const site = build(examples);
const largeSite = build(
  { name: "big", resources: Object.fromEntries(manyTypes) },
  "--lang",
  "go",
  "--pages",
  "type",
);

for (const [way, root, largeRoot] of [
  ["from disk", fromDisk(site), fromDisk(largeSite)],
  ["over HTTP", await overHttp(site), await overHttp(largeSite)],
]) {
  describe(way, () => {
    const reader = (name, visit, options) => test(name, () => browse(root, visit, options));

    reader(
      "search loads nothing until it is opened, then leads to the hit",
      async ({ page, open, arrivesAt, requests }) => {
        await open("nimbus/reference/index.html");
        await page.waitForSelector(".sidebar li a[title]");
        assert.deepEqual(
          requests.filter((url) => url.includes("_search")),
          [],
        );
        await page.keyboard.press("/");
        const [first] = await find(page, "server");
        assert.deepEqual(first, {
          name: "Server",
          detail: "resource · nimbus / compute",
          summary: "A virtual machine.",
          href: root + SERVER,
        });
        await page.keyboard.press("Enter");
        await arrivesAt(SERVER);
      },
    );

    reader("search forgives case and word breaks, and takes every kind of name", async ({ page, open }) => {
      await open("search.html?q=static+site");
      assert.equal(await page.textContent(".hits strong"), "StaticSite");
      for (const [query, address] of [
        ["bucket_object", "nimbus/reference/storage/resource.BucketObject.html"],
        ["BUCKETOBJECT", "nimbus/reference/storage/resource.BucketObject.html"],
        ["policy", "nimbus/reference/compute/type.SnapshotPolicy.html"],
        ["Server.bootDisk", `${SERVER}#input-bootDisk`],
        ["ssh keys", `${SERVER}#input-sshKeys`],
        ["nimbus:compute:Server", SERVER],
        ["compute.Server", SERVER],
        ["LookupImage", "nimbus/go/compute/LookupImage.html"],
        ["ServerArgs.BootDisk", "nimbus/go/compute/ServerArgs.html#ServerArgs.BootDisk"],
        ["ServerArgs.boot_disk", "nimbus/python/pulumi_nimbus.compute/ServerArgs/index.html#boot_disk"],
        ["DiskOutput.ToDiskOutput", "nimbus/go/compute/DiskOutput.html#DiskOutput.ToDiskOutput"],
        ["ServerArgsBuilder.bootDisk", `${KOTLIN}/-server-args-builder/index.html#bootDisk`],
      ]) {
        assert.equal((await find(page, query))[0]?.href, root + address, query);
      }
      assert.deepEqual(await find(page, "no such thing"), []);
    });

    reader(
      "the view switch keeps the property, and search follows the choice",
      async ({ page, open, arrivesAt }) => {
        await open(SERVER);
        await page.click("#input-image .in [data-view=go]");
        await arrivesAt("nimbus/go/compute/Server.html#input-image");
        await page.click(".views [data-view=kotlin]");
        await arrivesAt(`${KOTLIN}/-server/index.html#input-image`);
        await open("index.html");
        await page.keyboard.press("Control+k");
        assert.equal((await find(page, "Server"))[0].href, `${root}${KOTLIN}/-server/index.html`);
      },
    );

    reader("Jump to goes to a name on the page", async ({ page, open, arrivesAt }) => {
      await open("nimbus/go/compute/index.html");
      await page.keyboard.press("f");
      await find(page, "diskoutput.sizegb");
      await page.keyboard.press("Enter");
      await arrivesAt("nimbus/go/compute/index.html#DiskOutput.SizeGb");
      await page.waitForSelector("dialog", { state: "detached" });
      await page.keyboard.press("?");
      assert.match(await page.textContent("dialog"), /Jump to/);
    });

    reader("the chosen language's examples show on every page, and copy", async ({ page, open }) => {
      await open(SERVER);
      await page.click(".tabs [role=tab]:text-is('Python')");
      await open("nimbus/reference/storage/resource.Bucket.html");
      const shown = page.locator(".tabs figure:visible").first();
      assert.equal(await shown.getAttribute("data-tab"), "python");
      await shown.locator(".copy").click();
      await page.waitForSelector(".toast:has-text('copied')");
      assert.equal(
        await page.evaluate(() => navigator.clipboard.readText()),
        await shown.locator("pre").textContent(),
      );
    });

    reader("an import path and a member's link copy", async ({ page, open }) => {
      const clipboard = async (button) => {
        await page.click(button);
        await page.waitForSelector(".toast:has-text('copied')");
        return page.evaluate(() => navigator.clipboard.readText());
      };
      await open("nimbus/go/compute/index.html");
      assert.equal(await clipboard(".summary .copy"), "example.com/pulumi-nimbus/sdk/v2/go/nimbus/compute");
      await open(`${KOTLIN}/-server-args/index.html`);
      assert.equal(await clipboard("#image .copy"), `${root}${KOTLIN}/-server-args/index.html#image`);
    });

    reader("Dokka's tabs switch, and an anchor opens its own", async ({ page, open }) => {
      await open(`${KOTLIN}/index.html`);
      assert.equal(await page.isVisible("#server"), false);
      await page.click("[role=tab]:text-is('Functions')");
      assert.equal(await page.isVisible("#server"), true);
      await open("index.html");
      await open(`${KOTLIN}/index.html#ServerArgs`);
      await page.waitForSelector("#ServerArgs");
    });

    reader("the tree marks the page's class and opens other packages", async ({ page, open, arrivesAt }) => {
      await open(`${KOTLIN}/-server-args/image.html`);
      assert.equal(await page.textContent(".sidebar [aria-current=page]"), "ServerArgs");
      await page.click(".sidebar [aria-label='Contents of storage.kotlin']");
      await page.click(".sidebar a[title=Bucket]");
      await arrivesAt("nimbus/kotlin/com.example.nimbus.storage.kotlin/-bucket/index.html");
    });

    reader("a recursive type expands in place, level by level", async ({ page, open, arrivesAt }) => {
      await open("nimbus/reference/network/type.Selector.html");
      for (const depth of [0, 1, 2])
        await page.click(`main ${".nested ".repeat(depth)}.twist[aria-expanded=false]`);
      await page.waitForSelector(".nested .nested .nested .property");
      await open(SERVER);
      await page.click("#input-bootDisk .twist");
      await page.click(".nested a.t");
      await arrivesAt("nimbus/reference/compute/type.SnapshotPolicy.html");
    });

    reader("the theme switch cycles, and holds before the next page is drawn", async ({ page, open }) => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      await open("index.html");
      const light = await background();
      await page.click(".scheme");
      assert.notEqual(await background(), light);
      await page.addInitScript(() =>
        new MutationObserver(() => {
          if (document.body) window.firstTheme ??= document.documentElement.dataset.theme;
        }).observe(document, { childList: true, subtree: true }),
      );
      await open("nimbus/index.html");
      assert.equal(await page.evaluate(() => window.firstTheme), "dark");
      await page.click(".scheme");
      assert.equal(await background(), light);
    });

    reader(
      "the version switch stays on a symbol that both versions have",
      async ({ page, open, arrivesAt }) => {
        await open("nimbus/go/storage/BucketOutput.Name.html");
        await page.selectOption("header select", "nimbus@1.0.0/");
        await arrivesAt("nimbus@1.0.0/go/storage/BucketOutput.html#BucketOutput.Name");
        await page.keyboard.press("/");
        assert.equal((await find(page, "Instance"))[0].href, `${root}nimbus@1.0.0/go/compute/Instance.html`);
        await page.keyboard.press("Escape");
        await page.click(".banner a");
        await arrivesAt("nimbus/go/storage/BucketOutput.html#BucketOutput.Name");
      },
    );

    reader(
      "the version switch says so when a version lacks the symbol",
      async ({ page, open, arrivesAt }) => {
        await open("nimbus/reference/compute/resource.Image.html");
        await page.selectOption("header select", "nimbus@1.0.0/");
        await arrivesAt("nimbus@1.0.0/reference/compute/index.html?absent=Image");
        assert.equal(await page.textContent(".absent"), "This version has no Image.");
      },
    );

    reader(
      "on a phone the tree is behind a button",
      async ({ page, open }) => {
        await open(SERVER);
        assert.equal(await page.isVisible(".sidebar"), false);
        await page.click(".menu");
        await page.waitForSelector(".sidebar a[title=Image]");
      },
      { viewport: { width: 375, height: 700 } },
    );

    reader(
      "without script every example and every member shows",
      async ({ page, open }) => {
        await open(SERVER);
        assert.equal(await page.locator("figure:visible").count(), await page.locator("figure").count());
        await open(`${KOTLIN}/index.html`);
        assert.deepEqual([await page.isVisible("#Server"), await page.isVisible("#server")], [true, true]);
      },
      { javaScriptEnabled: false },
    );

    test("a package too large for one page forwards #Type.Method", () =>
      browse(largeRoot, async ({ page, arrivesAt }) => {
        await page.goto(`${largeRoot}big/go/index.html#Thing399Output.Size`, { waitUntil: "commit" });
        await arrivesAt("big/go/Thing399Output.html#Thing399Output.Size");
      }));
  });
}

describe("404.html", () => {
  const visitor = async (name, folder, visit) => {
    const root = await overHttp(folder);
    test(name, () =>
      browse(
        root,
        (tools) =>
          visit({ ...tools, go: (address) => tools.page.goto(root + address, { waitUntil: "commit" }) }),
        { expectMissing: true },
      ),
    );
  };
  const coarse = build(examples, "--pages", "type");

  return Promise.all([
    visitor("forwards a member's address to its anchor", coarse, async ({ go, arrivesAt }) => {
      for (const [from, to] of [
        ["nimbus/go/compute/DiskOutput.SizeGb.html", "nimbus/go/compute/DiskOutput.html#DiskOutput.SizeGb"],
        [`${KOTLIN}/-server-args/boot-disk.html`, `${KOTLIN}/-server-args/index.html#bootDisk`],
        [
          `${KOTLIN}/-server-args-builder/boot-disk~output.html`,
          `${KOTLIN}/-server-args-builder/index.html#bootDisk~output`,
        ],
      ]) {
        await go(from);
        await arrivesAt(to);
      }
    }),
    visitor(
      "forwards the permanent address that the y key gives",
      site,
      async ({ page, open, go, arrivesAt }) => {
        const permanent = SERVER.replace("nimbus", "nimbus@2.0.0");
        await open(SERVER);
        await page.keyboard.press("y");
        await arrivesAt(permanent);
        await open("index.html");
        await go(permanent);
        await arrivesAt(SERVER);
      },
    ),
    visitor("offers a search at any depth", site, async ({ page, go }) => {
      await go("a/b/c/resource.Firewall.html");
      assert.equal(await page.textContent(".hits strong"), "Firewall");
    }),
  ]);
});
