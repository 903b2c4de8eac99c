import { createRequire } from "node:module";
import type { ts as Syntax } from "ts-morph";

export type { Syntax };

/** Unset until `loadCompiler` has run. Loading is most of a small run's time, so a project without graphs never does it. */
export let ts: typeof Syntax;
export let Kind: typeof Syntax.SyntaxKind;

export function loadCompiler(): void {
  ts ??= (createRequire(import.meta.url)("ts-morph") as { ts: typeof Syntax }).ts;
  Kind = ts.SyntaxKind;
}
