import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "site"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["themes/**", "src/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    // These files share one scope, so the type checker, which sees them all, finds undefined names.
    files: ["themes/*/scripts/**"],
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
