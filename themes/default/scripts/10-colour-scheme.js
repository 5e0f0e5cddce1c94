// Light, dark or automatic. This part runs before the first paint, so the page never flashes.

/** @type {("auto" | "dark" | "light")[]} */
const SCHEMES = ["auto", "dark", "light"];

html.dataset.theme = remembered("theme") ?? "auto";
html.classList.add("js");

function schemeButton() {
  const current = () => SCHEMES.find((scheme) => scheme === html.dataset.theme) ?? "auto";
  const show = () => {
    made.replaceChildren(icon(current()));
    made.title = `Theme: ${current() === "auto" ? "automatic" : current()}`;
    made.setAttribute("aria-label", made.title);
  };
  const made = button({ class: "scheme" }, () => {
    html.dataset.theme = SCHEMES[(SCHEMES.indexOf(current()) + 1) % SCHEMES.length];
    remembered("theme", html.dataset.theme);
    show();
  });
  show();
  return made;
}
