// What a user's theme adds works beside the default scripts.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { KOTLIN, SILO, farm, switchTo } from "./farm.js";
import { browse, build, folder, fromDisk, overflow, repository } from "./support.js";

function siteWith(files) {
  const theme = folder();
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(theme, name)), { recursive: true });
    fs.writeFileSync(path.join(theme, name), text);
  }
  return fromDisk(build(farm("2.0.0"), "--lang", "kotlin", "--theme", theme));
}

test("a theme's scripts share a scope of their own and run before the page is drawn, and its footer fits", () => {
  const root = siteWith({
    // provdoc's modules have these names too.
    "scripts/a.js": "const page = VIEWS[0].id;\nconst html = document.documentElement; // no line break",
    "scripts/b.js": "html.dataset.added = `${page} ${document.body}`;",
    "templates/hooks/footer.html": '<a href="{{ page.root }}index.html">Home</a>',
  });
  const visit = async ({ page, open, arrivesAt }) => {
    await open(SILO);
    assert.equal(await page.getAttribute("html", "data-added"), "kotlin null");
    assert.equal(await page.locator("header .find").count(), 1);
    assert.equal(await overflow(page), 0);
    await page.click(".site-footer a");
    await arrivesAt("index.html");
  };
  return browse(root, visit);
});

test("the view switch keeps a member whose page does not state it", () => {
  const base = fs.readFileSync(path.join(repository, "themes/default/templates/base.html"), "utf8");
  const root = siteWith({ "templates/base.html": base.replace(' data-member="{{ page.member }}"', "") });
  return browse(root, async ({ page, open, arrivesAt }) => {
    await open(`${KOTLIN}/-silo-args/grain-type.html`);
    assert.equal(await page.getAttribute("html", "data-member"), null);
    await switchTo(page, "reference");
    await arrivesAt(`${SILO}#input-grainType`);
  });
});
