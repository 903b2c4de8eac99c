import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** The workspace packages that each package may import. */
const mayImport = {
  core: [],
  analyzer: ["core"],
  runtime: ["core"],
  types: [],
  "eslint-plugin": ["analyzer", "core"],
  cli: ["analyzer", "runtime", "core"],
};

const boundaries = Object.entries(mayImport).map(([name, allowed]) => {
  const others = Object.keys(mayImport).filter((other) => other !== name);
  const patterns = [
    {
      group: others.filter((other) => !allowed.includes(other)).map((other) => `@contract-check/${other}`),
      message: `${name} may import ${allowed.join(", ") || "no other package"}.`,
    },
    { regex: `\\.\\./(${others.join("|")})/src`, message: "Import another package by its name." },
  ];
  if (name === "core" || name === "types") {
    patterns.push({ group: ["node:*", "ts-morph"], message: `${name} touches neither syntax nor the disk.` });
  }
  return {
    files: [`packages/${name}/src/**/*.ts`],
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
});

export default defineConfig(
  globalIgnores(["dist", ".scratch", "fixtures", "examples/*/faulty"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  boundaries,
);
