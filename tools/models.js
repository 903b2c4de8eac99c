// Prints the whole model of some folders, or compares it with what another commit makes of them.
//   node tools/models.js FOLDER...                 as JSON
//   node tools/models.js --against REF FOLDER...   as a diff; exits 1 if there is any
import { execFileSync } from "node:child_process";
import { mkdirSync, realpathSync, rmSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { createTwoFilesPatch } from "diff";
import { build } from "tsdown";

const CHECKOUT = join(import.meta.dirname, "..");
const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  // `--without FIELD` leaves out a field that only one side has.
  options: { against: { type: "string" }, without: { type: "string", multiple: true, default: [] } },
});

/** The analyzer of a commit, or of the working tree. */
async function analyzerAt(ref) {
  const home = join(CHECKOUT, ".scratch", "models", ref ? "other" : "own");
  rmSync(home, { recursive: true, force: true });
  mkdirSync(home, { recursive: true });
  copyFileSync(join(CHECKOUT, "packages", "analyzer", "package.json"), join(home, "package.json"));
  if (ref) {
    const input = execFileSync("git", ["archive", ref, "packages"], { cwd: CHECKOUT, maxBuffer: Infinity });
    execFileSync("tar", ["-x", "-C", home], { input });
  }
  const source = (name) => join(ref ? home : CHECKOUT, "packages", name, "src", "index.ts");
  await build({
    config: false,
    entry: source("analyzer"),
    alias: { "@contract-check/core": source("core") },
    outDir: join(home, "dist"),
    fixedExtension: false,
    dts: false,
    logLevel: "error",
  });
  return import(pathToFileURL(join(home, "dist", "index.js")).href);
}

/** One text for each graph. Subjects are numbered by their first use, since only their being equal means anything. */
async function dumpOf({ Project }, folder) {
  const root = realpathSync(folder);
  const project = new Project(root);
  const { graphs, crashes, unreadable } = await (project.load?.() ?? project.analyze());
  const printed = (whole) => {
    const numbers = new Map();
    const renumbered = (subject) => numbers.getOrInsert(subject, `#${numbers.size}`);
    const replacer = (field, value) => {
      // The model makes no difference between a flag that is false and one that is absent.
      if (options.without.includes(field) || (value === false && field !== "constant")) return undefined;
      if (field === "graph") return value.id;
      if (field === "call") return value && `${value.graph.id} at ${value.location.line}`;
      if (field === "subject") return value.replace(/#\d+/g, renumbered);
      if (value?.endColumn) return `${value.file}:${value.line}:${value.column}-${value.endLine}:${value.endColumn}`;
      const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
      return isRecord
        ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
        : value;
    };
    return JSON.stringify(whole, replacer, 1).replaceAll(`${root}/`, "");
  };
  const rest = { folder, unreadable, crashes: crashes.map(({ file, error }) => `${file}: ${error.stack}`) };
  return [printed(rest), ...graphs.map(printed)];
}

const own = await analyzerAt();
const other = options.against && (await analyzerAt(options.against));
for (const folder of folders) {
  const [after, before] = await Array.fromAsync(
    [own, other],
    async (analyzer) => analyzer && `[${(await dumpOf(analyzer, folder)).join(",\n")}]\n`,
  );
  if (!other) process.stdout.write(after);
  else if (before !== after) {
    const names = [`${folder} at ${options.against}`, folder];
    process.stdout.write(
      createTwoFilesPatch(...names, before, after, "", "", { maxEditLength: 5000 }) ?? `${folder} differs widely\n`,
    );
    process.exitCode = 1;
  }
}
