// Loads the site's data. It comes as scripts that call `provdoc`, since `fetch` fails on file://.

/** @type {Map<string, Promise<any>>} */
const requested = new Map();
/** @type {WeakMap<Element, unknown>} */
const delivered = new WeakMap();

Object.assign(window, {
  /** @param {unknown} data */
  provdoc: (data) => document.currentScript && delivered.set(document.currentScript, data),
});

/**
 * @param {string} url
 * @returns {Promise<any>} Null if there is no such script.
 */
export function load(url) {
  const request =
    requested.get(url) ??
    new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = url;
      const finish = () => {
        if (!delivered.has(script)) requested.delete(url);
        script.remove();
        resolve(delivered.get(script) ?? null);
      };
      script.addEventListener("load", finish);
      script.addEventListener("error", finish);
      document.head.append(script);
    });
  requested.set(url, request);
  return request;
}

class LoadFailure extends Error {}

/**
 * Loads a script that every site has, so that its absence is a failure.
 * @param {string} url
 */
export async function loadOrFail(url) {
  const data = await load(url);
  if (data === null) throw new LoadFailure(url);
  return data;
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T | null>} Null if it needed a script that could not be loaded.
 */
export async function unlessLoadFails(work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof LoadFailure) return null;
    throw error;
  }
}
