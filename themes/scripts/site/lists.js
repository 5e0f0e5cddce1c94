// The lists that an item's members are in, such as its inputs, as Reference marks them in anchors.

/**
 * The list that an anchor is in, and the member's path there.
 * @param {string} anchor
 */
export function listedMember(anchor) {
  const list = LISTS.find(({ prefix }) => anchor.startsWith(prefix));
  return list && { list: list.name, path: anchor.slice(list.prefix.length) };
}

/**
 * The anchor of a list's section, if pages have one for it.
 * @param {string | undefined} list
 */
export function sectionOfList(list) {
  return LISTS.find(({ name }) => name === list)?.section ?? undefined;
}

/** @param {string} anchor */
export function listOfSection(anchor) {
  return LISTS.find(({ section }) => section === anchor)?.name;
}
