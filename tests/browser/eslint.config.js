// Paths are from the top of the project, where `npm run lint` runs ESLint.

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

/** The script's syntax and the style sheet's features are no newer than this: see docs/browsers.md. */
const OLDEST = 2021;

export default [
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["static/**/*.js"], languageOptions: { ecmaVersion: OLDEST, globals: globals.browser } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/no-empty-blocks": "error",
      "css/no-invalid-at-rules": "error",
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // A browser that lacks one of the exceptions loses only polish.
      "css/use-baseline": [
        "error",
        {
          available: OLDEST,
          allowAtRules: ["page"],
          allowProperties: [
            "accent-color",
            "color-scheme",
            "forced-color-adjust",
            "outline",
            "page",
            "print-color-adjust",
            "user-select",
          ],
          allowPropertyValues: { "overflow-wrap": ["anywhere"], "word-break": ["auto-phrase"] },
          allowMediaConditions: ["forced-colors"],
          allowSelectors: ["focus-visible", "has"],
        },
      ],
    },
  },
];
