// Tabs: an example's languages, and Dokka's tabs of members. Without script, every panel shows.

/** @typedef {{ label: string, panel: HTMLElement }} Tab */

/**
 * Puts a row of tabs before the first panel.
 * @param {Tab[]} tabs
 * @param {(label: string) => void} onChoice
 * @returns {(labels: (string | null)[]) => void} Shows the first of these tabs that exists.
 */
function addTabs(tabs, onChoice) {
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
      const top = made.getBoundingClientRect().top;
      show(index);
      onChoice(label);
      scrollBy(0, made.getBoundingClientRect().top - top);
    };
    const made = button({ role: "tab" }, choose, label);
    made.addEventListener("keydown", ({ key }) => {
      const next = buttons.at((index + (key === "ArrowRight" ? 1 : -1)) % buttons.length);
      if (key !== "ArrowRight" && key !== "ArrowLeft") return;
      next?.focus();
      next?.click();
    });
    return made;
  });
  tabs[0].panel.before(element("div", { class: "tablist", role: "tablist" }, ...buttons));
  show(0);
  return (labels) => {
    const found = labels
      .map((wanted) => tabs.findIndex(({ label }) => label === wanted))
      .find((index) => index >= 0);
    if (found !== undefined) show(found);
  };
}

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
function addExampleTabs(within) {
  for (const group of all(".tabs", within)) {
    const tabs = all(":scope > figure", group).map((panel) => ({
      panel,
      label: panel.querySelector("figcaption")?.textContent ?? "",
    }));
    if (tabs.length > 1)
      exampleTabs.push(addTabs(tabs, (label) => showExamplesIn(remembered("example", label))));
  }
  showExamplesIn(remembered("example"));
}

function addMemberTabs() {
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
