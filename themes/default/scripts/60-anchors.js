// Takes a reader who arrives at an anchor to where that thing now is.

async function followAnchor() {
  const found = target();
  if (found instanceof HTMLAnchorElement && found.closest(".moved")) return location.replace(found.href);
  if (found) {
    found.closest(".panel")?.dispatchEvent(new Event("wanted"));
    for (let fold = found.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
      fold.open = true;
    found.scrollIntoView();
  } else if (fragment() && document.querySelector("[data-forwards]")) {
    const [symbols, owner] = [await loadSymbols(folderAt(page.depth)), fragment().split(".")[0]];
    const symbol = symbols.find(({ name }) => name === owner);
    if (symbol) location.replace(symbol.href + (owner === fragment() ? "" : location.hash));
  }
}

/**
 * A member's anchor on its type's page, from the name of the member's own page.
 * @param {string} file The page's address from its package's folder.
 */
function memberAnchor(file) {
  const [, type, method] = /^([^/.]+)\.([^/.~]+)(?:~[\da-f]+)?\.html$/.exec(file) ?? [];
  if (type) return `${type.replace(/~.*/, "")}.${method}`;
  const [, member, overload = ""] =
    /\/([^/~]+)(~[a-z][^/]*)?(?<!\/index)(?:\/index)?\.html$/.exec(file) ?? [];
  if (!member || !languageView?.escapesCapitals) return member ? member + overload : "";
  return (
    member.replace(/^--(.*)--$/, "$1").replace(/-([a-z])/g, (_, letter) => letter.toUpperCase()) + overload
  );
}
