import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "tests/fuzz/target"] },
  js.configs.recommended,
  { files: ["static/loader.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // These run in Node and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
