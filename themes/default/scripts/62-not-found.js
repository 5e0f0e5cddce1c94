// On 404.html: forwards addresses that the site knows under another name, or else offers a search.

/** @returns {Promise<string | undefined>} */
async function forwardingAddress() {
  const rest = segments.slice(1).join("/");
  if (page.versionFolder.includes("@")) {
    const newest = (await loadVersions()).find(
      ([, folder, permanent]) => permanent === `${page.versionFolder}/` && folder !== permanent,
    );
    if (newest) return siteRoot + newest[1] + rest + location.search + location.hash;
  }
  if (segments.length < 3) return undefined;
  if (segments[1] === "reference") return inlinedAddress();
  // A member whose page was not built at this page level is an anchor on its type's page.
  const address = siteRoot + segments.join("/");
  const folders = (await loadNamespaces(folderAt(2)))
    .map(({ folder }) => folder)
    .filter((folder) => address.startsWith(folder));
  const folder = folders.sort((a, b) => b.length - a.length)[0];
  const symbol = folder && symbolOfPage(await loadSymbols(folder), address);
  if (!symbol || symbol.href === address) return undefined;
  const file = address.slice(folder.length);
  // A type that is a member of the symbol has a folder of its own at every level.
  const inner = /^[^/]+\/(?!index)(?=[^/]+$)/.exec(address.slice(symbol.href.lastIndexOf("/") + 1));
  const holder =
    inner && symbol.href.endsWith("/index.html") ? address.replace(/[^/]+$/, "index.html") : symbol.href;
  return `${holder}#${encodeURIComponent(memberAnchor(file))}`;
}

/** At the level `item`, a type is a field on another page. */
async function inlinedAddress() {
  const folder = folderAt(segments.length - 1);
  /** @type {[stem: string, address: string][]} */
  const rows = (await load(`${folder}moved.js`)) ?? [];
  const address = rows.find(([stem]) => `${stem}.html` === segments.at(-1))?.[1];
  if (!address) return undefined;
  const [, member] = /^#(?:field|value|input|output)-(.+)/.exec(location.hash) ?? [];
  return folder + address + (member ? `${address.includes("#") ? "." : "#"}${member}` : "");
}

async function handleNotFound() {
  document.head.append(element("link", { rel: "stylesheet", href: siteRoot + html.dataset.stylesheet }));
  document.querySelector("header a")?.setAttribute("href", `${siteRoot}index.html`);
  const address = await forwardingAddress();
  if (address) return location.replace(address);
  const stem = segments.findLast((segment) => segment !== "index.html") ?? "";
  embedSearch(stem.replace(/^(resource|function|type|method)\.|~.*|\.html$|^404/g, "").replace(/^-/, ""));
}
