// Tabs for an example's languages. All examples follow the reader's choice.

import { chooseTab } from "../site/language.js";
import { remembered } from "../site/storage.js";
import { all } from "../ui/elements.js";
import { addTabs } from "../ui/tabs.js";

/** Tabs that stand in for one that an example lacks. */
const RELATED_TABS = new Map([
  ["JavaScript", "TypeScript"],
  ["Kotlin", "Java"],
  ["Java", "Kotlin"],
  ["YAML", "Pulumi YAML"],
  ["Pulumi YAML", "YAML"],
  ["Manifest", "YAML"],
]);

/** @type {((labels: (string | null)[]) => void)[]} */
const exampleTabs = [];

/** Not all tabs are languages, so the choices before the last one count too. */
const RECENT_TABS = 6;

/** @param {string | null} label The last choice. */
function showExamplesIn(label) {
  const before = remembered("examples")?.split("\n") ?? [];
  const recent = [...new Set([label ?? "", ...before])].filter(Boolean).slice(0, RECENT_TABS);
  remembered("examples", recent.join("\n"));
  for (const show of exampleTabs)
    show(recent.flatMap((chosen) => [chosen, RELATED_TABS.get(chosen) ?? null]));
}

/** @param {ParentNode} within */
export function addExampleTabs(within) {
  for (const group of all(".tabs", within)) {
    const tabs = all(":scope > figure", group).map((panel) => ({
      panel,
      label: panel.querySelector("figcaption")?.textContent ?? "",
    }));
    if (tabs.length > 1) exampleTabs.push(addTabs(tabs, (label) => showExamplesIn(chooseTab(label))));
  }
  showExamplesIn(remembered("example"));
}
