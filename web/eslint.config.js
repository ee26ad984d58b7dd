import js from "@eslint/js";
import globals from "globals";

const scope = (files, ...names) => ({
  files,
  languageOptions: { globals: Object.assign({}, ...names.map((name) => globals[name])) },
});

export default [
  { ignores: ["test-results", "tests/first-release"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  scope(["page/**", "greeting.js"], "browser"),
  scope(["workers/**"], "worker", "serviceworker"),
  scope(["tools/**", "*.config.js"], "nodeBuiltin"),
  // Tests also hold functions that run in the page.
  scope(["tests/**", "browsers/**"], "nodeBuiltin", "browser"),
];
