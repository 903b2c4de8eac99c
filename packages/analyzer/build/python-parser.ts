import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

/** The grammar's package builds a native part when it is installed, so its WebAssembly ships here, with the runtime's. */
export function pythonParserFiles(outDir: string): { from: string; to: string }[] {
  const beside = (file: string, names: string[], to: string): { from: string; to: string }[] =>
    [...names, "LICENSE"].map((name) => ({ from: join(dirname(require.resolve(file)), name), to: join(outDir, to) }));
  return [
    ...beside("web-tree-sitter", ["web-tree-sitter.cjs", "web-tree-sitter.wasm"], "tree-sitter"),
    ...beside("tree-sitter-python/package.json", ["tree-sitter-python.wasm"], "tree-sitter/python"),
  ];
}
