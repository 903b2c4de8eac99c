import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    cli: "packages/cli/src/bin.ts",
    index: "packages/cli/src/index.ts",
    runtime: "packages/runtime/src/index.ts",
    testing: "packages/runtime/src/testing.ts",
    types: "packages/types/src/index.ts",
  },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
});
