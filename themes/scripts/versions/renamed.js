// Leads from a resource to the one that takes its place in another version, going by its aliases.

import { normalised } from "../search/words.js";
import { folderOf, memberOfFile, splitAddress, stemOf, withQuery } from "../site/address.js";
import { loadNamespaces, loadSymbols, namespaceFolderOf } from "../site/navigation.js";
import { folderAt, fragment, languageView, page, segments, siteRoot } from "../site/page.js";
import { currentPlace, referenceAddress, symbolAddress } from "../views/current-place.js";
import { loadViewTable, placeInItem } from "../views/load-table.js";
import { addressOfPlace, placeAt } from "../views/table.js";
import { loadHistory, loadVersions } from "./history.js";

/** @import { SchemaPlace } from "../views/table.js" */

/**
 * @param {string} root A version's folder.
 * @param {string} file A page of Reference.
 */
async function hasReferencePage(root, file) {
  const folder = root + folderOf(file);
  const hasModule = (await loadNamespaces(`${root}reference/`)).some((module) => module.folder === folder);
  return hasModule && (await loadSymbols(folder)).some(({ href }) => href === root + file);
}

/**
 * The Reference page that a version has for a resource, under any other name that it has had.
 * @param {string} root
 * @param {string} file
 */
async function renamedPage(root, file) {
  const pairs = (await loadHistory()).renamed;
  const names = new Set([file]);
  for (const name of names) {
    if (name !== file && (await hasReferencePage(root, name))) return root + name;
    for (const other of pairs.filter((pair) => pair.includes(name)).flat()) names.add(other);
  }
  return undefined;
}

/** @param {string} file The Reference page of a resource that has had several names. */
async function resourceName(file) {
  return (await loadHistory()).names[file] ?? "";
}

/**
 * The address of a place of one resource in another.
 * @param {SchemaPlace} place
 * @param {string} other That one's Reference page.
 * @param {string} view
 */
async function addressInOther({ item, list, member }, other, view) {
  const inOther = await placeInItem(other, "reference", []);
  if (!inOther || !item) return undefined;
  const same = inOther.item?.lists[list ?? ""]?.find(([name]) => name === member?.[0]);
  const { href } = addressOfPlace({ ...inOther, list, member: same }, view);
  const former = await resourceName(item.holders[0][0].file);
  return member && !same
    ? withQuery(href, "absent", `${former}.${member[0]}`)
    : withQuery(href, "renamed", former);
}

/**
 * What takes the place of this page's subject in another version.
 * @param {string} versionFolder
 */
export async function renamedCounterpart(versionFolder) {
  const { file } = splitAddress(referenceAddress(), siteRoot);
  const other = await renamedPage(siteRoot + versionFolder, file);
  if (!other || !languageView)
    return other && withQuery(other + location.hash, "renamed", await resourceName(file));
  const place = await currentPlace(fragment());
  return place && addressInOther(place, other, page.view);
}

/**
 * On 404.html: what takes the place of a page that another version has.
 * @param {string} file From the version's folder.
 */
export async function renamedAddress(file) {
  const root = folderAt(1);
  if (!languageView) {
    const isMarkdown = file.endsWith(".md");
    const former = `${isMarkdown ? file.slice(0, -".md".length) : stemOf(file)}.html`;
    const other = await renamedPage(root, former);
    if (!other) return undefined;
    if (isMarkdown) return `${stemOf(other)}.md`;
    return withQuery(other + location.hash, "renamed", await resourceName(former));
  }
  const { names } = await loadHistory();
  // A symbol's name holds its resource's, so the tables of the others need not be loaded.
  const formers = Object.keys(names).filter((former) => normalised(file).includes(normalised(names[former])));
  for (const former of formers) {
    const other = await renamedPage(root, former);
    for (const [, folder] of other ? await loadVersions() : []) {
      const place = await formerPlace(siteRoot + folder, former, languageView.id);
      if (place && other) return addressInOther(place, other, languageView.id);
    }
  }
  return undefined;
}

/**
 * What the missing address names in a version that has a resource, if it is a part of that.
 * @param {string} root
 * @param {string} resource Its Reference page.
 * @param {string} view
 */
async function formerPlace(root, resource, view) {
  const address = root + segments.slice(1).join("/");
  const table = (await hasReferencePage(root, resource)) && (await loadViewTable(root + resource));
  if (!table || !table.views.includes(view)) return undefined;
  const folder = namespaceFolderOf(await loadNamespaces(`${root}${view}/`), address);
  if (!folder) return undefined;
  const file = address.slice(folder.length);
  const member = memberOfFile(file, languageView?.escapesCapitals ?? false);
  const symbol = await symbolAddress(folder, file, fragment(), member);
  const place = symbol ? placeAt(table, view, symbol.file, symbol.anchor) : undefined;
  return place?.item?.holders[0][0].file === resource ? place : undefined;
}
