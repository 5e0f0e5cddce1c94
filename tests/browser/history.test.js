// Releases from tags: their guides, their SDKs' names, and the pages of their changes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { browse, build, find, folder, fromDisk, overHttp, overflow } from "./support.js";

const text = { type: "string" };
const LONG = "aPropertyWhoseNameIsFarTooLongForTheLineOfAnyPhone";

/** In the second major version a resource takes the name that Go gave to the function. */
function cloud(isNew) {
  const inputProperties = {
    diskSize: text,
    ...(isNew ? { bootScript: text, [LONG]: text } : { userData: text }),
  };
  return {
    name: "cloud",
    resources: { "cloud:vm:Server": { inputProperties }, ...(isNew && { "cloud:vm:Image": {} }) },
    functions: {
      "cloud:vm:getImage": {
        inputs: { properties: { slug: text } },
        outputs: { properties: { size: text } },
      },
    },
  };
}

const project = folder();
const write = (file, content) => fs.writeFileSync(path.join(project, file), content);
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd: project,
    stdio: "pipe",
  });
git("init");
fs.mkdirSync(path.join(project, "docs"));
for (const tag of ["v1.0.0", "v1.1.0", "v2.0.0"]) {
  write("schema.json", JSON.stringify(cloud(tag === "v2.0.0")));
  write("docs/start.md", `# Start\n\n## Tokens\n\nAs of ${tag}.`);
  if (tag === "v2.0.0") write("docs/images.md", "# Images");
  git("add", "--all");
  git("commit", "--message", tag);
  git("tag", tag);
}
write(
  "provdoc.toml",
  `sources = [{ path = "schema.json", tags = "v*" }]
   languages = ["python", "go"]
   max-versions = 2
   packages.cloud.guides = "docs"`,
);
const site = build("--config", path.join(project, "provdoc.toml"));
const OLD = "cloud@1.1.0/";
const UPGRADE = "cloud@1.0.0/upgrade.html";

/** Checks rows of a start, a version's folder, and where the switch to it leads. */
const leads = (name, rows) =>
  test(name, () =>
    browse(fromDisk(site), async ({ page, open, arrivesAt }) => {
      for (const [from, version, to] of rows) {
        await open(from);
        await page.selectOption("header select", version);
        await arrivesAt(version + to);
      }
    }),
  );

leads("the switch stays on a guide", [
  ["cloud/guides/start.html#tokens", OLD, "guides/start.html#tokens"],
  [`${OLD}guides/index.html`, "cloud/", "guides/index.html"],
  ["cloud/guides/images.html", OLD, "guides/index.html?absent=Images"],
]);

leads("the switch follows an SDK's renaming, and takes no namesake for the same thing", [
  [`${OLD}go/vm/GetImage.html`, "cloud/", "go/vm/LookupImage.html?renamed=GetImage"],
  [`${OLD}go/vm/index.html#GetImage`, "cloud/", "go/vm/LookupImage.html?renamed=GetImage"],
  [`${OLD}go/vm/GetImageOutput.html`, "cloud/", "go/vm/LookupImageOutput.html?renamed=GetImageOutput"],
  [
    `${OLD}go/vm/GetImageArgs.html#GetImageArgs.Slug`,
    "cloud/",
    "go/vm/LookupImageArgs.html?renamed=GetImageArgs#LookupImageArgs.Slug",
  ],
  ["cloud/go/vm/LookupImage.html", OLD, "go/vm/GetImage.html?renamed=LookupImage"],
  ["cloud/go/vm/GetImage.html", OLD, "go/vm/index.html?absent=func GetImage"],
  ["cloud/go/vm/ServerArgs.html#ServerArgs.DiskSize", OLD, "go/vm/ServerArgs.html#ServerArgs.DiskSize"],
]);

leads("pages of changes switch between all releases", [
  ["cloud/changes.html", "cloud@1.0.0/", "changes.html"],
  [UPGRADE, OLD, "upgrade.html"],
]);

test("a permanent link to a guide outlives its release's pages", async () => {
  const root = await overHttp(site);
  const visit = async ({ page, arrivesAt }) => {
    for (const [from, to] of [
      ["cloud@2.0.0/guides/start.html#tokens", "cloud/guides/start.html#tokens"],
      ["cloud@1.0.0/", `${OLD}index.html?for=v1.0.0`],
      ["cloud@1.0.0/guides/start.html#tokens", `${OLD}guides/start.html?for=v1.0.0#tokens`],
    ]) {
      await page.goto(root + from, { waitUntil: "commit" });
      await arrivesAt(to);
    }
    assert.match(await page.textContent(".absent"), /has no pages of v1\.0\.0/);
    assert.match(await page.textContent("main"), /As of v1\.1\.0/);
  };
  await browse(root, visit, { expectMissing: true });
});

test("an upgrade page follows the reader's language", () =>
  browse(fromDisk(site), async ({ page, open, arrivesAt }) => {
    const breaking = () => page.textContent('.summary a[href="#section-breaking"]');
    const renaming = page.locator(".change[data-language=go]", { hasText: "is now LookupImage" });
    await open(UPGRADE);
    const inAll = Number(await breaking());
    assert.ok(await renaming.isVisible());

    await open("cloud/index.html");
    await page.click(".card[data-view=python] a");
    await arrivesAt("cloud/python/index.html");
    await open(UPGRADE);
    assert.equal(await page.textContent(".languages [aria-pressed=true]"), "Python");
    assert.ok(await renaming.isHidden());
    assert.equal(await breaking(), "1");
    assert.ok(inAll > 1);
    const link = page.locator("a.path", { hasText: "user_data" });
    assert.match(await link.getAttribute("href"), /cloud@1\.1\.0\/python\/.*#input-userData$/);

    await page.click(".languages button:text-is('Go')");
    assert.ok(await renaming.isVisible());
    await page.click("a.path:text-is('BootScript')");
    await arrivesAt("cloud/go/vm/Server.html#input-bootScript");
  }));

test("the pages of a release without others have search, and fit a phone", () =>
  browse(
    fromDisk(site),
    async ({ page, open }) => {
      await open(UPGRADE);
      assert.equal(await page.inputValue("header select"), "cloud@1.0.0/");
      assert.equal(await overflow(page), 0);
      await page.keyboard.press("/");
      assert.equal((await find(page, "Server"))[0].name, "Server");
    },
    { viewport: { width: 360, height: 700 } },
  ));
