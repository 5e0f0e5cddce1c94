// Buttons that copy code, an import path or a link.

import { all, button, element, icon } from "../ui/elements.js";
import { toast } from "../ui/messages.js";
import { allAwake } from "./waiting.js";

/**
 * @param {string} text
 * @param {string} what
 */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A site served over plain HTTP has no clipboard API.
    const field = element("textarea", { style: "position: fixed; opacity: 0" }, text);
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (!copied) return toast("The browser does not allow copying");
  }
  toast(`${what} copied to clipboard`);
}

/**
 * @param {string} what
 * @param {() => string} text
 */
function copyButton(what, text) {
  const label = `Copy ${what.toLowerCase()}`;
  const isLink = what === "Link";
  const attributes = { class: isLink ? "copy link" : "copy", title: label, "aria-label": label };
  return button(attributes, () => copy(text(), what), icon(isLink ? "link" : "copy"));
}

/** @param {HTMLElement} within */
export function addCopyButtons(within) {
  for (const block of all("pre.code", within)) {
    const holder = element("div", { class: "copyable" });
    block.replaceWith(holder);
    holder.append(
      block,
      copyButton("Code", () => block.textContent ?? ""),
    );
  }
  for (const code of all(".summary dd > code", within)) {
    code.after(
      copyButton(
        code.parentElement?.previousElementSibling?.textContent ?? "Text",
        () => code.textContent ?? "",
      ),
    );
  }
}

/** @param {HTMLElement} within */
export function addLinkButtons(within) {
  const headings = ".declarations > :is(h3, h4)[id], [data-home] .prose .text > :is(h2, h3, h4)[id]";
  for (const anchored of allAwake(`.row[id], .property[id], ${headings}`, within)) {
    const link = copyButton("Link", () => new URL(`#${encodeURIComponent(anchored.id)}`, location.href).href);
    (anchored.matches("div") ? anchored.firstElementChild : anchored)?.append(link);
  }
}
