// Round trips by the view switch on a site of real providers: `node tests/browser/switch-at-scale.js SOURCE…`.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ALL_SDKS, browse, build, fromDisk } from "./support.js";

/** A trip costs over two seconds of processor time, so a short run sets fewer. */
const SAMPLES = Number(process.env.SAMPLES ?? 200);
const READERS = 3;
const sources = process.argv.slice(2).map((file) => path.resolve(file));
const site = build(...sources, ...ALL_SDKS, "--pages", "type");
const root = fromDisk(site);

/** The address of every property of a resource, function or type, and of every field of a kind. */
function properties() {
  const pages = fs
    .readdirSync(site, { recursive: true })
    .filter((file) => /\/reference\/(.*\/)?(resource|function|type)\.[^/]+\.html$/.test(file));
  return pages.sort().flatMap((file) => {
    const html = fs.readFileSync(path.join(site, file), "utf8");
    const ids = [...html.matchAll(/<div class="property" id="([\w.-]+)"/g)].map(([, id]) => id);
    // Kotlin cannot look a resource up, and SDKs inherit `id` and `urn`.
    return ids
      .filter((id) => !/^(state-|list-|value-|output-(id|urn)$)/.test(id))
      .map((id) => `${file}#${id}`);
  });
}

/** Each package has the same share, unless it is too small for that. */
function sample(all) {
  const packageOf = (address) => address.slice(0, address.indexOf("/"));
  const packages = [...new Set(all.map(packageOf))].map((name) => all.filter((it) => packageOf(it) === name));
  const chosen = [];
  packages
    .sort((a, b) => a.length - b.length)
    .forEach((list, index) => {
      const share = Math.min(list.length, Math.floor((SAMPLES - chosen.length) / (packages.length - index)));
      for (let n = 0; n < share; n++) chosen.push(list[Math.floor((n * list.length) / share)]);
    });
  return chosen;
}

const letters = (name) => name.toLowerCase().replace(/[^a-z\d]/g, "");

/** Follows a link of the switch as a reader who came by a link would, with no memory of the way there. */
async function follow(page, view) {
  const loaded = page.waitForEvent("load");
  await page.evaluate((wanted) => {
    history.replaceState({ ...history.state, trail: undefined }, "");
    setTimeout(() => document.querySelector(`.views [data-view=${wanted}]`).click());
  }, view);
  await loaded;
  assert.ok(page.url().includes(`/${view}/`), page.url());
  const url = new URL(page.url());
  return { anchor: decodeURIComponent(url.hash.slice(1)), lacks: url.searchParams.has("undeclared") };
}

/** Returns what went wrong, and counts the steps. The order of the views differs from trip to trip. */
async function roundTrip(page, start, number, counts) {
  await page.goto(root + start);
  const name = start
    .replace(/.*#((input|output|field)-)?/, "")
    .split(".")
    .at(-1);
  const left = await page.evaluate(() =>
    [...document.querySelectorAll(".views a")].map((link) => link.dataset.view),
  );
  for (let digits = number * 7919; left.length; digits = Math.floor(digits / (left.length + 1))) {
    const [[view], before] = [left.splice(digits % left.length, 1), page.url()];
    const { anchor, lacks } = await follow(page, view);
    counts[lacks ? "undeclared" : "steps"]++;
    if (lacks) {
      await page.goto(before);
      continue;
    }
    const exists = await page.evaluate((id) => document.getElementById(id) !== null, anchor);
    if (!exists || !letters(anchor.split(".").at(-1)).includes(letters(name)))
      return `${start} in ${view}: ${page.url()}`;
  }
  if (!page.url().includes("/reference/")) await follow(page, "reference");
  return page.url() === root + start ? undefined : `${start} ends at ${page.url()}`;
}

test("a round trip through every view ends on the same property", async (t) => {
  const starts = sample(properties());
  assert.equal(starts.length, SAMPLES);
  const [faults, counts, waiting] = [[], { steps: 0, undeclared: 0 }, starts.entries()];
  const read = async ({ page }) => {
    for (const [number, start] of waiting) faults.push(await roundTrip(page, start, number, counts));
  };
  await Promise.all(
    Array.from({ length: READERS }, () => browse(root, read, { viewport: { width: 400, height: 300 } })),
  );
  assert.deepEqual(faults.filter(Boolean), []);
  assert.ok(counts.undeclared <= counts.steps / 20, `${counts.undeclared} times an SDK lacked the property`);
  t.diagnostic(
    `${SAMPLES} round trips: ${counts.steps} steps into an SDK, and ${counts.undeclared} to one that lacks the property`,
  );
});
