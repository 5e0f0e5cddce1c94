// Appended to each page of `provdoc serve`: reloads it when the site changes, and shows errors.
// @ts-check

/**
 * @typedef {object} Status
 * @property {string} revision Changes with each edit, good or broken.
 * @property {string} site The revision of the last good site, or empty if there is none.
 * @property {string | null} error Why the last edit gave no site.
 */

/** @typedef {{ address: string, left: number, top: number }} Scroll */

(() => {
  "use strict";

  const OVERLAY_ID = "provdoc-error";
  const OVERLAY_STYLE = `position: fixed; inset: auto 0 0; z-index: 2147483647; box-sizing: border-box;
    max-height: 60vh; overflow: auto; margin: 0; padding: 1rem 1.5rem; border: 0; border-radius: 0;
    border-top: 4px solid #ff6b6b; background: #231a1a; color: #fff3f3; white-space: pre;
    font: 14px/1.5 ui-monospace, Menlo, Consolas, monospace`;
  const SCROLL_KEY = "provdoc-scroll";
  const PAUSE_MS = 400;

  const site = document.currentScript?.dataset.site;
  /** The error that the server sent in place of this page, if it did. */
  const pageError = document.querySelector(`body > pre#${OVERLAY_ID}`)?.textContent ?? null;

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

  // A browser keeps the position over a reload by itself, but not by way of an error page.
  function saveScroll() {
    /** @type {Scroll} */
    const scroll = { address: location.href, left: scrollX, top: scrollY };
    sessionStorage.setItem(SCROLL_KEY, JSON.stringify(scroll));
  }

  function restoreScroll() {
    /** @type {Scroll | null} */
    const scroll = JSON.parse(sessionStorage.getItem(SCROLL_KEY) ?? "null");
    sessionStorage.removeItem(SCROLL_KEY);
    if (scroll?.address === location.href) {
      scrollTo({ left: scroll.left, top: scroll.top, behavior: "instant" });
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
          if (pageError === null) saveScroll();
        } finally {
          location.reload();
        }
        return;
      } else {
        revision = status.revision;
        show(status.error ?? pageError);
      }
    }
  }

  // The browser restores its own idea of the position just after the load event.
  if (pageError === null) addEventListener("load", () => setTimeout(restoreScroll));
  else show(pageError);
  follow();
})();
