import js from "@eslint/js";
import globals from "globals";

const page = "cmd/qipan/internal/web/static/**";
const anywhere = "cmd/qipan-wasm/src/**";

export default [
  js.configs.recommended,
  {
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
  { ignores: [page, anywhere, "**/*.browser.js"], languageOptions: { globals: globals.node } },
  { files: [anywhere], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: [page, "**/*.browser.js"], languageOptions: { globals: globals.browser } },
  {
    files: [page],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
];
