// How soon the heaviest pages of a site are usable in Chromium. `README.md` describes the method.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

import { launchChromium } from "../tests/browser/launch.js";

const SLOWDOWN = 4;
const TARGET_MILLISECONDS = 1000;
/** A page that has run no long task for so many milliseconds has finished loading. */
const QUIET = 500;

const { values: options, positionals: inputs } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    width: { type: "string", default: "1280" },
    "cpu-only": { type: "boolean", default: false },
  },
});

/**
 * The two largest pages of each view, or a page that is named.
 * @param {string} input
 */
function heaviestPages(input) {
  if (!fs.statSync(input).isDirectory()) return [input];
  const pages = fs
    .readdirSync(input, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".html"))
    .map((name) => ({ name, bytes: fs.statSync(path.join(input, name)).size }))
    .sort((a, b) => b.bytes - a.bytes);
  /** @type {Map<string, number>} */
  const taken = new Map();
  const heaviest = [];
  for (const { name } of pages.filter((page) => page.bytes >= pages[0].bytes / 10)) {
    const view = name.split(path.sep)[1];
    taken.set(view, (taken.get(view) ?? 0) + 1);
    if (taken.get(view) <= 2) heaviest.push(path.join(input, name));
  }
  return heaviest;
}

/**
 * Runs in the page before its own script, and leaves a promise of the time at which it was usable.
 * @param {number} quiet
 */
function watchLoading(quiet) {
  let usable = 0;
  const postpone = (/** @type {number} */ time) => (usable = Math.max(usable, time));
  const observer = new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) postpone(startTime + duration);
  });
  for (const type of ["paint", "longtask", "long-animation-frame"]) observer.observe({ type });
  const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));
  window.usable = (async () => {
    await new Promise((resolve) => addEventListener("load", resolve));
    await new Promise(requestAnimationFrame);
    await pause(0);
    postpone(performance.now());
    while (performance.now() < usable + quiet) await pause(quiet);
    return usable;
  })();
}

/**
 * Opens a page in a new profile. Gives the milliseconds until it is usable, and those of the main thread's CPU time.
 * @param {import("playwright-core").Browser} browser
 * @param {string} file
 * @param {number} rate
 * @param {string} [from] A page to come from.
 */
async function load(browser, file, rate, from) {
  const page = await browser.newPage({ viewport: { width: Number(options.width), height: 800 } });
  if (from) await page.goto(pathToFileURL(from).href, { waitUntil: "networkidle" });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(watchLoading, QUIET);
  await page.goto(pathToFileURL(file).href, { timeout: 0 });
  const usable = await page.evaluate(() => window.usable);
  const { metrics } = await session.send("Performance.getMetrics");
  await page.close();
  const cpu = (/** @type {string} */ kind) =>
    1000 * metrics.find(({ name }) => name === `${kind}Duration`).value;
  return {
    usable,
    all: cpu("Task"),
    script: cpu("Script"),
    style: cpu("RecalcStyle"),
    layout: cpu("Layout"),
  };
}

/**
 * The front page of the site that a page is in.
 * @param {string} file
 */
function frontPage(file) {
  const [, root] = /data-root="([^"]*)"/.exec(fs.readFileSync(file, "utf8"));
  return path.join(path.dirname(file), root, "index.html");
}

/** @param {number[]} figures */
const median = (figures) => Math.round(figures.sort((a, b) => a - b)[figures.length >> 1]);

const browser = await launchChromium();
console.log(`| Page | kB | CPU ms × ${SLOWDOWN} | Script | Style | Layout | First visit ms | Next ms |`);
console.log("|---|---:|---:|---:|---:|---:|---:|---:|");
for (const file of inputs.flatMap(heaviestPages)) {
  const plain = [];
  const first = [];
  const next = [];
  for (let run = 0; run < Number(options.runs); run++) {
    plain.push(await load(browser, file, 1));
    if (options["cpu-only"]) continue;
    first.push(await load(browser, file, SLOWDOWN));
    next.push(await load(browser, file, SLOWDOWN, frontPage(file)));
  }
  const cpu = ["all", "script", "style", "layout"].map((kind) =>
    median(plain.map((run) => SLOWDOWN * run[kind])),
  );
  const verdict = [first, next].map((runs) => {
    const usable = median(runs.map((run) => run.usable));
    return runs.length ? `${usable}${usable <= TARGET_MILLISECONDS ? "" : " MISSED"}` : "";
  });
  console.log(`| ${[file, Math.round(fs.statSync(file).size / 1000), ...cpu, ...verdict].join(" | ")} |`);
}
await browser.close();
