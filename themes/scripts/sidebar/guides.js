// A package's guides in the sidebar. Beside the reference they start folded, to leave room for its tree.

import { firstPartOf } from "../site/address.js";
import { load } from "../site/load.js";
import { page, segments, siteRoot } from "../site/page.js";
import { all, element, reveal, twist } from "../ui/elements.js";

/** @typedef {[title: string, address: string, group: string]} GuideRow */

/**
 * @param {GuideRow} guide
 * @param {number} index
 * @param {GuideRow[]} guides
 */
function guideRows([title, address, group], index, guides) {
  const isCurrent = address === firstPartOf(segments.join("/"));
  const link = element("a", { href: siteRoot + address, "aria-current": isCurrent && "page" }, title);
  const opensGroup = group && group !== guides[index - 1]?.[2];
  return [...(opensGroup ? [element("li", { class: "note" }, group)] : []), element("li", {}, link)];
}

/**
 * @param {string} versionFolder With its slash.
 * @returns {Promise<GuideRow[]>}
 */
export async function loadGuides(versionFolder) {
  return (await load(`${siteRoot}${versionFolder}guides.js`)) ?? [];
}

/** @param {HTMLElement} sidebar */
export async function addGuides(sidebar) {
  const place = document.createComment("");
  sidebar.append(place);
  const guides = await loadGuides(`${page.versionFolder}/`);
  if (!guides.length) return;
  const list = element("ul", { class: "links" });
  const opener = twist(list, () => list.append(...guides.flatMap(guideRows)), "Guides", true);
  place.replaceWith(element("h2", { class: "guides" }, opener), list);
  if (page.isHome) opener.click();
  const showCurrent = () => all("[aria-current]", list).forEach((row) => reveal(list, row));
  showCurrent();
  sidebar.addEventListener("opened", showCurrent);
}
