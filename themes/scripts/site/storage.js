// What is kept from one page to the next.

/**
 * A choice that lasts between pages, where the browser allows that.
 * @param {string} key
 * @param {string} [value] What to store first.
 */
export function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`provdoc-${key}`, value);
    return localStorage.getItem(`provdoc-${key}`);
  } catch {
    return value ?? null;
  }
}

/**
 * A value that lasts while the tab does, where the browser allows that.
 * @param {string} key
 * @param {unknown} [value] What to store first.
 */
export function keptInSession(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`provdoc-${key}`, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(`provdoc-${key}`) ?? "null");
  } catch {
    return null;
  }
}
