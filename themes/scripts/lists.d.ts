/** The lists that an item's members are in, from `src/pages/switch/lists.rs`. A theme's scripts do not see it. */
declare const LISTS: {
  name: string;
  /** How its members' anchors start in Reference. */
  prefix: string;
  /** The anchor of its section, on a page that has several lists. */
  section: string | null;
}[];
