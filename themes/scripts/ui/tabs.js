// A row of tabs over panels. Without script, every panel shows.

import { languagesOfTab } from "../site/language.js";
import { button, element } from "./elements.js";

/** @typedef {{ label: string, panel: HTMLElement }} Tab */

/**
 * Puts a row of tabs before the first panel.
 * @param {Tab[]} tabs
 * @param {(label: string) => void} onChoice
 * @returns {(labels: (string | null)[]) => void} Shows the first of these tabs that exists.
 */
export function addTabs(tabs, onChoice) {
  /** @param {number} chosen */
  const show = (chosen) =>
    tabs.forEach(({ panel }, index) => {
      panel.hidden = index !== chosen;
      buttons[index].setAttribute("aria-selected", String(index === chosen));
      buttons[index].tabIndex = index === chosen ? 0 : -1;
    });
  const buttons = tabs.map(({ label, panel }, index) => {
    panel.addEventListener("wanted", () => show(index));
    const choose = () => {
      // Other tabs follow and may change in height, which must not move this one.
      const top = tab.getBoundingClientRect().top;
      onChoice(label);
      show(index);
      scrollBy(0, tab.getBoundingClientRect().top - top);
    };
    const tab = button({ role: "tab" }, choose, label);
    tab.addEventListener("keydown", ({ key }) => {
      const next = buttons.at((index + (key === "ArrowRight" ? 1 : -1)) % buttons.length);
      if (key !== "ArrowRight" && key !== "ArrowLeft") return;
      next?.focus();
      next?.click();
    });
    return tab;
  });
  tabs[0].panel.before(element("div", { class: "tablist", role: "tablist" }, ...buttons));
  show(0);
  return (labels) => {
    const first = labels
      .map((wanted) =>
        tabs.findIndex(({ label }) => label === wanted || languagesOfTab(label).includes(wanted ?? "")),
      )
      .find((index) => index >= 0);
    if (first !== undefined) show(first);
  };
}
