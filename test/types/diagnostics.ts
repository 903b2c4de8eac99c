import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const compilers = {
  "5.9": join(root, "packages/types/node_modules/typescript-5/bin/tsc"),
  "6": join(root, "node_modules/typescript/bin/tsc"),
  "7": join(root, "packages/types/node_modules/typescript-7/bin/tsc"),
};

export function runCompiler(compiler: string, args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [compiler, ...args], { cwd: root }, (error, stdout) =>
      error && stdout === "" ? reject(error) : resolve(stdout),
    );
  });
}

/** The first line of each error. One that names no place has an empty `file`. */
export function errorsIn(output: string) {
  return [...output.matchAll(/^(?:(\S.*?)\((\d+),\d+\): )?error TS\d+: (.*)/gm)].map(([, file, line, text]) => ({
    file: file ?? "",
    line: Number(line),
    text: text!,
  }));
}

/** `// error: text` expects an error on its own line, and `// error below: text` on the next. */
export function markedErrors(file: string) {
  return readFileSync(join(root, file), "utf8")
    .split(/\r?\n/)
    .flatMap((source, index) => {
      const [, below, text] = /\/\/ error( below)?: (.*)/.exec(source) ?? [];
      return text ? [{ line: index + (below ? 2 : 1), text }] : [];
    });
}
