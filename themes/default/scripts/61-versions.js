// The version switcher, and the address that stays valid when a newer version comes.

/** @typedef {[label: string, folder: string, permanent: string | null]} Version */

/** @returns {Promise<Version[]>} */
async function loadVersions() {
  return page.versionFolder
    ? ((await load(`${siteRoot}${page.versionFolder.split("@")[0]}/versions.js`)) ?? [])
    : [];
}

/**
 * The place nearest to this page in another version, and whether it is the same thing.
 * @param {string} versionFolder That version's folder.
 * @returns {Promise<[string, boolean]>}
 */
async function counterpart(versionFolder) {
  if (!page.view) return [`${siteRoot}${versionFolder}index.html`, true];
  const viewFolder = `${siteRoot}${versionFolder}${page.view}/`;
  const folder = `${siteRoot}${versionFolder}${segments.slice(1, page.depth || 2).join("/")}/`;
  if (!(await loadNamespaces(viewFolder)).some((namespace) => namespace.folder === folder)) {
    return [`${viewFolder}index.html`, page.depth === 0];
  }
  const file = segments.slice(page.depth || 2).join("/");
  if (/^(index|summary)(~\d+)?\.html$/.test(file))
    return [folder + file.replace(/~\d+/, "") + location.hash, true];
  const symbol = symbolOfPage(await loadSymbols(folder), folder + file);
  const isSame =
    symbol && (page.view !== "reference" || symbol.href === folder + file.replace(/~\d+\./, "."));
  if (!symbol || !isSame) return [`${folder}index.html`, false];
  const anchor = symbol.href === folder + file || page.view === "reference" ? "" : memberAnchor(file);
  return [symbol.href + (anchor ? `#${encodeURIComponent(anchor)}` : location.hash), true];
}

/** @param {string} versionFolder */
async function switchVersion(versionFolder) {
  const [href, isSame] = await counterpart(versionFolder);
  const heading = document.querySelector("h1")?.textContent ?? "";
  location.assign(isSame ? href : `${href}?absent=${encodeURIComponent(heading)}`);
}

/** @param {Element} title The site's title in the bar. */
async function addVersionSwitcher(title) {
  const absent = new URLSearchParams(location.search).get("absent");
  if (absent !== null) {
    const notice = element(
      "p",
      { class: "banner absent", role: "status" },
      "This version has no ",
      element("code", {}, absent.slice(0, 200)),
      ".",
    );
    document.querySelector("main")?.prepend(notice);
  }
  const versions = await loadVersions();
  if (versions.length < 2) return;
  const option = (/** @type {Version} */ [label, folder]) =>
    element(
      "option",
      { value: folder, selected: folder === `${page.versionFolder}/` },
      folder.includes("@") ? label : `${label} (latest)`,
    );
  const select = element("select", { "aria-label": "Version", autocomplete: "off" }, ...versions.map(option));
  select.addEventListener("change", () => switchVersion(select.value));
  addEventListener("pageshow", () => (select.value = `${page.versionFolder}/`));
  title.after(select);
  document.querySelector(".banner a")?.addEventListener("click", (event) => {
    event.preventDefault();
    switchVersion(`${page.versionFolder.split("@")[0]}/`);
  });
}

async function showPermanentAddress() {
  const permanent = (await loadVersions()).find(([, folder]) => folder === `${page.versionFolder}/`)?.[2];
  if (!permanent) return toast("This page has no version");
  if (location.protocol === "file:") return toast("A permanent address needs a web server");
  // Relative links must go on pointing where they did.
  for (const link of all("a[href]:not([href^='#'])")) {
    if (link instanceof HTMLAnchorElement) link.setAttribute("href", link.href);
  }
  history.replaceState(null, "", siteRoot + permanent + segments.slice(1).join("/") + location.hash);
  toast("The address now names this version");
}
