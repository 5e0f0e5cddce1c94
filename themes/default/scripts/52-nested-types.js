// Shows a property's type in place, to any depth, from the script beside that type's page.

/** @param {ParentNode} within */
function addNestedTypes(within) {
  for (const link of all(".property > .head a.t", within)) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const nested = element("div", { class: "nested" });
    link.closest(".property")?.append(
      twist(nested, () => fillNestedType(nested, link.href), `Show ${link.textContent}`, true),
      nested,
    );
  }
}

/**
 * @param {HTMLElement} nested
 * @param {string} typePage
 */
async function fillNestedType(nested, typePage) {
  /** @type {string | null} The theme's own markup, escaped when the site was built. */
  const markup = await load(typePage.replace(/\.html$/, ".js"));
  nested.innerHTML = markup ?? "";
  if (!markup?.trim())
    nested.append(
      element(
        "p",
        { class: "empty" },
        markup === null ? "This type could not be loaded." : "It has no properties.",
      ),
    );
  for (const link of all("a[href]", nested))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", typePage).href);
  enhanceContent(nested);
}
