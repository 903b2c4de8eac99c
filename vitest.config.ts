import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      "@contract-check/core": source("core/src/index.ts"),
      "@contract-check/analyzer": source("analyzer/src/index.ts"),
      "@contract-check/runtime": source("runtime/src/index.ts"),
    },
  },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    // By default one core is left idle, which on two doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
