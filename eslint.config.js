import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "site"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["src/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["themes/scripts/**"],
    languageOptions: { globals: { ...globals.browser, VIEWS: "readonly", LISTS: "readonly" } },
  },
  {
    // These run in Node too.
    files: [
      "themes/scripts/search/**",
      "themes/scripts/site/{address,abbreviations,lists}.js",
      "themes/scripts/views/table.js",
    ],
    rules: { "no-restricted-globals": ["error", "window", "document", "location", "history"] },
  },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
