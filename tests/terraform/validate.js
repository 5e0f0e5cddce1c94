// node tests/terraform/validate.js SITE SCHEMA PLUGIN_FOLDER [COUNT]
// Gives the minimal HCL of resources and data sources to `tofu validate` and `tofu fmt`. With COUNT,
// that many are taken at even steps. A fault is an error that the schema could have foretold.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { readProvider } from "./schemas.js";

const FAULTS = [
  /^(Unsupported (argument|block type)|Incorrect attribute value type|Unsuitable value type)/,
  /^(Insufficient|Too many|Duplicate) .* blocks?\n|^(Not enough|Too many) list items/,
  /^Missing required argument\nThe argument "[^"]+" is required/,
  /^(Missing Configuration for Required Attribute|Invalid Configuration for Read-Only Attribute)/,
  /^(Value for unconfigurable attribute|Invalid or unknown key|Invalid (resource type|data source))/,
  /^(Missing|Extraneous) (name|key|label) for/,
];

const [site, schema, plugins, count = Infinity] = process.argv.slice(2);
const { name, blocks } = readProvider(schema);
const all = [...blocks.keys()].filter((stem) => /^(resource|data)\./.test(stem));
const step = Math.max(1, all.length / count);
const stems = Array.from({ length: Math.min(count, all.length) }, (_, n) => all[Math.floor(n * step)]);

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "provdoc-tofu-"));
process.on("exit", () => fs.rmSync(cwd, { recursive: true }));
const write = (stem, text) => fs.writeFileSync(path.join(cwd, `${stem}.tf`), text);
for (const stem of stems) {
  const page = fs.readFileSync(path.join(site, name, "reference", `${stem}.md`), "utf8");
  write(stem, /^## Minimal configuration\n\n```hcl\n(.*?)^```/ms.exec(page)[1]);
}
execFileSync("tofu", ["fmt", "-check", "-diff"], { cwd });

// The folder is laid out as host/namespace/type.
const source = fs.readdirSync(plugins, { recursive: true }).find((it) => it.split(path.sep)[2] === name);
write("versions", `terraform {\n required_providers {\n ${name} = { source = "${source}" }\n }\n}\n`);
// This one must be caught, or the patterns above prove nothing.
const [keyword, type] = stems[0].split(".");
write("control", `${keyword} "${type}" "control" {\n no_such_argument = 1\n}\n`);
execFileSync("tofu", ["init", `-plugin-dir=${path.resolve(plugins)}`], { cwd });
const report = JSON.parse(spawnSync("tofu", ["validate", "-json"], { cwd, maxBuffer: 1 << 28 }).stdout);

const errors = report.diagnostics.filter(({ severity }) => severity === "error");
const isFault = ({ summary, detail }) => FAULTS.some((pattern) => pattern.test(`${summary}\n${detail}`));
const isControl = (error) => error.range?.filename === "control.tf";
assert.ok(
  errors.some((error) => isControl(error) && isFault(error)),
  "the control was not caught",
);
const own = errors.filter((error) => !isControl(error));
const faults = own.filter((error) => isFault(error) || !error.range);
for (const { range, summary, detail } of faults) console.log(`${range?.filename}: ${summary}: ${detail}`);

const isCombination = ({ summary, detail }) =>
  /one of|at least \d|combination|invalid block|must be (specified|configured)/i.test(
    `${summary} ${detail}`.replace(/to be one of|must be one of/gi, ""),
  );
const files = (found) => new Set(found.map(({ range }) => range?.filename)).size;
const others = own.filter((error) => !faults.includes(error));
console.log(
  `${name}: ${stems.length} blocks, ${files(faults)} with a fault. By rules that the schema does not state,`,
  `${files(others.filter(isCombination))} lack an argument or block, and`,
  `${files(others.filter((error) => !isCombination(error)))} have a placeholder that is refused.`,
);
process.exitCode = Number(faults.length > 0);
