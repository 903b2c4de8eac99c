import { defineConfig, type UserConfig } from "tsdown";
import { compilerBuild } from "./packages/analyzer/build/compiler.ts";

const shared: UserConfig = {
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
  checks: { legacyCjs: false, pluginTimings: false },
};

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
  // What starts a process or a thread is CommonJS, which Node loads in half the time.
  {
    ...shared,
    entry: { cli: "packages/cli/src/bin.ts", "search-worker": "packages/analyzer/src/project/search-worker.ts" },
    format: "cjs",
    dts: false,
    outputOptions: { strict: true },
    copy: ["packages/cli/src/map/html/map-*"],
  },
  { ...shared, ...compilerBuild },
  // LangGraph declares its types once for each module format, and the checker has to extend the set that a project sees.
  { ...shared, entry: { types: "packages/types/src/index.ts" }, format: ["esm", "cjs"] },
]);
