// A Terraform provider's pages.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { browse, build, examples, find, folder, fromDisk, provdoc } from "./support.js";

test("search leads to an attribute inside a Terraform block", async () => {
  await browse(fromDisk(build(path.join(examples, "beacon-0.3.0.json"))), async (visit) => {
    await visit.open("beacon/reference/data.beacon_probe.html");
    await visit.page.keyboard.press("/");
    await find(visit.page, "beacon_check.alert.quiet_hours.until");
    await visit.page.keyboard.press("Enter");
    await visit.arrivesAt("beacon/reference/resource.beacon_check.html#alert.quiet_hours.until");
    await visit.page.locator('[id="alert.quiet_hours.until"]').waitFor({ state: "visible" });
  });
});

test("search finds the words of an author's page, at their field or heading", async () => {
  const project = folder();
  const page = [
    "# beacon_check",
    "## Example Usage",
    "### Behind a corporate proxy",
    "Tunnels are fine.",
    "## Argument Reference",
    "* `alert` - (Optional) Printed on every invoice.",
  ];
  fs.mkdirSync(path.join(project, "docs/resources"), { recursive: true });
  fs.writeFileSync(path.join(project, "docs/resources/check.md"), page.join("\n\n"));
  const source = JSON.stringify(path.join(examples, "beacon-0.3.0.json"));
  fs.writeFileSync(
    path.join(project, "provdoc.toml"),
    `sources = [${source}]\n[packages.beacon]\nguides = "docs"`,
  );
  provdoc("build", "--config", path.join(project, "provdoc.toml"));
  await browse(fromDisk(path.join(project, "site")), async (visit) => {
    for (const [query, id] of [
      ["corporate proxy tunnel", "behind-a-corporate-proxy"],
      ["invoices", "alert"],
    ]) {
      await visit.open("search.html");
      const [hit] = await find(visit.page, query);
      assert.match(hit.href, new RegExp(`resource.beacon_check.html#${id}$`));
      await visit.page.goto(hit.href);
      await visit.page.locator(`[id="${id}"]`).waitFor();
    }
  });
});
