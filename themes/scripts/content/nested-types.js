// Shows a property's type in place, to any depth, from the script beside that type's page.
// Its fields get the anchors that they have in a tree: `input-a.b`, or with several types `input-a.Type.b`.

import { stemOf } from "../site/address.js";
import { load } from "../site/load.js";
import { fragment } from "../site/page.js";
import { all, button, element, icon } from "../ui/elements.js";
import { enhanceContent } from "./enhance.js";
import { fieldName } from "./fields.js";

/**
 * For each type that is loaded or on its way, whether that went well.
 * @type {WeakMap<Element, Promise<boolean>>}
 */
export const nestedFillings = new WeakMap();

/** @param {ParentNode} within */
export function addNestedTypes(within) {
  const fields = all("a.t", within).map((link) => link.closest(".property > .head")?.parentElement);
  for (const field of new Set(fields)) {
    if (!field) continue;
    const links = /** @type {HTMLAnchorElement[]} */ (all(":scope > .head a.t", field));
    const types = new Map(links.map((link) => [link.href, link.textContent]));
    for (const [type, name] of types) {
      const path = (field.id || fieldName(field)) + (types.size > 1 ? `.${name}` : "");
      const id = types.size > 1 && !document.getElementById(path) && path;
      const nested = element("div", {
        class: "nested",
        hidden: true,
        id,
        "data-path": path,
        "data-type": type,
      });
      const toggle = () => showNestedType(nested, Boolean(nested.hidden));
      field.append(
        button({ class: "twist", "aria-expanded": "false" }, toggle, icon("arrow"), `Show ${name}`),
        nested,
      );
    }
  }
}

/**
 * @param {HTMLElement} nested
 * @param {boolean} shown
 * @returns {Promise<boolean>} Whether its fields are there.
 */
export async function showNestedType(nested, shown) {
  nested.hidden = !shown;
  nested.previousElementSibling?.setAttribute("aria-expanded", String(shown));
  if (shown && !nestedFillings.has(nested)) nestedFillings.set(nested, fillNestedType(nested));
  return nestedFillings.get(nested) ?? false;
}

/** @param {HTMLElement} nested */
async function fillNestedType(nested) {
  const { type = "", path } = nested.dataset;
  /** @type {string | null} The theme's own markup, escaped when the site was built. */
  const markup = await load(`${stemOf(type)}.js`);
  if (markup === null) {
    nestedFillings.delete(nested);
    const retry = async () => {
      const isFilled = await showNestedType(nested, true);
      if (isFilled && fragment().startsWith(`${path}.`)) document.dispatchEvent(new Event("anchorloaded"));
    };
    const again = button({ class: "retry" }, retry, "Try again");
    nested.replaceChildren(
      element("p", { class: "empty failed", role: "alert" }, "This type could not be loaded. ", again),
    );
    return false;
  }
  nested.innerHTML = markup;
  // A type is shared with resources, but a call replaces nothing.
  if (/^(function|method)$/.test(document.querySelector(".title .chip")?.textContent ?? ""))
    for (const tag of all(".tag.replacement", nested)) tag.remove();
  if (!markup.trim()) nested.append(element("p", { class: "empty" }, "It has no properties."));
  for (const link of all("a[href]", nested))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", type).href);
  for (const field of all(":scope > .property:has(> .head > b)", nested)) {
    const id = `${path}.${fieldName(field)}`;
    if (!document.getElementById(id)) field.id = id;
  }
  enhanceContent(nested);
  addNestedTypes(nested);
  return true;
}
