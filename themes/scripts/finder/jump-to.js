// Jump to: what is on this page, and the symbols of its package or module.

import { spelledPath } from "../content/fields.js";
import { PARTIAL } from "../search/costs.js";
import { OTHER_MEMBER_COST, OWN_MEMBER_COST, SYMBOL_COSTS, rankTargets } from "../search/jump.js";
import { isListing } from "../site/address.js";
import { listedMember } from "../site/lists.js";
import { loadSymbolsOrFail } from "../site/navigation.js";
import { fileInNamespace, folderAt, languageView, page } from "../site/page.js";
import { all } from "../ui/elements.js";
import { showDialog } from "../ui/messages.js";
import { finder } from "./finder.js";

/** @import { Hit } from "../search/hits.js" */
/** @import { JumpTarget } from "../search/jump.js" */
/** @import { Results } from "../search/search.js" */

const JUMP_HITS = 60;

/**
 * What an anchor stands for, by the markup that the default templates put around it.
 * @param {HTMLElement} anchored
 */
function anchorKind(anchored) {
  const text = anchored.textContent ?? "";
  if (anchored.matches("pre span")) {
    if (!anchored.id.includes(".")) return "const";
    return /^\s*\w+\(/.test(text) ? "method" : "field";
  }
  if (anchored.matches(".declarations :is(h3, h4)"))
    return /^func \(/.test(text) ? "method" : text.split(" ")[0];
  if (anchored.matches("section, h2, h3, h4")) return "section";
  if (anchored.matches(".parameter")) return "parameter";
  if (anchored.matches(".property")) return "field";
  // A table's heading is in the plural.
  const table = anchored.matches(".row") && anchored.closest("section")?.querySelector("h2")?.textContent;
  return table
    ? table
        .toLowerCase()
        .replace(/ies$/, "y")
        .replace(/(?<=ss|as)es$|s$/, "")
    : "member";
}

/**
 * @param {HTMLElement} anchored
 * @returns {Hit}
 */
function anchorHit(anchored) {
  const href = `#${encodeURIComponent(anchored.id)}`;
  const kind = anchorKind(anchored);
  const heading = anchored.matches("section") ? anchored.firstElementChild : anchored;
  if (kind === "section") return { name: heading?.textContent?.trim() ?? "", kind, href };
  const isInTree = languageView && anchored.matches(".property");
  const member = page.view === "reference" || isInTree ? listedMember(anchored.id) : undefined;
  const name = isInTree ? spelledPath(anchored).join(".") : (member?.path ?? anchored.id);
  return { name, kind: member?.list ?? kind, href };
}

/** @returns {Promise<JumpTarget[]>} */
async function jumpTargets() {
  const symbols = page.depth ? await loadSymbolsOrFail(folderAt(page.depth)) : [];
  const byName = new Map(symbols.toReversed().map((symbol) => [symbol.name, symbol]));
  const listsSymbols = isListing(fileInNamespace());
  const isPackage = listsSymbols && languageView !== undefined;
  /** @type {JumpTarget[]} */
  const targets = [];
  const anchors =
    "main :is(section:has(> h2:first-child), h2, h3, h4, .row, .property, pre span, .declaration > div, .moved a)[id]";
  for (const hit of all(anchors).map(anchorHit)) {
    // Only a package's page has rows for its symbols. Elsewhere a member may be named like one.
    const symbol = isPackage || languageView?.qualifiesAnchors ? byName.get(hit.name) : undefined;
    const cost = symbol ? SYMBOL_COSTS[symbol.rank] : isPackage ? OTHER_MEMBER_COST : OWN_MEMBER_COST;
    targets.push({ ...hit, kind: symbol?.kind ?? hit.kind, cost });
    if (symbol) byName.delete(symbol.name);
  }
  const elsewhere = symbols.filter(({ name }) => byName.has(name));
  // Of names that fit equally, those on this page come first.
  const away = listsSymbols ? 1 : PARTIAL + 1;
  return [...targets, ...elsewhere.map((symbol) => ({ ...symbol, cost: SYMBOL_COSTS[symbol.rank] + away }))];
}

export function openJump() {
  /** @type {JumpTarget[] | undefined} */
  let targets;
  /** @type {(text: string, rounds: number) => Promise<Results>} */
  const find = async (text, rounds) => {
    targets ??= await jumpTargets();
    const ranked = rankTargets(targets, text);
    return { hits: ranked.slice(0, rounds * JUMP_HITS), more: ranked.length > rounds * JUMP_HITS };
  };
  showDialog("Jump to", finder("Jump to", find).box);
}
