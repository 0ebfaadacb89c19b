import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const page = "cmd/qipan/internal/web/static/**/*.js";
const styles = "cmd/qipan/internal/web/static/**/*.css";
/** The oldest browsers that the page works in, as docs/web.md names them. */
const browsers = ["ios_saf >= 15.0", "safari >= 15", "chrome >= 90", "firefox >= 105"];
const anywhere = "cmd/qipan-wasm/src/**";

export default [
  { ...js.configs.recommended, ignores: [styles] },
  {
    ignores: [styles],
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: [page, styles, anywhere, "**/*.browser.js"], languageOptions: { globals: globals.node } },
  { files: [anywhere], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: [page, "**/*.browser.js"], languageOptions: { globals: globals.browser } },
  {
    files: [page],
    plugins: { compat },
    settings: { browsers, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Users' text must stay text." })),
        // The plugin's data has no entry for these static methods.
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property, message: "Safari 15 lacks it." })),
      ],
    },
  },
  {
    files: [styles],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          // These browsers have the part of each that is used, or look only a little plainer without it.
          allowProperties: ["accent-color", "forced-color-adjust", "outline", "paint-order", "resize", "user-select"],
          allowPropertyValues: { "word-break": ["break-word"] },
          allowSelectors: ["backdrop", "focus-visible", "selection"],
          allowMediaConditions: ["forced-colors"],
        },
      ],
    },
  },
];
