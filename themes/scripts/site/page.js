// Where this page stands in its site.

import { firstPartOf, memberOfFile, packageFolderOf, segmentsOf } from "./address.js";

export const html = document.documentElement;
export const siteRoot = new URL(html.dataset.root || "./", location.href).href;

/** The page's address in the site, cut at its slashes. */
export const segments = segmentsOf(location.href.slice(siteRoot.length));

/** @param {number} depth */
export const folderAt = (depth) => `${siteRoot}${segments.slice(0, depth).join("/")}/`;

export const page = {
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
export const languageView = VIEWS.find(({ id }) => id === (page.missing ? segments[1] : page.view));

/** The folder of the newest version of this page's package. */
export const packageFolder = packageFolderOf(page.versionFolder);

/** Whether the address names a version. The newest one's address does not. */
export const namesVersion = packageFolder !== page.versionFolder;

/** Which page of changes this is, if it is one. A release has them even if it has no other pages. */
export const changesFile = ["changes.html", "upgrade.html"].find(
  (file) => !page.missing && file === firstPartOf(segments.slice(1).join("/")),
);

/** The first part of this page, from its namespace's folder. */
export function fileInNamespace() {
  return firstPartOf(segments.slice(page.depth).join("/"));
}

/** On a member's page, that member's anchor on its type's page. */
export function pageMember() {
  // A theme's own base template may not say it.
  return html.dataset.member ?? memberOfFile(fileInNamespace(), languageView?.escapesCapitals ?? false);
}

/** The element that the address's fragment names. */
export function target() {
  return document.getElementById(fragment());
}

export function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}
