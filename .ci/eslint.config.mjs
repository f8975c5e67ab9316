// Lints every script in the project, but for the five that are older than this check.
import js from "@eslint/js";
import globals from "globals";

/** @type {import("eslint").Linter.Config[]} */
export default [
  { ignores: ["templates/pages/assets/{cursor,replay,search,seat,viewer}.js", "dist/", "umpire-*/"] },
  js.configs.recommended,
  { rules: { "eqeqeq": "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  // Browsers load no module from a disk, so the pages have plain scripts. One that
  // shares a name says so in an "exported" comment, and its user in a "global" one.
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
