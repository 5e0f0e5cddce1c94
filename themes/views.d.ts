/** A language's view, as `src/pages/layouts` describes it. */
interface ViewDescription {
  id: string;
  title: string;
  layout: "package" | "class";
  /** What it calls a namespace, such as `module`. */
  namespace: string;
  /** Whether a member's anchor starts with its type's name. */
  qualifiesAnchors: boolean;
  /** Whether a capital in a name is a hyphen and a small letter in an address. */
  escapesCapitals: boolean;
}

/** The site's languages in order. provdoc declares this before a theme's scripts. */
declare const VIEWS: ViewDescription[];
