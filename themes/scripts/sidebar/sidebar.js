// The sidebar: an outline of this page above the view's tree. On a narrow screen it is a drawer.

import { openJump } from "../finder/jump-to.js";
import { button, element, icon } from "../ui/elements.js";
import { addGuides } from "./guides.js";
import { addOutline } from "./outline.js";
import { addTree } from "./tree.js";

/**
 * Makes the sidebar a drawer, and returns the button that opens it.
 * @param {HTMLElement} sidebar
 */
function drawerButton(sidebar) {
  const isOpen = () => sidebar.classList.contains("open");
  const setOpen = (/** @type {boolean} */ open) => {
    sidebar.classList.toggle("open", open);
    menu.setAttribute("aria-expanded", String(open));
    if (open) sidebar.dispatchEvent(new Event("opened"));
  };
  const attributes = { class: "menu", "aria-label": "Contents", "aria-expanded": "false" };
  const menu = button(attributes, () => setOpen(!isOpen()), icon("menu"));
  // It takes a tap beside the drawer, which would else go to whatever lies there.
  const backdrop = element("div", { class: "backdrop" });
  sidebar.after(backdrop);
  backdrop.addEventListener("click", () => setOpen(false));
  sidebar.addEventListener("click", ({ target: clicked }) => {
    if (clicked instanceof Element && clicked.closest("a, .jump")) setOpen(false);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen() || document.querySelector("dialog[open]")) return;
    setOpen(false);
    menu.focus();
  });
  addEventListener("hashchange", () => setOpen(false));
  return menu;
}

/** Adds the sidebar, and returns the button that opens it on a narrow screen. */
export function addSidebar() {
  const sidebar = element("nav", { class: "sidebar", "aria-label": "Contents" });
  document.querySelector("main")?.before(sidebar);
  const isWholePackage = document.querySelector("#section-documentation:not([data-forwards])") !== null;
  sidebar.append(button({ class: "jump" }, openJump, "Jump to…", element("kbd", {}, "f")));
  addGuides(sidebar);
  addOutline(sidebar);
  addTree(sidebar, !isWholePackage);
  return drawerButton(sidebar);
}
