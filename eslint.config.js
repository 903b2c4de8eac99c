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
  server: ["analyzer", "core"],
  vscode: [],
  cli: ["analyzer", "runtime", "server", "core"],
};

/** The analyzer's folders. Each may import only those before it. */
const layers = [
  "system",
  "ir",
  "values",
  "evaluator",
  "collections",
  "langgraph",
  "extract",
  "remedies",
  "languages",
  "project",
  "policy",
];

function restricted(name, folder, more = []) {
  const allowed = mayImport[name];
  const others = Object.keys(mayImport).filter((other) => other !== name);
  const patterns = [
    {
      group: others.filter((other) => !allowed.includes(other)).map((other) => `@contract-check/${other}`),
      message: `${name} may import ${allowed.join(", ") || "no other package"}.`,
    },
    { regex: `\\.\\./(${others.join("|")})/src`, message: "Import another package by its name." },
    ...more,
  ];
  if (name === "core" || name === "types")
    patterns.push({ group: ["node:*"], message: `${name} does not touch the disk.` });
  if (folder !== "languages/")
    patterns.push({
      regex: "^(ts-morph|typescript|#compiler|web-tree-sitter)$|languages/\\w+/",
      message: "Only languages/ touches a parser. Go through Language.",
    });
  return {
    files: [`packages/${name}/src/${folder}**/*.ts`],
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const boundaries = [
  ...Object.keys(mayImport).map((name) => restricted(name, "")),
  ...layers.map((layer, index) => {
    const later = [
      ...layers.slice(index + 1).map((other) => `${other}/`),
      "(check|index|inspect|report|suggestions)\\.ts",
    ];
    // From inside a front end, `../index.ts` is its own.
    const regex = layer === "languages" ? "\\.\\./(project|policy)/" : `^\\.\\./(${later.join("|")})`;
    return restricted("analyzer", `${layer}/`, [
      { regex, message: `${layer}/ may import only the folders before it.` },
    ]);
  }),
];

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
