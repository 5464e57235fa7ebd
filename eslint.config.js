import js from "@eslint/js";
import globals from "globals";
import { UNCHECKED } from "./tools/javascript_files.js";

export default [
  { ignores: [...UNCHECKED, "**/static/", "**/built/", ".venv*/", "build/", "dist/"] },
  js.configs.recommended,
  { files: ["hearts_lab/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
];
