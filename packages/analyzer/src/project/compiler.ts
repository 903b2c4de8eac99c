import { createRequire } from "node:module";
import type { ts as Syntax } from "ts-morph";

export type { Syntax };

const require = createRequire(import.meta.url);

/**
 * Unset until `loadCompiler` has run, which a project without graphs never does. The built package has only the members
 * that this package's source names after a dot.
 */
export let ts: typeof Syntax;
export let Kind: typeof Syntax.SyntaxKind;

export function loadCompiler(): void {
  ts ??= (require("#compiler") as { ts: typeof Syntax }).ts;
  Kind = ts.SyntaxKind;
}
