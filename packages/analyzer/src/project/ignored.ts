import { isWithin } from "../system/paths.ts";
import ignore from "ignore";

/** A test of whether patterns as in `.gitignore`, which mind case, cover a file, or a folder with a `/` after it. */
export function coveredBy(patterns: string[], root: string): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const rules = ignore({ ignorecase: false }).add(patterns);
  return (path) => {
    const inner = isWithin(path, root) ? path.slice(root.length).replace(/^\//, "") : "";
    return ignore.isPathValid(inner) && rules.ignores(inner);
  };
}
