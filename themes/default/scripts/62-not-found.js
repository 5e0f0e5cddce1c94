// On 404.html: forwards addresses that the site knows under another name, or else offers a search.

/** @returns {Promise<string | undefined>} */
async function forwardingAddress() {
  const asked = location.href.replace(/[?#].*/s, "").slice(siteRoot.length);
  const rest = asked.slice(asked.indexOf("/") + 1);
  if (page.versionFolder.includes("@")) {
    const newest = (await loadVersions()).find(
      ([, folder, permanent]) => permanent === `${page.versionFolder}/` && folder !== permanent,
    );
    if (newest) return siteRoot + newest[1] + rest + location.search + location.hash;
  }
  const isView = /^[^/]+$/.test(rest) && ["reference", ...VIEWS.map(({ id }) => id)].includes(rest);
  if (isView && (await loadNamespaces(`${folderAt(1)}${rest}/`)).length)
    return `${folderAt(1)}${rest}/index.html`;
  if (segments.length < 3) return undefined;
  const address = siteRoot + segments.join("/");
  const folders = (await loadNamespaces(folderAt(2))).map(({ folder }) => folder);
  // Not every host adds the slash that a folder's address lacks.
  const asFolder = asked.endsWith(".html") ? "" : address.replace(/\.html$/, "/");
  if (folders.includes(asFolder)) return `${asFolder}index.html${location.hash}`;
  if (segments[1] === "reference") return (await inlinedAddress()) ?? renamedAddress(rest);
  const [folder] = folders.filter((it) => address.startsWith(it)).sort((a, b) => b.length - a.length);
  const symbol = folder && symbolOfPage(await loadSymbols(folder), address);
  if (!symbol) return renamedAddress(rest);
  if (symbol.href === `${asFolder}index.html`) return symbol.href + location.hash;
  if (symbol.href === address || !memberAnchor(address.slice(folder.length))) return undefined;
  // A member whose page was not built at this page level is an anchor on its type's page.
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
  embedSearch(
    stem.replace(/^(resource|function|type|method)\.|~.*|(\.md)?\.html$|^404/g, "").replace(/^-/, ""),
  );
}
