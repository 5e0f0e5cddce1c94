// Light, dark or automatic.

import { html } from "../site/page.js";
import { remembered } from "../site/storage.js";
import { button, icon } from "./elements.js";

/** @type {("auto" | "dark" | "light")[]} */
const SCHEMES = ["auto", "dark", "light"];

export function applyColourScheme() {
  html.dataset.theme = remembered("theme") ?? "auto";
}

export function schemeButton() {
  const current = () => SCHEMES.find((scheme) => scheme === html.dataset.theme) ?? "auto";
  const show = () => {
    switcher.replaceChildren(icon(current()));
    switcher.title = `Theme: ${current() === "auto" ? "automatic" : current()}`;
    switcher.setAttribute("aria-label", switcher.title);
  };
  const switcher = button({ class: "scheme" }, () => {
    html.dataset.theme = SCHEMES[(SCHEMES.indexOf(current()) + 1) % SCHEMES.length];
    remembered("theme", html.dataset.theme);
    show();
  });
  show();
  return switcher;
}
