import { createRequire } from "node:module";
import type { ts as Syntax } from "ts-morph";

export type { Syntax };

const require = createRequire(import.meta.url);

/**
 * Unset until `loadCompiler` has run, which a project without graphs never does. The build keeps only the members that
 * the source names directly, so do not destructure it or pass it on.
 */
export let ts: typeof Syntax;
export let Kind: typeof Syntax.SyntaxKind;

export function loadCompiler(): void {
  ts ??= (require("#compiler") as { ts: typeof Syntax }).ts;
  Kind = ts.SyntaxKind;
}
