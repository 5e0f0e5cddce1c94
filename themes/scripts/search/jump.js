// Ranks the targets of Jump to.

import { PARTIAL } from "./costs.js";
import { Query, termsOf } from "./query.js";
import { normalised } from "./words.js";

/** @import { Hit } from "./hits.js" */

/** What a member of the page's own subject costs besides its fit. */
export const OWN_MEMBER_COST = 0;
/** The same for a symbol, by its rank. */
export const SYMBOL_COSTS = [1, 5, 9];
/** The same for a member on the page of a whole package. */
export const OTHER_MEMBER_COST = 9;

/** @typedef {Hit & { cost: number }} JumpTarget */

/**
 * A whole name fits best, wherever it is. A member fits by its own name or after its owner's, and at
 * worst any part of a name does.
 * @param {Query} query
 * @param {JumpTarget} target
 */
function jumpFit(query, { name, cost }) {
  if (!query.terms.length) return cost;
  if (!query.terms.every(({ key }) => normalised(name).includes(key))) return Infinity;
  const dot = name.lastIndexOf(".");
  const owner = name.slice(0, dot + 1);
  const member = name.slice(dot + 1);
  // On a package's page, a symbol whose name has the word beats the many members of that name.
  const alone = query.cost(member) + (owner && cost > OWN_MEMBER_COST ? PARTIAL : 0);
  const whole = query.cost(name);
  const inside = whole < PARTIAL ? whole : whole + (owner ? PARTIAL : 0);
  const fit = Math.min(alone, inside, owner ? query.cost(owner, member) : Infinity, 3 * PARTIAL);
  if (fit < PARTIAL) return fit + cost / 4;
  // How well a part fits matters less than how short the name is.
  return cost + PARTIAL * Math.floor(fit / PARTIAL) + (fit % PARTIAL) / 20 + name.length / 20;
}

/**
 * The targets that fit a query, the best first.
 * @param {JumpTarget[]} targets
 * @param {string} text
 */
export function rankTargets(targets, text) {
  const query = new Query(termsOf(text));
  return targets
    .map((target) => ({ target, cost: jumpFit(query, target) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost || (text ? a.target.name.length - b.target.name.length : 0))
    .map(({ target }) => target);
}
