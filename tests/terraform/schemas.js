// Reads what `terraform providers schema -json` printed, independently of provdoc.

import fs from "node:fs";
import zlib from "node:zlib";

const KEYWORDS = {
  resource_schemas: "resource",
  data_source_schemas: "data",
  ephemeral_resource_schemas: "ephemeral",
  action_schemas: "action",
  list_resource_schemas: "list",
  resource_identity_schemas: "identity",
};

/** The one provider in a file: its name, and each item's block by the stem of its page. */
export function readProvider(file) {
  const bytes = fs.readFileSync(file);
  const output = JSON.parse(file.endsWith(".gz") ? zlib.gunzipSync(bytes) : bytes);
  const [[address, schemas]] = Object.entries(output.provider_schemas);
  const name = address.split("/").at(-1);
  const blocks = new Map([[`provider.${name}`, schemas.provider.block]]);
  for (const [key, keyword] of Object.entries(KEYWORDS))
    for (const [type, schema] of Object.entries(schemas[key] ?? {}))
      blocks.set(`${keyword}.${type}`, schema.block ?? schema);
  return { name, blocks };
}

/** The names inside a block, each with what is inside it in turn, as a block. */
export function* fields(block) {
  for (const [name, attribute] of Object.entries(block.attributes ?? {}))
    yield [name, attribute.nested_type ?? members(attribute.type)];
  for (const [name, nested] of Object.entries(block.block_types ?? {})) yield [name, nested.block];
}

function members(type) {
  if (!Array.isArray(type)) return {};
  if (type[0] !== "object" && type[0] !== "tuple") return members(type[1]);
  return { attributes: Object.fromEntries(Object.entries(type[1]).map(([name, type]) => [name, { type }])) };
}
