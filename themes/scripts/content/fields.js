// Finds the parts of a field in the markup of `entries/properties.html` and `entries/fields.html`.

/** @param {Element} field */
export const fieldName = (field) => field.querySelector(":scope > .head > b")?.textContent ?? "";

/** @param {Element | null} field */
export function branchOf(field) {
  const next = field?.nextElementSibling;
  return next instanceof HTMLDetailsElement && next.matches(".branch") ? next : undefined;
}

/** @param {Element | undefined} branch */
export function sameLink(branch) {
  const link = branch?.querySelector(":scope > .same a");
  return link instanceof HTMLAnchorElement ? link : undefined;
}

/**
 * The names on the way to a field of a tree, as the page spells them.
 * @param {Element} field
 * @returns {string[]}
 */
export function spelledPath(field) {
  const parent = field.closest(".branch")?.previousElementSibling;
  return [...(parent ? spelledPath(parent) : []), fieldName(field)];
}
