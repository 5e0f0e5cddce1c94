// The form of a site's addresses, which `src/pages/routes` makes and `docs/site.md` describes.
// No other module takes an address apart.

/**
 * An address from the site's root, cut at its slashes. Hosts leave out `index.html` and `.html`,
 * and browsers may escape some of the characters that provdoc's file names have.
 * @param {string} address
 */
export function segmentsOf(address) {
  let path = withoutQuery(address).replaceAll(/%(40|24|2B|5B|5D|7E)/gi, decodeURIComponent);
  if (path === "" || path.endsWith("/")) path += "index";
  if (!path.endsWith(".html")) path += ".html";
  return path.split("/");
}

/**
 * An address without its query and its anchor.
 * @param {string} address
 */
export function withoutQuery(address) {
  return address.split("#")[0].split("?")[0];
}

/**
 * @param {string} address
 * @param {string} key
 * @param {string} value
 */
export function withQuery(address, key, value) {
  const end = address.includes("#") ? address.indexOf("#") : address.length;
  return `${address.slice(0, end)}?${key}=${encodeURIComponent(value)}${address.slice(end)}`;
}

/**
 * The folder that a file is in, with its slash.
 * @param {string} path
 */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * A page's path without `.html`.
 * @param {string} path
 */
export function stemOf(path) {
  return path.endsWith(".html") ? path.slice(0, -".html".length) : path;
}

/**
 * The first part of the page that a path is a part of. Eight digits are a name's hash, not a part.
 * @param {string} path
 */
export function firstPartOf(path) {
  return path.replace(/~\d{1,7}\.html$/, ".html");
}

/**
 * Whether a file in a namespace's folder lists that namespace's symbols.
 * @param {string} file
 */
export function isListing(file) {
  return ["index.html", "summary.html"].includes(firstPartOf(file));
}

/**
 * The folder of the newest version of the package that a version's folder belongs to.
 * @param {string} versionFolder Without its slash.
 */
export function packageFolderOf(versionFolder) {
  return versionFolder.split("@")[0];
}

/**
 * An address as its version's folder, its page's first part from there, and its anchor.
 * @param {string} address
 * @param {string} root The site's.
 */
export function splitAddress(address, root) {
  const [version, ...rest] = withoutQuery(address).slice(root.length).split("/");
  const anchor = address.includes("#") ? address.slice(address.indexOf("#") + 1) : "";
  return {
    root: `${root}${decodeURIComponent(version)}/`,
    file: firstPartOf(decodeURIComponent(rest.join("/"))),
    anchor: decodeURIComponent(anchor),
  };
}

/**
 * The symbol that a page belongs to: its own, or that of which it shows a member or a later part.
 * @template {{ href: string }} Symbol
 * @param {Symbol[]} symbols
 * @param {string} address
 * @returns {Symbol | undefined}
 */
export function symbolOfPage(symbols, address) {
  /** @param {Symbol} symbol */
  const holdsPage = ({ href }) => {
    const stem = href.endsWith("/index.html") ? folderOf(href).slice(0, -1) : stemOf(href);
    // With a hash after it, the stem is another symbol's.
    return address.startsWith(stem) && /^(\/|\.|~(?![\da-f]{8}))/.test(address.slice(stem.length));
  };
  const innermostFirst = symbols
    .filter(holdsPage)
    .sort((a, b) => b.href.split("/").length - a.href.split("/").length);
  return symbols.find(({ href }) => href === address) ?? innermostFirst[0];
}

/**
 * The anchor on its type's page of the member that would have a page at this address. A page that
 * exists says this itself.
 * @param {string} file From its namespace's folder.
 * @param {boolean} escapesCapitals As in the view's description.
 */
export function memberOfFile(file, escapesCapitals) {
  const [, type, method] = /^([^/.]+)\.([^/.~]+)(?:~[\da-f]+)?\.html$/.exec(file) ?? [];
  if (type) return `${type.split("~")[0]}.${method}`;
  const [, member = "", overload = ""] =
    /\/([^/~]+)(~[a-z][^/]*)?(?<!\/index)(?:\/index)?\.html$/.exec(file) ?? [];
  if (!escapesCapitals) return member + overload;
  const unreserved = member.replace(/^--(.*)--$/, "$1");
  return unreserved.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase()) + overload;
}

/**
 * A member's anchor without what marks one of its overloads.
 * @param {string} anchor
 */
export function withoutOverload(anchor) {
  return anchor.replace(/~[a-z0-9][^.]*$/, "");
}

/**
 * What a reader may have been after who asked for a page that is missing.
 * @param {string[]} segments
 */
export function nameInAddress(segments) {
  const file = segments.findLast((segment) => segment !== "index.html") ?? "";
  const name = file.replace(/^(resource|function|type|method)\.|~.*|(\.md)?\.html$|^404/g, "");
  return name.startsWith("-") ? name.slice(1) : name;
}

/**
 * The anchor of a heading in an item's description, such as `about-example-usage`.
 * @param {string} heading
 */
export function headingAnchor(heading) {
  return ["about", ...(heading.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
}
