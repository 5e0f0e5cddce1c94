// Opens the way to an anchor: through nested types, repeated branches, tabs, folds and later parts.

/**
 * The element with this id, or with the longest start of it.
 * @param {string} path
 */
function nearestAnchor(path) {
  for (let start = path; start; start = start.replace(/[.~]?[^.~]*$/, "")) {
    const found = document.getElementById(start);
    if (found) return found;
  }
  return null;
}

/**
 * Makes the fields along a path, and returns the last that there is.
 * @param {string} path
 */
async function unfoldPath(path) {
  let found = nearestAnchor(path);
  for (let before = null; found && found !== before && found.id !== path; found = nearestAnchor(path)) {
    before = found;
    const branch = branchOf(found);
    if (branch) fillRepeat(branch);
    const nested = found.matches(".nested") ? found : all(":scope > .nested:not([id])", found)[0];
    if (nested) await showNestedType(nested, true);
  }
  return found;
}

/**
 * Goes on to the page that has a path which this one lacks, if there may be one.
 * @param {string} path
 * @param {HTMLElement | null} nearest
 */
async function forwardPath(path, nearest) {
  const [repeated, nextPart] = [sameLink(branchOf(nearest)), document.querySelector(".pager b + a")];
  let address;
  if (nearest && repeated) {
    address = repeated.href + encodeURIComponent(path.slice(nearest.id.length));
  } else if (nearest instanceof HTMLAnchorElement && nearest.closest(".moved")) {
    address = nearest.href.replace(/#.*/s, "") + location.hash;
  } else if (document.querySelector("[data-forwards]")) {
    const [owner] = path.split(".");
    const symbol = (await loadSymbols(folderAt(page.depth))).find(({ name }) => name === owner);
    address = symbol && symbol.href + (owner === path ? "" : location.hash);
  }
  if (!address && nextPart instanceof HTMLAnchorElement && !nearest?.querySelector(".nested"))
    address = nextPart.href + location.hash;
  if (address) location.replace(address);
  return Boolean(address);
}

/**
 * Opens whatever hides an element, and the fields under it.
 * @param {HTMLElement} found
 */
function uncover(found) {
  found.closest(".panel")?.dispatchEvent(new Event("wanted"));
  if (found.closest("[hidden]")) found.closest(".fields")?.dispatchEvent(new Event("wanted"));
  found.querySelector(".text")?.dispatchEvent(new Event("wanted"));
  const branch = branchOf(found);
  if (branch) branch.open = true;
  for (let around = /** @type {HTMLElement | null} */ (found); around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
    if (around.matches(".nested")) showNestedType(around, true);
  }
}

/**
 * As `:target`, which misses a field that script has made.
 * @param {HTMLElement | null} found
 */
function markArrival(found) {
  for (const other of all(".arrived")) other.classList.remove("arrived");
  if (!found?.matches(".property")) return;
  found.classList.add("arrived");
  addFieldSwitch(found);
}

/**
 * Says that something is not here, at the top of the page.
 * @param {string} words
 * @param {string} name
 */
function showNotice(words, name) {
  const code = element("code", {}, name.slice(0, 200));
  const notice = element("p", { class: "banner absent", role: "status" }, words, code, ".");
  document.querySelector("main > .title")?.before(notice);
  return notice;
}

/**
 * Says that an anchor names nothing, beside the nearest field if there is one.
 * @param {string} path
 * @param {HTMLElement | null} nearest
 */
function reportAbsence(path, nearest) {
  const isOfApi = (languageView || page.view === "reference") && !/^(top$|section-|pkg-|about-)/.test(path);
  if (!isOfApi || nearest?.querySelector(".failed")) return undefined;
  const name = languageView ? path : path.replace(/^(input|output|state|list|field|value|config)-/, "");
  const notice = showNotice("This version has no ", name);
  notice.classList.add("anchor");
  if (nearest?.matches(".property")) nearest.querySelector(".head")?.after(notice);
  return notice;
}

/** Gives the headings in an item's description anchors, such as `about-example-usage`. */
function nameHeadings() {
  for (const heading of all("main > .declaration .text > :is(h2, h3):not([id])")) {
    const words = (heading.textContent ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const wanted = ["about", ...words].join("-");
    let id = wanted;
    for (let count = 2; document.getElementById(id); count++) id = `${wanted}-${count}`;
    heading.id = id;
  }
}
