// pkg.go.dev's keys, and Dokka's Ctrl+K.

import { openJump } from "./finder/jump-to.js";
import { openSearch } from "./finder/site-search.js";
import { element } from "./ui/elements.js";
import { showDialog } from "./ui/messages.js";
import { showPermanentAddress } from "./versions/switch.js";
import { stepToView } from "./views/switch.js";

/** @type {[key: string, label: string, action: () => unknown][]} */
const SHORTCUTS = [
  ["/", "Search (also Ctrl+K or ⌘K)", openSearch],
  ["f", "Jump to a name on this page or in this package", openJump],
  ["v", "Show this in the next view", () => stepToView(1)],
  ["V", "Show this in the view before", () => stepToView(-1)],
  ["y", "Put this version in the address", showPermanentAddress],
  ["?", "Show these keys", showShortcuts],
];

function showShortcuts() {
  const rows = SHORTCUTS.flatMap(([key, label]) => [
    element("dt", {}, element("kbd", {}, key)),
    element("dd", {}, label),
  ]);
  showDialog("Keys", element("h2", {}, "Keys"), element("dl", { class: "facts" }, ...rows));
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
  const shortcut = SHORTCUTS.find(
    ([key]) => key === event.key && !isCommand && !event.altKey && !isTyping,
  )?.[2];
  const action = isCommand && event.key === "k" ? openSearch : shortcut;
  if (!action) return;
  event.preventDefault();
  action();
}
