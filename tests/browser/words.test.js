// Search by a reader's own words: descriptions and guides, plurals and slips, printed code, and what comes first.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { isInSight } from "./farm.js";
import { ALL_SDKS, browse, build, examples, find, folder, fromDisk, overHttp, provdoc } from "./support.js";

const text = (description) => ({ type: "string", description });
const ref = (name) => ({ $ref: `#/types/sea:index:${name}` });
const object = (properties) => ({ type: "object", properties });
const resource = (description, properties = {}) => ({ description, inputProperties: properties, properties });
const tokens = (items) =>
  Object.fromEntries(Object.entries(items).map(([name, item]) => [`sea:index:${name}`, item]));
const filler = "Nothing here matters. ".repeat(60);
const EXAMPLE = "## Example Usage\n\n### Multi-platform image\n\n```yaml\nname: mine\n```";

const sea = {
  name: "sea",
  config: {
    variables: { token: { ...text("Signs requests."), defaultInfo: { environment: ["SEA_SECRET"] } } },
  },
  resources: tokens({
    Droplet: resource("A machine.", { backupPolicy: ref("Backup"), weight: text("") }),
    Image: resource(`Builds an image.\n\n${EXAMPLE}`),
    Alert: resource("Tells of trouble.", {
      target: text(`${filler}Where to post, such as a **Slack** webhook. <b>x</b>`),
    }),
    WebhookRelay: resource(""),
    KubernetesCluster: resource(""),
    LoadBalancer: resource(""),
    LoadBalancerService: resource("", { healthCheck: ref("LoadBalancerServiceHealthCheck") }),
    WeightedPool: resource(""),
  }),
  functions: tokens({
    getDroplet: { inputs: { properties: { tagName: text("") } }, outputs: object({ name: text("") }) },
  }),
  types: tokens({
    Backup: object({ retentionPlan: ref("Plan") }),
    Plan: object({ keptDays: text("How long snapshots linger.") }),
    LoadBalancerServiceHealthCheck: object({ retries: text("") }),
  }),
};
const attributes = (...names) => ({
  block: { attributes: Object.fromEntries(names.map((name) => [name, { type: "string", optional: true }])) },
});
const sky = {
  format_version: "1.0",
  provider_schemas: {
    "registry.terraform.io/example/sky": {
      resource_schemas: {
        sky_access_point: attributes("s3_bucket", "instance_type"),
        sky_ami: attributes("owner"),
        sky_instance: attributes("instance_type"),
        sky_instance_type_offer: attributes("zone"),
        sky_s3: attributes("bucket"),
        sky_s3_bucket: attributes("acl"),
      },
      data_source_schemas: { sky_ami: attributes("owner"), sky_s3_bucket: attributes("acl") },
      functions: { arn_parse: { return_type: "string" } },
    },
  },
};
const route = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  spec: {
    group: "example.com",
    names: { kind: "Route" },
    versions: [
      {
        name: "v1",
        schema: {
          openAPIV3Schema: object({
            spec: object({ backend: object({ weight: text("Its share of requests.") }) }),
          }),
        },
      },
    ],
  },
};
const site = build(sea, sky, route, ...ALL_SDKS, "--pages", "type");
const ROUTE = "crds/reference/example.com/v1/resource.Route.html";

/** Runs `visit` with search open on a page. `hits` gives addresses from the site's root. */
const searching = (address, visit, root = fromDisk(site)) =>
  browse(root, async ({ page, open }) => {
    await open(address);
    await page.keyboard.press("/");
    const hits = async (query) =>
      (await find(page, query)).map((hit) => ({ ...hit, href: hit.href.slice(root.length) }));
    await visit({ page, hits, first: async (query) => (await hits(query))[0] });
  });

test("the words of a description are found below names, with their passage", () =>
  searching("index.html", async ({ page, hits, first }) => {
    const hit = await first("slack webhooks");
    assert.deepEqual(
      [hit.name, hit.href],
      ["Alert.target", "sea/reference/resource.Alert.html#input-target"],
    );
    assert.match(hit.summary, /^….{0,40} such as a Slack webhook\. x$/);
    assert.deepEqual(await page.locator(".hits p mark").allTextContents(), ["Slack", "webhook"]);
    assert.deepEqual(
      (await hits("webhook")).map(({ name }) => name),
      ["WebhookRelay", "Alert.target"],
    );
    assert.equal((await first("share of requests")).href, `${ROUTE}#spec.backend.weight`);
    assert.equal((await first("SEA_SECRET")).href, "sea/reference/index.html#config-token");
  }));

test("a hit leads to an example's heading, or to a field of a nested type on its resource's page", async () => {
  for (const [query, id] of [
    ["multi-platform", "about-multi-platform-image"],
    ["snapshots linger", "input-backupPolicy.retentionPlan.keptDays"],
    ["LoadBalancerService.healthCheck.retries", "input-healthCheck.retries"],
    ["Droplet.id", "output-id"],
  ]) {
    await searching("index.html", async ({ page, hits }) => {
      await hits(query);
      await page.keyboard.press("Enter");
      await page.waitForURL(new RegExp(`/resource\\.\\w+\\.html#${id}$`));
      await isInSight(page, id);
    });
  }
});

test("guides are found by their code too, and so is how to install", () => {
  const project = folder();
  const guides = JSON.stringify(path.join(examples, "guides/nimbus"));
  const sources = JSON.stringify(
    ["nimbus-2.0.0.yaml", "beacon-0.3.0.json"].map((file) => path.join(examples, file)),
  );
  fs.writeFileSync(
    path.join(project, "provdoc.toml"),
    `sources = ${sources}\nlanguages = []\n[packages.nimbus]\nguides = ${guides}`,
  );
  provdoc("build", "--config", path.join(project, "provdoc.toml"));
  const visit = async ({ hits, first }) => {
    const inGuide = (await hits("NIMBUS_API_TOKEN")).find(({ href }) => href.includes("/guides/"));
    assert.match(inGuide.summary, /export NIMBUS_API_TOKEN=/);
    assert.ok((await hits("install")).some(({ href }) => href === "nimbus/index.html#section-install"));
    assert.equal((await first("required_providers")).href, "beacon/index.html#section-install");
  };
  return searching("index.html", visit, fromDisk(path.join(project, "site")));
});

test("plurals, a slip and filler words are forgiven, and the reader is told", () =>
  searching("index.html", async ({ page, hits, first }) => {
    for (const [query, name, told] of [
      ["droplets", "Droplet", "droplet"],
      ["load balancers", "LoadBalancer", "load balancer"],
      ["how do I create a kubernetes cluster", "KubernetesCluster", "kubernetes cluster"],
      ["kuberentes cluster", "KubernetesCluster", "kubernetes cluster"],
      ["Droplet.wieght", "Droplet.weight", "droplet.weight"],
      ["snapshots lnger", "Droplet.backupPolicy.retentionPlan.keptDays", "snapshots linger"],
    ]) {
      assert.equal((await first(query))?.name, name, query);
      assert.match(await page.textContent(".loosened"), new RegExp(`howing results for “${told}”`));
    }
    await hits("droplet");
    assert.equal(await page.textContent(".loosened"), "");
    for (const query of ["xqzvw", "purple droplet", "dorplte", "platform-multi"])
      assert.deepEqual(await hits(query), [], query);
  }));

test("what a page prints finds that page, and an item comes before fields that are named like it", () =>
  searching("index.html", async ({ first }) => {
    for (const [query, page] of [
      ['resource "sky_s3_bucket" "logs" {', "resource.sky_s3_bucket.html"],
      ['data "sky_s3_bucket"', "data.sky_s3_bucket.html"],
      ["data source sky_ami", "data.sky_ami.html"],
      ["data.sky_ami.ubuntu.owner", "data.sky_ami.html#owner"],
      ["sky_ami.ubuntu.owner", "resource.sky_ami.html#owner"],
      ["provider::sky::arn_parse", "function.arn_parse.html"],
      ["s3 bucket", "resource.sky_s3_bucket.html"],
      ["instance_type", "resource.sky_instance.html#instance_type"],
    ])
      assert.equal((await first(query))?.href, `sky/reference/${page}`, query);
  }));

test("the page being read comes first", async () => {
  for (const [address, name] of [
    ["index.html", "WeightedPool"],
    [ROUTE, "Route.spec.backend.weight"],
    ["sea/reference/resource.Droplet.html", "Droplet.weight"],
  ])
    await searching(address, async ({ first }) => assert.equal((await first("weight")).name, name));
});

test("a hit is spelled in the reader's language, and says what it is", async () => {
  await searching("sea/python/index.html", async ({ first }) => {
    for (const [query, name] of [
      ["getDroplet", "get_droplet"],
      ["getDroplet.tagName", "get_droplet.tag_name"],
      ["Droplet.backupPolicy.retentionPlan", "Droplet.backup_policy.retention_plan"],
      ["keptDays", "Droplet.backup_policy.retention_plan.kept_days"],
      ["snapshots linger", "Droplet.backup_policy.retention_plan.kept_days"],
    ]) {
      const hit = await first(query);
      assert.deepEqual([hit.name, hit.href.split("/")[1]], [name, "python"]);
    }
    assert.equal((await first("DropletArgs")).detail, "class · for resource Droplet · sea");
  });
  await searching("index.html", async ({ hits }) => {
    const details = (await hits("sky_ami.owner")).map(({ detail }) => detail);
    assert.deepEqual(details, ["field · in resource · sky", "field · in data source · sky"]);
  });
});

test("while it loads, search says so and shows no old hits", async () => {
  const visit = async ({ page, hits }) => {
    assert.ok((await hits("")).length === 0 && (await hits("sky_ami.owner")).length > 0);
    // Every script that is asked for from now on waits until it is let through.
    await page.evaluate(() => {
      const append = document.head.append.bind(document.head);
      const held = [];
      document.head.append = (script) => held.push(script);
      window.letThrough = () => (document.head.append = append)(...held);
    });
    await page.fill(".finder input", "slack webhook");
    await page.getByText("Searching…").waitFor();
    assert.equal(await page.locator(".hits a").count(), 0);
    await page.evaluate(() => window.letThrough());
    assert.equal(await page.textContent(".hits strong"), "Alert.target");
    assert.doesNotMatch(await page.textContent(".finder footer"), /Searching/);
  };
  await searching("index.html", visit, await overHttp(site));
});
