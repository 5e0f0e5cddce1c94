// Builds sites with the binary in $PROVDOC, serves them as GitHub Pages would, and opens them in Chromium,
// or with BROWSER_NAME=firefox in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium, launchFirefox } from "./launch.js";

export const repository = path.resolve(import.meta.dirname, "../..");
export const binary = path.resolve(repository, process.env.PROVDOC ?? "target/release/provdoc");
export const examples = path.join(repository, "schemas");

/** The flags for every SDK. CRDs get none unless it is named. */
export const ALL_SDKS = ["--lang", "typescript,python,go,csharp,java,kotlin"];

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "provdoc-browser-"));
const servers = [];

const browserName = process.env.BROWSER_NAME ?? "chromium";
assert.match(browserName, /^(chromium|firefox)$/, "BROWSER_NAME must be chromium or firefox");
export const inFirefox = browserName === "firefox";

const browsers = new Map();

async function newContext(options) {
  const key = inFirefox ? `${options.colorScheme === "dark"} ${options.javaScriptEnabled === false}` : "";
  if (!browsers.has(key)) browsers.set(key, inFirefox ? launchFirefox(options) : launchChromium());
  const context = await (await browsers.get(key)).newContext(options);
  if (!inFirefox) await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  return context;
}

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  servers.forEach((server) => server.close());
  fs.rmSync(scratch, { recursive: true });
});

export function folder() {
  return fs.mkdtempSync(path.join(scratch, "project-"));
}

export function provdoc(...args) {
  return execFileSync(binary, args, { cwd: scratch, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 });
}

/** Builds a site from paths, flags and schemas given as objects, and returns its folder. */
export function build(...inputs) {
  const project = folder();
  const args = inputs.map((input, index) => {
    if (typeof input === "string") return input;
    fs.writeFileSync(path.join(project, `${index}.json`), JSON.stringify(input));
    return path.join(project, `${index}.json`);
  });
  provdoc("build", ...args, "-o", path.join(project, "site"));
  return path.join(project, "site");
}

export const fromDisk = (site) => `${pathToFileURL(site)}/`;

export async function overHttp(site) {
  const prefix = "/owner/docs/";
  const types = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
  };
  const server = http.createServer((request, response) => {
    const address = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(
      /\/$/,
      "/index.html",
    );
    const file = path.join(site, address.slice(prefix.length));
    const exists = address.startsWith(prefix) && fs.statSync(file, { throwIfNoEntry: false })?.isFile();
    response.writeHead(exists ? 200 : 404, {
      "content-type": exists ? (types[path.extname(file)] ?? "text/plain; charset=utf-8") : "text/html",
    });
    response.end(fs.readFileSync(exists ? file : path.join(site, "404.html")));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  servers.push(server);
  return `http://127.0.0.1:${server.address().port}${prefix}`;
}

/**
 * Runs `visit` in a new profile, and fails on a console error or a request outside `root`.
 * Firefox reports no requests for files on disk.
 */
export async function browse(root, visit, { expectMissing = false, ...options } = {}) {
  const context = await newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const [faults, requests] = [[], []];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    const isExpected = expectMissing && message.text().includes("Failed to load resource");
    if (message.type() === "error" && !isExpected) faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on("request", (request) => {
    requests.push(request.url());
    if (!request.url().startsWith(expectMissing ? new URL(root).origin : root))
      faults.push(`request to ${request.url()}`);
  });
  try {
    await visit({
      page,
      requests,
      open: (address) => page.goto(root + address),
      // In Firefox, `page.goBack` waits in vain after a step within one page.
      back: () => page.evaluate(() => void setTimeout(() => history.back())),
      arrivesAt: (address) => page.waitForURL((url) => decodeURIComponent(url.href) === root + address),
    });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Types a query into the open search or Jump to, and returns the hits. */
export async function find(page, query) {
  await page.fill(".finder input", query);
  await page.waitForSelector(".hits:not([aria-busy])", { state: "attached" });
  return page.$$eval(".hits a", (hits) =>
    hits.map((hit) => ({
      name: hit.querySelector("strong").textContent,
      detail: hit.querySelector("small").textContent,
      summary: hit.querySelector("p")?.textContent,
      href: decodeURIComponent(hit.href),
    })),
  );
}

/** How many pixels the page is wider than the window, leaving out a scroll bar. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
