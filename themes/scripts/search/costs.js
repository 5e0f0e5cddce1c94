// All ranking is by cost: the lower, the better the hit. A record's rank, which the index gives, is added.

/** A whole name costs less than this, and any part of a name at least this. */
export const PARTIAL = 10;
/** For `a.b` read as the one name `aB`. */
export const ACROSS_DOT = 3;
/** For a query that fits only with its last words first. */
export const OTHER_ORDER_COST = 5;
/** For what is in another package than the page, or of another kind than the query names. */
export const OTHER_PACKAGE_COST = 4;
export const OTHER_KIND_COST = 6;
/** For each way in which a query is not read as it was typed. */
export const LOOSE_COSTS = { kind: 1, fillers: 0.5, plural: 1.5, slip: 2, stem: 3, ownName: 15 };

// What each sort of match costs, besides the fit of its names.
export const SYMBOL_COST = 3;
export const FIELD_COST = 4;
export const SYMBOL_MEMBER_COST = 7;
/** For a field of which the query names nothing but itself. */
export const LONE_FIELD_COST = 25;
/** The same if it is on the page being read, or if the query is spelled as only fields are. */
export const LIKELY_FIELD_COST = 8;
export const PARTIAL_SYMBOL_COST = 40;
export const PARTIAL_LONE_FIELD_COST = 50;
/** For a path that does not start at its item, for each name above it, and for each left out inside it. */
export const ROOTLESS_COST = 2;
/** The same for one that is typed without dots, which more likely are words of one name. */
export const ROOTLESS_WORDS_COST = 16;
export const DEPTH_COST = 0.02;
export const GAP_COST = 1;
/** For a path to a field of one of Kubernetes' own types. It still beats any path with a gap. */
export const EMBEDDED_COST = 0.5;
