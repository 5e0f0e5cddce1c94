// Takes the name out of code that a page prints, or that a reader pastes from a program.

/** @type {[form: RegExp, kind: string][]} What is left of each is its groups, joined by a dot. */
const FORMS = [
  [/^resource\s+"([^"]+)/, "resource"],
  [/^data\s+"([^"]+)/, "data source"],
  [/^ephemeral\s+"([^"]+)/, "ephemeral"],
  [/^action\s+"([^"]+)/, "action"],
  [/^list\s+"([^"]+)/, "list"],
  [/^provider\s+"([^"]+)/, "provider"],
  [/^provider::[\w-]+::(\w+)/, "function"],
  // The name after the type is the reader's own.
  [/^data\.([a-z\d]+_\w+)(?:\.[\w-]*(?:\[.*?\])?(?:\.(.*))?)?$/, "data source"],
  [/^ephemeral\.([a-z\d]+_\w+)(?:\.[\w-]*(?:\[.*?\])?(?:\.(.*))?)?$/, "ephemeral"],
  [/^kind:\s*["']?(\w+)/, "kind"],
  [/^type:\s*["']?([\w-]+:\S*?\w)["']?$/, ""],
  [/^(?:new|await)\s+(\w+\.[\w.]+)/, ""],
];

/**
 * What a query asks for, and the start of the name of the kind of item that it is, if the query says so.
 * @param {string} text
 */
export function unwrapped(text) {
  for (const [form, kind] of FORMS) {
    const [whole, ...names] = form.exec(text) ?? [];
    if (whole) return { text: names.filter(Boolean).join("."), kind };
  }
  return { text, kind: "" };
}
