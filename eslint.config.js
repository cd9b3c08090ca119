import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.venv", "**/node_modules", "dist", "benchmarks/peers.js", "**/playable/{common,crossword,wordsearch}.js"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
