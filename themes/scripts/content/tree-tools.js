// The bar above a tree of fields: a filter, folding, and the path that the reader is in.

import { all, button, element } from "../ui/elements.js";
import { branchOf } from "./fields.js";

/** A tree with no more fields than this needs no tools. */
const FEW_FIELDS = 8;

/**
 * Leaves the fields whose names hold `query`, and the way to each. With dots, it is the end of a path.
 * @param {HTMLElement} tree
 * @param {string} query
 * @returns {number} How many match.
 */
function filterTree(tree, query) {
  const wanted = query.toLowerCase();
  const depth = wanted.split(".").length;
  let matches = 0;
  /**
   * @param {Element} holder
   * @param {boolean} insideMatch
   * @returns {boolean} Whether a match is in there.
   */
  const visit = (holder, insideMatch) => {
    let holdsMatch = false;
    for (const field of all(":scope > .property", holder)) {
      const end = field.id.split(".").slice(-depth).join(".");
      const isMatch = wanted !== "" && end.toLowerCase().includes(wanted);
      const branch = branchOf(field);
      const leadsToMatch = branch !== undefined && visit(branch, insideMatch || isMatch);
      field.classList.toggle("match", isMatch);
      field.classList.toggle("on-the-way", leadsToMatch);
      field.hidden = !(insideMatch || isMatch || leadsToMatch);
      if (branch) branch.hidden = field.hidden;
      if (branch && wanted) branch.open = leadsToMatch;
      matches += Number(isMatch);
      holdsMatch ||= isMatch || leadsToMatch;
    }
    return holdsMatch;
  };
  visit(tree, wanted === "");
  return matches;
}

/** @param {HTMLElement} tree */
export function addTreeTools(tree) {
  if (all(".property", tree).length <= FEW_FIELDS) return;
  const branches = () => /** @type {HTMLDetailsElement[]} */ ([...tree.querySelectorAll(".branch")]);
  // A repeated branch may contain itself, so it opens only by hand.
  const fold = (/** @type {boolean} */ open) =>
    branches().forEach((branch) => (branch.open = open && !branch.querySelector(":scope > .same")));
  const input = element("input", {
    type: "search",
    placeholder: "Filter fields",
    "aria-label": "Filter fields",
  });
  const descriptions = element("input", { type: "checkbox", checked: true });
  const where = element("div", { class: "where" });
  const tools = element(
    "div",
    { class: "tree-tools" },
    input,
    button({}, () => fold(true), "Expand all"),
    button({}, () => fold(false), "Collapse all"),
    element("label", {}, descriptions, " Descriptions"),
    where,
  );
  tree.querySelector("h2")?.after(tools);
  descriptions.addEventListener("change", () => tree.classList.toggle("names-only", !descriptions.checked));

  /** @type {Set<HTMLDetailsElement> | undefined} */
  let openBefore;
  const filter = () => {
    const query = input.value.trim();
    openBefore ??= new Set(branches().filter((branch) => branch.open));
    const matches = filterTree(tree, query);
    where.textContent = query && `${matches} ${matches === 1 ? "field matches" : "fields match"}`;
    if (tree.getBoundingClientRect().top < 0) tree.scrollIntoView();
    if (query) return;
    for (const branch of branches()) branch.open = openBefore.has(branch);
    openBefore = undefined;
  };
  input.addEventListener("input", filter);
  tree.addEventListener("wanted", () => {
    input.value = "";
    filter();
  });

  const showPath = () => {
    if (input.value) return;
    const { right, bottom } = tools.getBoundingClientRect();
    const below = document.elementFromPoint(right - 20, bottom + 16);
    where.textContent = below?.closest(".branch")?.previousElementSibling?.id ?? "";
  };
  addEventListener("scroll", showPath, { passive: true });
}
