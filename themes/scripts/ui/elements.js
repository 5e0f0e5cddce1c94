// Building elements. Text is only ever set as text, so nothing from a schema can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | null | undefined>} [attributes] Those that are false or missing are left out.
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const created = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === true || typeof value === "string") created.setAttribute(key, value === true ? "" : value);
  }
  created.append(...children);
  return created;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector))];
}

const ICONS = {
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  menu: "M4 6h16M4 12h16M4 18h16",
  arrow: "m9 6 6 6-6 6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "m9.5 14.5 5-5M11 6.5 13 4.5a4.6 4.6 0 0 1 6.5 6.5l-2 2M13 17.5l-2 2A4.6 4.6 0 0 1 4.5 13l2-2",
  auto: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zv18M12 8h7M12 12h9M12 16h7",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  dark: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
};

/** @param {keyof typeof ICONS} shape */
export function icon(shape) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(namespace, tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[shape]);
  svg.append(path);
  return svg;
}

/**
 * @param {Record<string, string | boolean>} attributes
 * @param {(event: MouseEvent) => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const created = element("button", { type: "button", ...attributes }, ...children);
  created.addEventListener("click", action);
  return created;
}

/**
 * A button that shows and hides `content`, which `fill` fills the first time.
 * @param {HTMLElement} content
 * @param {() => unknown} fill
 * @param {string} label
 * @param {boolean} [labelShown]
 */
export function twist(content, fill, label, labelShown = false) {
  let filled = false;
  content.hidden = true;
  const toggle = () => {
    content.hidden = !content.hidden;
    opener.setAttribute("aria-expanded", String(!content.hidden));
    if (!filled) fill();
    filled = true;
  };
  const attributes = { class: "twist", "aria-expanded": "false", "aria-label": !labelShown && label };
  const opener = button(attributes, toggle, icon("arrow"), labelShown ? label : "");
  return opener;
}

/**
 * The attributes that put a kind's letter before a name.
 * @param {string} kind
 */
export const kindMark = (kind) => ({ "data-kind": kind, "data-letter": kind[0].toUpperCase() });

/**
 * Scrolls a list, or on a low screen the whole sidebar, until a row is in sight.
 * @param {Element} box
 * @param {Element} row
 */
export function reveal(box, row) {
  const top = row.getBoundingClientRect().top - box.getBoundingClientRect().top;
  if (top < 0 || top > box.clientHeight - 30) box.scrollTop += top - box.clientHeight / 3;
}

/** @param {string} name */
export const wordsOfName = (name) => name.split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=[._/[<])(?![\].])/u);

/**
 * A name that can wrap between its words, so that none is cut off.
 * @param {string} name
 */
export function wrappable(name) {
  return wordsOfName(name).flatMap((word, index) => (index ? [element("wbr"), word] : [word]));
}
