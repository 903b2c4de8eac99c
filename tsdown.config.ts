import { defineConfig, type UserConfig } from "tsdown";
import { compilerBuild } from "./packages/analyzer/build/compiler.ts";
import { pythonParserFiles } from "./packages/analyzer/build/python-parser.ts";

const shared: UserConfig = {
  platform: "node",
  target: "node26",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
  checks: { legacyCjs: false, pluginTimings: false },
};

/** For what starts a process or a thread: Node loads it in half the time. */
const commonJs: UserConfig = { ...shared, format: "cjs", dts: false, outputOptions: { strict: true } };

export default defineConfig([
  {
    ...shared,
    entry: {
      index: "packages/cli/src/index.ts",
      eslint: "packages/eslint-plugin/src/index.ts",
      runtime: "packages/runtime/src/index.ts",
      testing: "packages/runtime/src/testing.ts",
    },
  },
  {
    ...commonJs,
    entry: { cli: "packages/cli/src/bin.ts" },
    // A call from one file to another goes through a getter.
    outputOptions: {
      strict: true,
      comments: false,
      codeSplitting: {
        groups: [{ name: "analyzer", test: /packages.(core|analyzer)(?!.src.languages.python.(?!search-words))/ }],
      },
    },
    copy: ({ outDir }) => ["packages/cli/src/map/html/map-*", ...pythonParserFiles(outDir)],
  },
  { ...commonJs, entry: { "search-worker": "packages/analyzer/src/project/search-worker.ts" } },
  { ...commonJs, ...compilerBuild },
  // LangGraph declares its types once for each module format, and the checker has to extend the set that a project sees.
  { ...shared, entry: { types: "packages/types/src/index.ts" }, format: ["esm", "cjs"] },
]);
