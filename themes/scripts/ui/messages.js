// Ways to tell the reader something: for a moment, at the top of the page, or in a dialog.

import { element } from "./elements.js";

export const toastBox = element("div", { class: "toast", role: "status" });
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  toastBox.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastBox.replaceChildren(), 600 + 45 * message.length);
}

/**
 * Says that something is not here, at the top of the page.
 * @param {string} words
 * @param {string} name
 */
export function showNotice(words, name) {
  const code = element("code", {}, name.slice(0, 200));
  const notice = element("p", { class: "banner absent", role: "status" }, words, code, ".");
  document.querySelector("main > .title")?.before(notice);
  return notice;
}

/**
 * Shows a dialog, which goes away when it is closed or the reader clicks beside it.
 * @param {string} label
 * @param {...Node} content
 */
export function showDialog(label, ...content) {
  document.querySelector("dialog")?.close();
  const dialog = element("dialog", { "aria-label": label }, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target: clicked }) => {
    if (clicked === dialog || (clicked instanceof Element && clicked.closest("a"))) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
}
