// Run from the repository's root: the patterns are relative to it.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/build/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["server/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
