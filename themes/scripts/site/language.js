// The reader's one choice of language, which views, examples, install lines and search all follow.

import { remembered } from "./storage.js";

/**
 * The languages that a tab stands for: "Python, Go" is the tab of either.
 * @param {string} label
 */
export const languagesOfTab = (label) => label.split(", ");

/** @param {string} view A language's, or `reference`, which leaves the examples as they are. */
export function chooseView(view) {
  remembered("view", view);
  const language = VIEWS.find(({ id }) => id === view);
  if (language) remembered("example", language.title);
}

/**
 * A tab of several languages keeps the reader's own, if it has that.
 * @param {string} label
 * @returns {string} The language that is chosen now.
 */
export function chooseTab(label) {
  const languages = languagesOfTab(label);
  const chosen = languages.find((title) => title === remembered("example")) ?? languages[0];
  remembered("example", chosen);
  const view = VIEWS.find(({ title }) => title === chosen);
  if (view) remembered("view", view.id);
  return chosen;
}
