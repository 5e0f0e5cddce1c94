// Fields and queries for `search-at-scale.js`, taken from the schemas and never from the index.

import fs from "node:fs";
import path from "node:path";

/** Numbers below a bound, the same in every run. */
export function seededRandom(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** Some of a list, each at most once. */
export function sample(list, count, random) {
  const left = [...list];
  return Array.from({ length: Math.min(count, list.length) }, () => left.splice(random(left.length), 1)[0]);
}

const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));
const nameOf = (token) => token.split(":").at(-1);

/** A schema, and those of its items, values and alternatives. */
function levels(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  return [schema, ...[schema.items, schema.additionalProperties, ...(schema.oneOf ?? [])].flatMap(levels)];
}

/**
 * Every path from a resource or function of a Pulumi schema. `place` tells apart the fields that
 * paths lead to, and `isAt` whether an address is that field's.
 */
export function pulumiFields(file) {
  const schema = readJson(file);
  const fields = [];
  /** The place of each page and path that a nested field is shown at. */
  const places = new Map();
  const walk = (owner, above, holder, properties, around, start = holder) => {
    for (const [name, property] of Object.entries(properties ?? {})) {
      const names = [...above, name];
      const place = `${schema.name} ${holder} ${name}`;
      places.set(`${start.replace("_", ".")} ${names.join(".")}`, place);
      const isAt = (address) => {
        const [, page, anchor] = /([^/]*)\.html#\w+-(.*)$/s.exec(address) ?? [];
        const stem = page?.replace(/~.*/, "").replace("_", ".");
        const isOnHolder = stem === holder.replace("_", ".") && anchor === name;
        return (
          address.startsWith(`${schema.name}/reference/`) &&
          (isOnHolder || places.get(`${stem} ${anchor}`) === place)
        );
      };
      fields.push({ package: schema.name, owner, names, place, isAt });
      for (const { $ref = "" } of levels(property)) {
        const token = decodeURIComponent($ref.replace("#/types/", ""));
        if (around.includes(token)) continue;
        walk(
          owner,
          names,
          `type.${nameOf(token)}`,
          schema.types?.[token]?.properties,
          [...around, token],
          start,
        );
      }
    }
  };
  for (const [token, { properties, inputProperties }] of Object.entries(schema.resources ?? {}))
    walk(nameOf(token), [], `resource.${nameOf(token)}`, { ...properties, ...inputProperties }, []);
  for (const [token, { inputs, outputs }] of Object.entries(schema.functions ?? {})) {
    const properties = { ...outputs?.properties, ...inputs?.properties };
    if (!("__self__" in properties)) walk(nameOf(token), [], `function.${nameOf(token)}`, properties, []);
  }
  return fields;
}

/** Every path in the JSON Schema of each kind of a built site. */
export function kindFields(site) {
  const fields = [];
  const packages = fs.readdirSync(site).filter((name) => fs.existsSync(path.join(site, name, "reference")));
  for (const name of packages) {
    const files = fs.readdirSync(path.join(site, name, "reference"), { recursive: true });
    for (const file of files.filter((found) => /\/[A-Z]\w*\.schema\.json$/.test(found))) {
      const owner = path.basename(file, ".schema.json");
      const page = `${name}/reference/${path.dirname(file)}/resource.${owner}.html`;
      const root = readJson(path.join(site, name, "reference", file));
      const resolved = (schema) =>
        schema?.$ref
          ?.split("/")
          .slice(1)
          .reduce((at, key) => at[key], root) ?? schema;
      const walk = (above, schema) => {
        for (
          let level = resolved(schema);
          level;
          level = resolved(level.items ?? level.additionalProperties)
        ) {
          for (const [field, inner] of Object.entries(level.properties ?? {})) {
            const [names, place] = [[...above, field], `${page}#${[...above, field].join(".")}`];
            fields.push({ package: name, owner, names, place, isAt: (address) => address === place });
            // What is in an object's own metadata is Kubernetes', and no field of the kind.
            if (names.join() !== "metadata") walk(names, inner);
          }
        }
      };
      walk([], root);
    }
  }
  return fields;
}

/**
 * Returns a function that writes a field's path as a reader might: its last two names, the whole
 * path, or that after its item. A form that more than three fields share gives way to a longer one.
 */
export function pathWriter(fields, random) {
  const whole = ({ package: name, owner, names }) => [name, owner, ...names];
  const byLastName = new Map(fields.map(({ names }) => [names.at(-1), []]));
  for (const field of fields) byLastName.get(field.names.at(-1)).push(field);
  return (field) => {
    const { length } = field.names;
    const lengths = [Math.min(2, length), length, length + 1, length + 2].slice(random(3));
    const forms = lengths.map((count) => whole(field).slice(-count).join("."));
    const isTelling = (form) => {
      const ending = `.${form.toLowerCase()}`;
      const alike = byLastName.get(field.names.at(-1));
      const sharing = alike.filter((other) => `.${whole(other).join(".")}`.toLowerCase().endsWith(ending));
      return new Set(sharing.map(({ place }) => place)).size <= 3;
    };
    return forms.find((form) => form.includes(".") && isTelling(form)) ?? forms.at(-1);
  };
}

/** Queries that are cut short, mixed up, misspelt or mere letters. */
export function oddQueries(fields, symbols, count, random) {
  const any = (list) => list[random(list.length)];
  const letters = () => Array.from({ length: 1 + random(6) }, () => any("aeioustrngcp")).join("");
  const snake = (name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
  const makers = [
    ({ owner }) => `${owner}.${letters()}`,
    ({ owner }) => `${owner}.${any(fields).names.at(-1)}`,
    ({ owner, names }) => `${owner} ${names.at(-1)}`,
    ({ owner }) => `${owner}.`,
    ({ names }) => names.at(-1),
    ({ names }) => snake(names.at(-1)),
    ({ names }) => names.toReversed().join("."),
    ({ names }) => names.join(".").slice(0, 1 + random(30)),
    ({ package: name, owner }) => `${name}_${snake(owner)}`,
    ({ names }) => `${any(symbols).split(".")[0]}.${names.at(-1)}`,
    () => `${any(symbols).split(".")[0]}.`,
    () => `${letters()} ${letters()}`,
    letters,
  ];
  return Array.from({ length: count }, (_, index) => makers[index % makers.length](any(fields)));
}
