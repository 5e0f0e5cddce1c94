// Takes a reader who arrives at an anchor to where that thing now is.

async function followAnchor() {
  const path = fragment();
  for (const stale of all(".absent.anchor")) stale.remove();
  // Most anchors are there, and the page must not be drawn without them in view.
  const found = target() ?? (await unfoldPath(path));
  if (path !== fragment()) return;
  markArrival(found);
  if (!path || (found?.id !== path && (await forwardPath(path, found)))) return;
  if (found instanceof HTMLAnchorElement && found.closest(".moved")) return location.replace(found.href);
  if (found) uncover(found);
  if (found?.id === path) aimTopSwitch();
  const notice = found?.id === path ? undefined : reportAbsence(path, found);
  (notice ?? found)?.scrollIntoView();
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
