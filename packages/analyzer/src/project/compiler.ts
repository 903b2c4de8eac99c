import { createRequire } from "node:module";
import type { ts as Syntax } from "ts-morph";

export type { Syntax };

/** Unset until `loadCompiler` has run. Loading is most of a small run's time, so a project without graphs never does it. */
export let ts: typeof Syntax;
export let Kind: typeof Syntax.SyntaxKind;

export function loadCompiler(): void {
  // The compiler that ts-morph ships, without the wrappers around it, which take a quarter of the time to load.
  ts ??= createRequire(createRequire(import.meta.url).resolve("ts-morph"))(
    "@ts-morph/common/dist/typescript.js",
  ) as typeof Syntax;
  Kind = ts.SyntaxKind;
}
