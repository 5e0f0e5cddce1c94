// Where this page stands in its site. The scripts of this folder are joined in order, and share one scope.

const html = document.documentElement;
const siteRoot = new URL(html.dataset.root || "./", location.href).href;

/** The page's address in the site, cut at its slashes. Hosts leave out `index.html` and `.html`. */
const segments = location.href
  .replace(/[?#].*/s, "")
  .slice(siteRoot.length)
  .replaceAll(/%(40|24|2B|5B|5D|7E)/gi, decodeURIComponent)
  .replace(/(^|\/)$/, "$1index")
  .replace(/(\.html)?$/, ".html")
  .split("/");

/** @param {number} depth */
const folderAt = (depth) => `${siteRoot}${segments.slice(0, depth).join("/")}/`;

const page = {
  /** `reference`, a language, or empty outside the views. */
  view: html.dataset.view ?? "",
  missing: "missing" in html.dataset,
  /** The folder of the package's version, unless the page is outside all packages. */
  versionFolder: segments.length > 1 ? segments[0] : (html.dataset.home?.slice(0, -1) ?? ""),
  /** Whether it is a package's front page or one of its guides. */
  isHome: "home" in html.dataset,
  /** How many folders deep the page's module or package lies, or 0. */
  depth: Number(html.dataset.depth ?? 0),
};

/** The language's view that this page is in, if it is in one. */
const languageView = VIEWS.find(({ id }) => id === (page.missing ? segments[1] : page.view));
// A theme's own base template may not say it.
if (languageView && !page.missing) html.dataset.layout = languageView.layout;

/** The element that the address's fragment names. */
function target() {
  return document.getElementById(fragment());
}

function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/**
 * A choice that lasts between pages, where the browser allows that.
 * @param {string} key
 * @param {string} [value] What to store first.
 */
function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`provdoc-${key}`, value);
    return localStorage.getItem(`provdoc-${key}`);
  } catch {
    return value ?? null;
  }
}

/** The view that this reader is in, or last chose. */
function readersView() {
  return page.view && page.view !== "reference" ? page.view : (remembered("view") ?? "reference");
}
