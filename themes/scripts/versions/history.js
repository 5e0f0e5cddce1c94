// A package's versions, and what `src/pages/switch/versions.rs` says of the way between them.

import { load } from "../site/load.js";
import { packageFolder, page, siteRoot } from "../site/page.js";

/** @typedef {[label: string, folder: string, permanent: string | null]} Version */

/**
 * @typedef {object} History
 * @property {string[]} changes The folders of the versions that have a page of changes.
 * @property {[string, string][]} renamed The neutral pages of a resource under two of its names.
 * @property {Record<string, string>} names The name of the resource on each of those pages.
 */

/** @returns {Promise<Version[]>} */
export async function loadVersions() {
  if (!page.versionFolder) return [];
  return (await load(`${siteRoot}${packageFolder}/versions.js`)) ?? [];
}

/** @returns {Promise<History>} */
export async function loadHistory() {
  const hasSeveral = (await loadVersions()).length > 1;
  const history = hasSeveral ? await load(`${siteRoot}${packageFolder}/history.js`) : null;
  return history ?? { changes: [], renamed: [], names: {} };
}
