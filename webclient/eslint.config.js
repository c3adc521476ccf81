import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const tests = { files: ["**/*.test.ts"], extends: [typescript.configs.recommended] };

const source = {
  files: ["**/*.ts", "**/*.tsx"],
  ignores: tests.files,
  extends: [typescript.configs.recommendedTypeChecked],
  plugins: { hooks },
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "hooks/rules-of-hooks": "error",
    "hooks/exhaustive-deps": "error",
    "no-restricted-properties": [
      "error",
      { object: "crypto", property: "randomUUID", message: "Plain HTTP is not a secure context." },
      { property: "innerHTML", message: "Users' text must stay text." },
    ],
  },
};

// The players' first page must stay small.
const playersPages = {
  files: ["table/**", "shared/**", "explorer/**"],
  ignores: tests.files,
  rules: { "no-restricted-imports": ["error", { patterns: ["**/console/**"] }] },
};

export default defineConfig(
  { ignores: ["shared/*.generated.d.ts"] },
  js.configs.recommended,
  source,
  playersPages,
  tests,
);
