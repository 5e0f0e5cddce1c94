// A Terraform provider's pages.

import path from "node:path";
import { test } from "node:test";

import { browse, build, examples, find, fromDisk } from "./support.js";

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
