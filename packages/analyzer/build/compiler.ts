import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { UserConfig } from "tsdown";
import { trimCompiler } from "./trim.ts";

const require = createRequire(import.meta.url);
const COMPILER = createRequire(require.resolve("ts-morph")).resolve("@ts-morph/common/dist/typescript.js");

const NOTICE = `/*! The parts of the TypeScript compiler, as ts-morph ships it, that contract-check calls. The rest was removed.
Copyright (c) Microsoft Corporation. Licensed under the Apache License, Version 2.0: see LICENSE.txt beside this file. */`;

function membersInUse(): string[] {
  const files = globSync("packages/analyzer/src/**/*.ts", { exclude: ["**/*.test.ts"] });
  const uses = files.flatMap((file) => readFileSync(file, "utf8").match(/(?<=\bts\.)\w+/g) ?? []);
  return [...new Set(uses)].sort();
}

/** Loading the whole compiler takes longer than checking most projects, and only its parser and resolver are used. */
export const compilerBuild: UserConfig = {
  entry: { "ts-morph/compiler": COMPILER },
  minify: true,
  banner: NOTICE,
  deps: { onlyBundle: ["@ts-morph/common"] },
  plugins: [{ name: "trim-compiler", load: () => trimCompiler(readFileSync(COMPILER, "utf8"), membersInUse()) }],
  copy: ({ outDir }) =>
    ["LICENSE.txt", "ThirdPartyNoticeText.txt"].map((name) => ({
      from: join(dirname(require.resolve("typescript/package.json")), name),
      to: join(outDir, "ts-morph"),
    })),
};
