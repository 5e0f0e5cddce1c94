// Search and Jump to: every hit exists, every word counts, and paths lead to their fields.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ALL_SDKS, browse, build, find, fromDisk, overHttp } from "./support.js";

const text = { type: "string", description: "Some text." };
const ref = (name) => ({ $ref: `#/types/sea:index:${name}` });
const object = (properties) => ({ type: "object", properties });
const resource = (properties = { name: text }) => ({ inputProperties: properties, properties });
const tokens = (items) =>
  Object.fromEntries(Object.entries(items).map(([name, item]) => [`sea:index:${name}`, item]));
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

const sea = {
  name: "sea",
  resources: tokens({
    App: resource({ spec: ref("Layout") }),
    Mirror: resource({ source: ref("Layout") }),
    DatabaseCluster: resource(),
    KubernetesCluster: resource(),
    ApiKey: resource(),
    SshKey: resource(),
    Tag: { ...resource(), stateInputs: { properties: { name: text } } },
    Droplet: resource({
      tags: text,
      size: ref("DropletSize"),
      backupPolicy: text,
      region: { ...text, language: { csharp: { name: "DataCentre" } } },
    }),
  }),
  types: tokens({
    Layout: object({ services: { type: "array", items: ref("Service") } }),
    Service: object({ port: text, sidecar: ref("Service") }),
    DropletSize: { type: "string", enum: Array.from({ length: 80 }, (_, n) => ({ value: `s${n}` })) },
  }),
};
const kubernetes = { name: "kubernetes", resources: { "kubernetes:rbac:ClusterRole": resource() } };
const crd = (kind, spec) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  spec: {
    group: "example.com",
    names: { kind },
    versions: [{ name: "v1", schema: { openAPIV3Schema: object({ spec: object(spec) }) } }],
  },
});
const described = numbered(70, (n) => [`f${n}`, { type: "string", description: `Field ${n}.` }]);
const retrying = object({ remediation: object({ retries: text }) });
const kinds = [
  crd("Certificate", { secretName: text, privateKey: object({ algorithm: text }), ...described }),
  crd("Release", { install: retrying, upgrade: retrying, retries: text }),
  crd("HTTPRoute", { rules: { type: "array", items: object({ backendRefs: object({ weight: text }) }) } }),
];

const site = build(sea, kubernetes, ...kinds, ...ALL_SDKS, "--pages", "type");
const root = await overHttp(site);
const kind = (name, field) => `crds/reference/example.com/v1/resource.${name}.html#${field}`;

/** Runs `visit` with search or Jump to open on a page. `hits` gives addresses from the site's root. */
const searching = (address, key, visit, { at = root, ...options } = {}) =>
  browse(
    at,
    async ({ page, open }) => {
      await open(address);
      await page.keyboard.press(key);
      const hits = async (query) =>
        (await find(page, query)).map((hit) => ({ ...hit, href: hit.href.slice(at.length) }));
      await visit({ page, hits, first: async (query) => (await hits(query))[0] });
    },
    options,
  );
const fromFront = (visit) => searching("index.html", "/", visit);

test("no hit is invented", () =>
  fromFront(async ({ page, hits }) => {
    for (const query of [
      "Droplet.banana",
      "DropletArgs.Banana",
      "DropletArgsBuilder.sizes",
      "spec.banana",
      "App.port.spec",
    ])
      assert.deepEqual(await hits(query), [], query);
    assert.match(await page.textContent(".finder footer"), /Nothing matches “App.port.spec”/);
    assert.deepEqual(
      (await hits("HTTPRoute weight")).map(({ href }) => href),
      [kind("HTTPRoute", "spec.rules.backendRefs.weight")],
    );
    for (const query of [
      "DropletArgs.",
      "DropletOutput.",
      "DropletArgsBuilder.",
      "DropletSize.",
      "Release.",
    ]) {
      const found = await hits(query);
      assert.ok(found.length > 3, query);
      for (const [file, anchor] of found.map(({ href }) => href.split("#"))) {
        const markup = fs.readFileSync(path.join(site, file), "utf8");
        assert.ok(!anchor || markup.includes(` id="${anchor}"`), `${file}#${anchor}`);
      }
    }
  }));

test("a path, whole or in part, finds its field and shows where that is", () =>
  fromFront(async ({ hits, first }) => {
    const algorithm = "spec.privateKey.algorithm";
    for (const [query, name, href] of [
      ["spec.secretName", "Certificate.spec.secretName", kind("Certificate", "spec.secretName")],
      [`Certificate.${algorithm}`, `Certificate.${algorithm}`, kind("Certificate", algorithm)],
      ["Certificate.algorithm", `Certificate.${algorithm}`, kind("Certificate", algorithm)],
      ["privateKey.alg", `Certificate.${algorithm}`, kind("Certificate", algorithm)],
      [
        ".spec.rules[0].backendRefs",
        "HTTPRoute.spec.rules.backendRefs",
        kind("HTTPRoute", "spec.rules.backendRefs"),
      ],
      ["Release.spec.retries", "Release.spec.retries", kind("Release", "spec.retries")],
      ["App.spec.services", "App.spec.services", "sea/reference/resource.App.html#input-spec.services"],
      ["services.port", "App.spec.services.port", "sea/reference/resource.App.html#input-spec.services.port"],
      ["Service.port", "Service.port", "sea/reference/type.Service.html#field-port"],
      [
        "Mirror.source.services.sidecar.sidecar.port",
        "Mirror.source.services.sidecar.sidecar.port",
        "sea/reference/resource.Mirror.html#input-source.services.sidecar.sidecar.port",
      ],
    ]) {
      const hit = await first(query);
      assert.deepEqual([hit?.name, hit?.href], [name, href], query);
    }
    assert.deepEqual(
      (await hits("remediation.retries")).map(({ href }) => href),
      ["install", "upgrade"].map((step) => kind("Release", `spec.${step}.remediation.retries`)),
    );
    for (const n of [0, 69]) assert.equal((await first(`spec.f${n}`)).summary, `Field ${n}.`);
  }));

test("a path is found behind many items that merely have its names side by side", () => {
  const padding = numbered(30, (n) => [`p${n}`, { type: "string", description: "Long ".repeat(20) }]);
  const decoy = resource({ ...padding, keys: text, models: ref("Model") });
  const crowded = {
    name: "sea",
    resources: tokens({
      ...numbered(80, (n) => [`Agent${n}`, decoy]),
      Vault: resource({ keys: ref("Key") }),
    }),
    types: tokens({ Key: object({ models: ref("Model") }), Model: object({ created: text }) }),
  };
  const visit = async ({ first }) =>
    assert.equal((await first("keys.models.created"))?.name, "Vault.keys.models.created");
  return searching("index.html", "/", visit, { at: fromDisk(build(crowded, "--lang", "none")) });
});

test("where types have no pages, a path opens on the page of the item that it starts at", () =>
  searching(
    "index.html",
    "/",
    async ({ first }) => {
      const { href } = await first("Mirror.source.services.port");
      assert.equal(href, "sea/reference/resource.Mirror.html#input-source.services.port");
    },
    { at: fromDisk(build(sea, "--lang", "none", "--pages", "item")) },
  ));

test("all words count, in any order", () =>
  fromFront(async ({ hits, first }) => {
    for (const [query, name] of [
      ["sea kubernetes cluster", "KubernetesCluster"],
      ["sea_kubernetes_cluster", "KubernetesCluster"],
      ["cluster kubernetes sea", "KubernetesCluster"],
      ["sea ssh key", "SshKey"],
      ["kubernetes cluster role", "ClusterRole"],
      ["rbac cluster", "ClusterRole"],
      ["weight HTTPRoute", "HTTPRoute.spec.rules.backendRefs.weight"],
    ]) {
      assert.equal((await first(query))?.name, name, query);
    }
    for (const query of ["sea cluster role", "sea banana key"])
      assert.deepEqual(await hits(query), [], query);
  }));

test("each language's spelling is found, and a hit opens in the view being read and says so", async () => {
  const PYTHON = "sea/python/pulumi_sea/Droplet/index.html";
  for (const [address, query, view, name, href] of [
    [
      "sea/reference/index.html",
      "backup_policy",
      "Reference",
      "Droplet.backupPolicy",
      "sea/reference/resource.Droplet.html#input-backupPolicy",
    ],
    [
      "sea/reference/index.html",
      "DataCentre",
      "Reference",
      "Droplet.region",
      "sea/reference/resource.Droplet.html#input-region",
    ],
    ["sea/reference/index.html", "NewDroplet", "Go", "NewDroplet", "sea/go/NewDroplet.html"],
    [PYTHON, "BackupPolicy", "Python", "Droplet.backup_policy", `${PYTHON}#__init__.backup_policy`],
    ["sea/go/index.html", "DropletSize.s7", "Go", "DropletSize.s7", "sea/go/DropletSize.html#DropletSizeS7"],
    [
      "sea/go/index.html",
      "spec.secretName",
      "Go",
      "Certificate.spec.SecretName",
      "crds/go/example/v1/CertificateSpecArgs.html#CertificateSpecArgs.SecretName",
    ],
  ]) {
    await searching(address, "/", async ({ page, first }) => {
      // What the reader chose earlier counts for nothing inside a view.
      await page.evaluate(() => localStorage.setItem("provdoc-view", "kotlin"));
      await page.reload();
      await page.keyboard.press("/");
      const hit = await first(query);
      assert.deepEqual([await page.textContent(".hits .opens"), hit.name, hit.href], [view, name, href]);
    });
  }
});

test("a load that fails is told, and tried again", async () => {
  for (const start of ["index", "names-", "records-"]) {
    const folder = path.join(site, "_search");
    const files = fs.readdirSync(folder).filter((name) => name.startsWith(start));
    const rename = (from, to) =>
      files.forEach((name) => fs.renameSync(path.join(folder, name + from), path.join(folder, name + to)));
    const visit = async ({ page, hits }) => {
      rename("", ".away");
      const found = await hits("Droplet").finally(() => rename(".away", ""));
      assert.deepEqual(found, []);
      assert.equal(await page.textContent(".finder [role=status]"), "The index could not be loaded.");
      await page.getByText("Try again").click();
      assert.equal(await page.textContent(".hits strong"), "Droplet");
    };
    await searching("index.html", "/", visit, { expectMissing: true });
  }
});

const labelled = (hits) => hits.map(({ name, detail }) => `${detail} ${name}`);

test("Jump to puts a package's main symbols before its constants and helpers", () =>
  searching("sea/go/index.html", "f", async ({ hits }) => {
    const found = labelled(await hits("Droplet"));
    assert.equal(found[0], "struct Droplet");
    assert.ok(found.slice(1, 4).includes("func NewDroplet"), found.join());
    assert.equal(labelled(await hits("DropletSizeS7"))[0], "const DropletSizeS7");
    assert.equal(labelled(await hits("DropletOutput.Tags"))[0], "method DropletOutput.Tags");
  }));

test("Jump to puts the page's members first, under their own kinds, and every view has its button", async () => {
  for (const [address, query, wanted] of [
    ["sea/go/DropletArgs.html", "tags", "field DropletArgs.Tags"],
    ["sea/reference/resource.Droplet.html", "tags", "input tags"],
    [kind("Release", ""), "retries", "field spec.retries"],
    ["sea/kotlin/com.pulumi.sea.kotlin/-droplet-args/index.html", "tags", "property tags"],
    ["sea/python/pulumi_sea/Droplet/index.html", "tags", "input tags"],
    ["sea/typescript/sea/DropletArgs/index.html", "tags", "property tags"],
    ["sea/csharp/Pulumi.Sea/DropletArgs/index.html", "tags", "property Tags"],
    ["sea/java/com.pulumi.sea/DropletArgs/index.html", "tags", "method tags"],
  ]) {
    await browse(root, async ({ page, open }) => {
      await open(address);
      await page.getByRole("button", { name: "Jump to" }).click();
      assert.equal(labelled(await find(page, query))[0], wanted, address);
    });
  }
});

test("Jump to finds sections, and a whole name before a part of one on the page", () =>
  searching("sea/reference/resource.Droplet.html", "f", async ({ page, hits }) => {
    assert.deepEqual(labelled(await hits("tag")).slice(0, 2), ["resource Tag", "input tags"]);
    assert.equal(labelled(await hits("inputs"))[0], "section Inputs");
    await page.keyboard.press("Enter");
    await page.waitForURL(/#section-inputs$/);
  }));
