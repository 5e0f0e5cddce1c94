// Leads from a resource to the one that takes its place in another version, going by its aliases.

/** @returns {Promise<{ changes: string[], renamed: [string, string][] } | null>} */
async function loadHistory() {
  const hasSeveral = (await loadVersions()).length > 1;
  return hasSeveral ? load(`${siteRoot}${page.versionFolder.split("@")[0]}/history.js`) : null;
}

/**
 * @param {string} root A version's folder.
 * @param {string} file A page of the neutral view.
 */
async function hasNeutralPage(root, file) {
  const folder = root + file.replace(/[^/]*$/, "");
  const hasModule = (await loadNamespaces(`${root}reference/`)).some((module) => module.folder === folder);
  return hasModule && (await loadSymbols(folder)).some(({ href }) => href === root + file);
}

/**
 * The neutral page that a version has for a resource, under any other name that it has had.
 * @param {string} root
 * @param {string} file
 */
async function renamedPage(root, file) {
  const pairs = (await loadHistory())?.renamed ?? [];
  const names = new Set([file]);
  for (const name of names) {
    if (name !== file && (await hasNeutralPage(root, name))) return root + name;
    for (const other of pairs.filter((pair) => pair.includes(name)).flat()) names.add(other);
  }
  return undefined;
}

/** @param {string} file */
const resourceName = (file) => file.replace(/^.*\/resource\.|(~[\da-f]+)?\.html$/g, "");

/**
 * The address of a place of one resource in another.
 * @param {SchemaPlace} place
 * @param {string} other That one's neutral page.
 * @param {string} view
 */
async function addressInOther({ item, list, member }, other, view) {
  const found = await placeInItem(other, "reference", []);
  if (!found || !item) return undefined;
  const same = found.item?.lists[list ?? ""]?.find(([name]) => name === member?.[0]);
  const { href } = addressOfPlace({ ...found, list, member: same }, view);
  const former = resourceName(item.holders[0][0].file);
  return member && !same
    ? withQuery(href, "absent", `${former}.${member[0]}`)
    : withQuery(href, "renamed", former);
}

/**
 * What takes the place of this page's subject in another version.
 * @param {string} versionFolder
 */
async function renamedCounterpart(versionFolder) {
  const { file } = splitAddress(neutralAddress());
  const other = await renamedPage(siteRoot + versionFolder, file);
  if (!other || !languageView)
    return other && withQuery(other + location.hash, "renamed", resourceName(file));
  const place = await ownPlace(fragment());
  return place && addressInOther(place, other, page.view);
}

/**
 * On 404.html: what takes the place of a page that another version has.
 * @param {string} file From the version's folder.
 */
async function renamedAddress(file) {
  const root = folderAt(1);
  if (!languageView) {
    const [, stem, ending] = /^(.*?)(\.md|\.html)?$/s.exec(file) ?? [];
    const other = await renamedPage(root, `${stem}.html`);
    if (ending === ".md") return other?.replace(/html$/, "md");
    return other && withQuery(other + location.hash, "renamed", resourceName(`${stem}.html`));
  }
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const formers = new Set((await loadHistory())?.renamed.flat());
  for (const former of [...formers].filter((name) => letters(file).includes(letters(resourceName(name))))) {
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
 * @param {string} resource Its neutral page.
 * @param {string} view
 */
async function formerPlace(root, resource, view) {
  const address = root + segments.slice(1).join("/");
  const table = (await hasNeutralPage(root, resource)) && (await loadViewTable(root + resource));
  if (!table || !table.views.includes(view)) return undefined;
  const folders = (await loadNamespaces(`${root}${view}/`)).map(({ folder }) => folder);
  const [folder] = folders.filter((it) => address.startsWith(it)).sort((a, b) => b.length - a.length);
  const symbol = folder && (await symbolAddress(folder, address.slice(folder.length), fragment()));
  const place = symbol ? placeAt(table, view, symbol.file, symbol.anchor) : undefined;
  return place?.item?.holders[0][0].file === resource ? place : undefined;
}
