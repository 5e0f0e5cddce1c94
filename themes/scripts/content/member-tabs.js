// Dokka's tabs of members.

import { remembered } from "../site/storage.js";
import { all, element } from "../ui/elements.js";
import { addTabs } from "../ui/tabs.js";

/** @import { Tab } from "../ui/tabs.js" */

export function addMemberTabs() {
  const sections = all("main > section.members");
  if (!sections.length) return;
  const isClass = document.querySelector("main > .declaration") !== null;
  /** @type {Tab[]} */
  const tabs = [];
  for (const section of sections) {
    const label =
      isClass && section.id !== "section-entries"
        ? "Members"
        : (section.querySelector("h2")?.textContent ?? "");
    if (tabs.at(-1)?.label !== label) {
      tabs.push({ label, panel: element("div", { class: "panel", role: "tabpanel", "aria-label": label }) });
      section.before(tabs[tabs.length - 1].panel);
    }
    tabs[tabs.length - 1].panel.append(section);
  }
  const key = isClass ? "class-tab" : "package-tab";
  if (tabs.length > 1) addTabs(tabs, (label) => remembered(key, label))([remembered(key), "Entries"]);
}
