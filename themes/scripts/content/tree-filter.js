// Filters a tree of fields by a name or the end of a path, written in any way that search accepts.
// In a language's view, its names count as well as the schema's.

import { normalised } from "../search/words.js";
import { listedMember } from "../site/lists.js";
import { languageView } from "../site/page.js";
import { all } from "../ui/elements.js";
import { branchOf, fieldName, sameLink, spelledPath } from "./fields.js";

/** A filter writes out at most so many repeated branches. */
const MAX_FILLED = 60;

/**
 * The names of a path, without case and word breaks. List indexes and the page's own name are left out.
 * @param {string} query
 */
function wantedNames(query) {
  const bare = query.replaceAll(/\[[\d*]*\]/g, "").replace(/^\.+/, "");
  const names = bare.split(".").map(normalised);
  const isOfPage =
    names.length > 1 && names[0] === normalised(document.querySelector("h1")?.textContent ?? "");
  return isOfPage ? names.slice(1) : names;
}

/**
 * Whether a path ends with these names. The first may be the end of a name, and the last the start of one.
 * @param {string[]} path
 * @param {string[]} names
 */
const endsWithNames = (path, names) => path.slice(-names.length).join(".").includes(names.join("."));

/** One filtering of a page's trees. */
export class TreeFilter {
  matches = 0;
  /** How many repeated branches were written out, and whether more would have had a match. */
  filled = 0;
  isCutShort = false;

  /**
   * @param {string} query
   * @param {import("./field-tree.js").Repeats} repeats
   */
  constructor(query, repeats) {
    this.isEmpty = query === "";
    this.names = wantedNames(query);
    this.repeats = repeats;
    /** A long path that starts at the top means that one field, and not all whose paths end so. */
    this.isFromTop =
      this.names.length > 2 && all("section.fields").some((tree) => this.#holds(tree, this.names));
  }

  /**
   * Writes a repeated branch out if the wanted path enters it. What lies wholly inside one is
   * found where that was first shown.
   * @param {HTMLDetailsElement} branch
   * @param {string[]} path
   * @param {number} copied How many of the path's last names are inside other repeated branches.
   */
  #enter(branch, path, copied) {
    const leadsInside = this.names.some((_, count) => {
      const isOnTheWay =
        count > copied && path.slice(-count).join(".").endsWith(this.names.slice(0, count).join("."));
      if (this.isFromTop && count !== path.length) return false;
      return isOnTheWay && this.#holds(branch, this.names.slice(count));
    });
    if (!leadsInside || !sameLink(branch)) return;
    this.isCutShort ||= this.filled === MAX_FILLED;
    if (this.isCutShort) return;
    this.filled++;
    this.repeats.fill(branch);
  }

  /**
   * Whether a path starts in a branch, which may itself be only a reference to another.
   * @param {Element | undefined} branch
   * @param {string[]} names
   * @returns {boolean}
   */
  #holds(branch, [name, ...rest]) {
    const written = sameLink(branch) ? this.repeats.original(branch) : branch;
    return (written ? all(":scope > .property", written) : []).some((field) => {
      const path = listedMember(field.id)?.path ?? field.id;
      const keys = [path.slice(path.lastIndexOf(".") + 1), fieldName(field)].map(normalised);
      if (!rest.length) return keys.some((key) => key.startsWith(name));
      return keys.includes(name) && this.#holds(branchOf(field), rest);
    });
  }

  /**
   * Leaves the fields that match, what is in them, and the way to each.
   * @param {Element} holder
   * @param {boolean} insideMatch
   * @param {number} copied How many of the names of the paths in there are inside repeated branches.
   * @returns {boolean} Whether a match is in there.
   */
  apply(holder, insideMatch = this.isEmpty, copied = 0) {
    let holdsMatch = false;
    for (const field of all(":scope > .property", holder)) {
      const path = (listedMember(field.id)?.path ?? field.id).split(".").map(normalised);
      const mayMatch = this.names.join("") !== "" && (!this.isFromTop || path.length === this.names.length);
      const paths = languageView ? [path, spelledPath(field).map(normalised)] : [path];
      const isMatch = mayMatch && paths.some((names) => endsWithNames(names, this.names));
      const branch = branchOf(field);
      const isRepeat = sameLink(branch) !== undefined;
      if (branch && isRepeat && !this.isEmpty) paths.forEach((names) => this.#enter(branch, names, copied));
      const inside = copied || isRepeat || branch?.matches(".repeated") ? copied + 1 : 0;
      const leadsToMatch = branch !== undefined && this.apply(branch, insideMatch || isMatch, inside);
      field.classList.toggle("match", isMatch);
      field.classList.toggle("on-the-way", leadsToMatch);
      field.hidden = !(insideMatch || isMatch || leadsToMatch);
      if (branch) branch.hidden = field.hidden;
      if (branch && !this.isEmpty) branch.open = leadsToMatch;
      this.matches += Number(isMatch);
      holdsMatch ||= isMatch || leadsToMatch;
    }
    return holdsMatch;
  }
}
