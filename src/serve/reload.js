// Appended to each page of `provdoc serve`: reloads it when the site changes, and shows errors and warnings.
// @ts-check

/**
 * @typedef {object} Status
 * @property {string} revision Changes with each edit, good or broken.
 * @property {string} site The revision of the last good site, or empty if there is none.
 * @property {string | null} error Why the last edit gave no site.
 * @property {Warnings} warnings Those of the last good site.
 */

/**
 * @typedef {object} Warnings
 * @property {number} count
 * @property {number} recent How many of them came with an edit since the server started.
 * @property {string} text The newest of them.
 */

/**
 * Where a reader is in a page.
 * @typedef {object} Place
 * @property {string} address
 * @property {number} left
 * @property {number} top
 * @property {[string, number][]} blocks The key of each block in view, and its height in the window.
 * @property {[string, boolean][]} folds The key of each fold's summary, and whether it is open.
 */

(() => {
  "use strict";

  const OVERLAY_ID = "provdoc-error";
  const OVERLAY_STYLE = `position: fixed; inset: auto 0 0; z-index: 2147483647; box-sizing: border-box;
    max-height: 60vh; overflow: auto; margin: 0; padding: 1rem 1.5rem; border: 0; border-radius: 0;
    border-top: 4px solid #ff6b6b; background: #231a1a; color: #fff3f3; white-space: pre;
    font: 14px/1.5 ui-monospace, Menlo, Consolas, monospace`;
  const WARNINGS_ID = "provdoc-warnings";
  const WARNINGS_STYLE = `position: fixed; inset: auto 0 0 auto; z-index: 2147483646; box-sizing: border-box;
    max-width: 100vw; max-height: 45vh; overflow: auto; padding: 0.4rem 1rem; border-top: 4px solid #ffc857;
    background: #26200f; color: #fff8e6; white-space: pre; font: 14px/1.5 ui-monospace, Menlo, Consolas, monospace`;
  const BLOCKS = "main :is(h1, h2, h3, h4, h5, h6, p, pre, li, dt, tr, summary)";
  const PLACE_KEY = "provdoc-place";
  const DISMISSED_KEY = "provdoc-dismissed";
  const PAUSE_MS = 400;

  const site = document.currentScript?.dataset.site;
  /** The error that the server sent in place of this page, if it did. */
  const pageError = document.querySelector(`body > pre#${OVERLAY_ID}`)?.textContent ?? null;
  /** Whether this is not the page that was asked for. The reader's place in that one is kept meanwhile. */
  const isStandIn = document.currentScript?.dataset.standIn !== undefined;

  /** @param {string | null} error */
  function show(error) {
    document.querySelector(`body > pre#${OVERLAY_ID}`)?.remove();
    if (error === null) return;
    const overlay = document.createElement("pre");
    overlay.id = OVERLAY_ID;
    overlay.setAttribute("role", "alert");
    overlay.tabIndex = 0;
    overlay.style.cssText = OVERLAY_STYLE;
    overlay.textContent = error;
    document.body.append(overlay);
  }

  /** @param {Warnings} warnings */
  function showWarnings({ count, recent, text }) {
    document.querySelector(`body > details#${WARNINGS_ID}`)?.remove();
    if (count === 0) return;
    const panel = document.createElement("details");
    const summary = document.createElement("summary");
    summary.textContent = count === 1 ? "1 warning" : `${count} warnings`;
    summary.style.cursor = "pointer";
    summary.addEventListener("click", () => sessionStorage.setItem(DISMISSED_KEY, panel.open ? text : ""));
    panel.id = WARNINGS_ID;
    panel.style.cssText = WARNINGS_STYLE;
    // A warning may be why this page is missing.
    const isUrgent = recent > 0 || isStandIn;
    panel.open = isUrgent && sessionStorage.getItem(DISMISSED_KEY) !== text;
    panel.append(summary, text);
    document.body.append(panel);
  }

  /**
   * The page's blocks, by keys that an edit elsewhere leaves as they are.
   * @returns {Map<string, Element>}
   */
  function blocksByKey() {
    const blocks = new Map();
    const counts = new Map();
    let section = "";
    for (const block of document.querySelectorAll(BLOCKS)) {
      section = block.closest("main [id]")?.id ?? section;
      const name = `${section} ${block.textContent?.slice(0, 40)}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      blocks.set(`${name} ${counts.get(name)}`, block);
    }
    return blocks;
  }

  // A browser keeps a number of pixels, which an edit further up makes wrong.
  function savePlace() {
    /** @type {Place} */
    const place = { address: location.href, left: scrollX, top: scrollY, blocks: [], folds: [] };
    for (const [key, block] of blocksByKey()) {
      const { top } = block.getBoundingClientRect();
      if (scrollY > 0 && top >= 0 && top < innerHeight && block.checkVisibility()) place.blocks.push([key, top]);
      const parent = block.parentElement;
      if (block.localName === "summary" && parent instanceof HTMLDetailsElement) place.folds.push([key, parent.open]);
    }
    sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
    history.scrollRestoration = "manual";
  }

  function restorePlace() {
    /** @type {Place | null} */
    const place = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
    sessionStorage.removeItem(PLACE_KEY);
    history.scrollRestoration = "auto";
    if (place?.address !== location.href) return;
    const blocks = blocksByKey();
    for (const [key, isOpen] of place.folds) blocks.get(key)?.parentElement?.toggleAttribute("open", isOpen);
    scrollTo({ left: place.left, top: place.top, behavior: "instant" });
    for (const [key, top] of place.blocks) {
      const block = blocks.get(key);
      if (!block) continue;
      scrollBy({ top: block.getBoundingClientRect().top - top, behavior: "instant" });
      return;
    }
  }

  /**
   * Asks for the status. The server may hold the answer back until it differs from `revision`.
   * @param {string} revision
   * @returns {Promise<Status | null>} Null if the server is away or the tab was hidden.
   */
  async function ask(revision) {
    const request = new AbortController();
    const { signal } = request;
    document.addEventListener("visibilitychange", () => request.abort(), { signal });
    try {
      const response = await fetch(`/.provdoc/status?${revision}`, { signal, cache: "no-store" });
      return await response.json();
    } catch {
      return null;
    } finally {
      request.abort();
    }
  }

  async function follow() {
    let revision = "";
    for (;;) {
      while (document.hidden) {
        await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
      }
      const status = await ask(revision);
      if (!status?.revision || status.revision === revision) {
        await new Promise((wake) => setTimeout(wake, PAUSE_MS));
      } else if (status.site && status.site !== site) {
        try {
          if (!isStandIn) savePlace();
        } finally {
          location.reload();
        }
        return;
      } else {
        revision = status.revision;
        show(status.error ?? pageError);
        showWarnings(status.warnings);
      }
    }
  }

  // The page's own scripts go to its anchor as it loads.
  if (!isStandIn) addEventListener("load", () => setTimeout(restorePlace));
  show(pageError);
  follow();
})();
