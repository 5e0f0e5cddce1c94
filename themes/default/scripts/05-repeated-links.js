// In a large package, only the first link of each name in a page's code has an address.

document.addEventListener("DOMContentLoaded", () => {
  if (!document.querySelector("pre a:not([href])")) return;
  /** @type {Map<string | null, string>} */
  const addresses = new Map();
  for (const link of document.querySelectorAll("pre:not(.text *) a:not([class])")) {
    const [own, first] = [link.getAttribute("href"), addresses.get(link.textContent)];
    if (own === null && first) link.setAttribute("href", first);
    else if (own && !first) addresses.set(link.textContent, own);
  }
});
