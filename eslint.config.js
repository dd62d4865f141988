import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist", "**/target", "playwright-report", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["web/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Tests run in Node.js, and hand functions to the page.
  {
    files: ["web/{page,rooms}/**", "tests/**", "scripts/{benchmarks,pictures,trials}/**", "scripts/lib/leftovers.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["web/**/sw.js"],
    languageOptions: {
      globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly", LANGUAGE_FOLDER: "readonly" },
    },
  },
  {
    files: ["crates/catalogue/web/**"],
    languageOptions: { globals: { ...globals.browser, DRAGON_SNAKE_LANGUAGES: "readonly" } },
  },
];
