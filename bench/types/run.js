// Compares the check time of one large graph with and without contract-check/types. Build first.
// Usage: node bench/types/run.js [RUNS]

import { execFileSync } from "node:child_process";
import console from "node:console";
import { join } from "node:path";
import process from "node:process";
import { CHECKOUT, median, writeFiles } from "../helpers.js";
import { graphSource } from "./graph.js";

const runs = Number(process.argv[2] ?? 9);
const compilers = {
  5.9: "packages/types/node_modules/typescript-5",
  6: "node_modules/typescript",
  7: "packages/types/node_modules/typescript-7",
};

function writeProject(name, source) {
  return writeFiles(join(CHECKOUT, ".scratch/bench-types", name), {
    "graph.ts": source,
    "tsconfig.json": JSON.stringify({ extends: join(CHECKOUT, "tsconfig.base.json") }),
  });
}

/** Throws on any compile error, "excessively deep" included. */
function check(compiler, project) {
  const args = [join(CHECKOUT, compiler, "bin/tsc"), "--project", project, "--extendedDiagnostics"];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  return Object.fromEntries(
    [...output.matchAll(/^([\w ]+):\s+([\d.]+)/gm)].map(([, measure, value]) => [measure, Number(value)]),
  );
}

const projects = [writeProject("plain", graphSource(false)), writeProject("typed", graphSource(true))];
const table = {};
for (const [version, compiler] of Object.entries(compilers)) {
  // The two alternate, so that a busy machine slows both alike.
  const pairs = Array.from({ length: runs }, () => projects.map((project) => check(compiler, project)));
  // Times are in seconds. The counts do not depend on how busy the machine is.
  for (const measure of ["Check time", "Total time", "Instantiations", "Types"]) {
    const [plain, typed] = projects.map((_, side) => median(pairs.map((pair) => pair[side][measure])));
    const change = Math.round((typed / plain - 1) * 100);
    table[`TypeScript ${version}: ${measure}`] = { plain, typed, "change (%)": change };
  }
}
console.table(table);
