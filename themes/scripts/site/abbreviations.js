// Expands what `src/pages/navigation.rs` abbreviates in the site's data.

/**
 * `*` stands for a name, and `^` for that name with a hyphen and a small letter for each capital.
 * A character after a backslash stands for itself.
 * @param {string} abbreviated
 * @param {string} name
 */
export function expand(abbreviated, name) {
  return abbreviated.replace(/\\.|[*^]/g, (mark) => {
    if (mark === "*") return name;
    if (mark === "^") return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return mark[1];
  });
}
