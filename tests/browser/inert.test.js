// Markup, scripts and template syntax in every text field of a schema stay text.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { browse, build, find, fromDisk } from "./support.js";

const NAME = `Evil"'><img src=x onerror=attacked()></script><evil-tag>{{ 7*7 }}{% raw %}\`\${attacked()}`;
const TEXT = `${NAME} <script>attacked()</script> [a](javascript:attacked()) <a href="javascript:attacked()" onclick="attacked()">b</a>`;

function schema(version, extra) {
  const token = (member) => `evil:mod${NAME}:${member}${NAME}`;
  const ref = (member) => ({ $ref: `#/types/${encodeURIComponent(token(member))}` });
  const texts = { description: TEXT, deprecationMessage: TEXT };
  const properties = {
    [NAME]: { type: "string", ...texts, default: TEXT, defaultInfo: { environment: [TEXT] } },
    constant: { type: "string", const: TEXT },
    choice: {
      oneOf: [ref("Object"), ref("Enum")],
      discriminator: { propertyName: TEXT, mapping: { [TEXT]: TEXT } },
    },
    absent: { $ref: `/x${encodeURIComponent(NAME)}/v1.0.0/schema.json#/types/x:m:${NAME}` },
    ...extra,
  };
  const required = Object.keys(properties);
  const facts = ["displayName", "description", "publisher", "license", "attribution", "namespace"];
  return {
    name: `evil${NAME}`,
    version,
    ...Object.fromEntries(facts.map((key) => [key, TEXT])),
    homepage: "javascript:attacked()",
    repository: `https://example.com/${NAME}`,
    keywords: [TEXT],
    language: { go: { importBasePath: NAME }, java: { basePackage: NAME }, nodejs: { packageName: TEXT } },
    config: { variables: properties },
    resources: {
      [token("Resource")]: {
        ...texts,
        inputProperties: properties,
        requiredInputs: required,
        properties,
        aliases: [TEXT],
      },
    },
    functions: {
      [token("get")]: { ...texts, inputs: { ...texts, properties }, outputs: { ...texts, properties } },
    },
    types: {
      [token("Object")]: { type: "object", ...texts, properties },
      [token("Enum")]: {
        type: "string",
        ...texts,
        enum: [{ name: NAME, value: TEXT, ...texts }, { value: NAME }],
      },
    },
  };
}

const site = build(schema("1.0.0", { [`gone${NAME}`]: { type: "string" } }), schema("2.0.0", {}));
const pages = fs
  .readdirSync(site, { recursive: true })
  .filter((file) => file.endsWith(".html") && file !== "404.html");

/** Runs in the browser: what a document has that only an attack could have put there. */
function intrusions(markup) {
  const root = markup ? new DOMParser().parseFromString(markup, "text/html") : document;
  const isOwnScript = (node) => node.matches("script[src*='_assets/'], script[src$='.js']");
  return [...root.querySelectorAll("*")]
    .filter(
      (node) =>
        (node.matches("img, evil-tag, script, iframe") && !isOwnScript(node)) ||
        [...node.attributes].some(
          ({ name, value }) => name.startsWith("on") || (name === "href" && /^\s*javascript:/i.test(value)),
        ),
    )
    .map((node) => node.outerHTML);
}

test("no page has an element, handler or link from the schema", () =>
  browse(fromDisk(site), async ({ page, open }) => {
    await open("index.html");
    assert.ok((await page.textContent("h1")).includes(NAME));
    assert.notDeepEqual(await page.evaluate(intrusions, TEXT), []);
    assert.ok(pages.length > 100);
    for (const file of pages) {
      assert.deepEqual(
        await page.evaluate(intrusions, fs.readFileSync(path.join(site, file), "utf8")),
        [],
        file,
      );
    }
  }));

test("nor do search results, the tree, Jump to or expanded types", () =>
  browse(fromDisk(site), async ({ page, open }) => {
    await open(
      pages.find(
        (file) => file.includes("/reference/") && /resource.Resource/.test(file) && !file.includes("@"),
      ),
    );
    await page.click(".property .twist");
    await page.waitForSelector(".nested .property");
    await page.waitForSelector(".sidebar [aria-current=page]");
    for (const [key, query] of [
      ["/", "evil"],
      ["/", `Resource${NAME}`],
      ["/", TEXT],
      ["f", "evil"],
    ]) {
      await page.keyboard.press(key);
      const hits = await find(page, query);
      assert.ok(query === TEXT || hits.some(({ name }) => name.includes(NAME)), query);
      assert.deepEqual(await page.evaluate(intrusions), []);
      await page.keyboard.press("Escape");
      await page.waitForSelector("dialog", { state: "detached" });
    }
  }));
