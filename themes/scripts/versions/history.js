// A package's versions, and what `src/pages/switch/versions.rs` says of the way between them.

import { load } from "../site/load.js";
import { packageFolder, page, siteRoot } from "../site/page.js";

/** @typedef {[label: string, folder: string, permanent: string | null]} Version */

/**
 * @typedef {object} History
 * @property {Version[]} all Those without pages too. The folder is that of a version's changes.
 * @property {Record<string, [label: string, folder: string]>} standIns By the folder of a release
 *   without pages, its label and the folder of the nearest version that has them.
 * @property {[string, string][]} renamed The Reference pages of a resource under two of its names.
 * @property {Record<string, string>} names The name of the resource on each of those pages.
 */

/** @returns {Promise<Version[]>} Those that have pages. */
export async function loadVersions() {
  if (!page.versionFolder) return [];
  return (await load(`${siteRoot}${packageFolder}/versions.js`)) ?? [];
}

/** @returns {Promise<History>} */
export async function loadHistory() {
  const history = await load(`${siteRoot}${packageFolder}/history.js`);
  return history ?? { all: [], standIns: {}, renamed: [], names: {} };
}
