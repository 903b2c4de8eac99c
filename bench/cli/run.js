import { execFileSync } from "node:child_process";
import console from "node:console";
import { symlinkSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import { temporaryProject, writeFiles } from "../helpers.js";
import { projectFiles } from "../project.js";
import { LANGUAGES, SCALES } from "./growth.js";
import { measure } from "./measure.js";
import { API_USER, CLI, install, MODULES, NATIVE, suits, TOOLS } from "./tools.js";

const USAGE = `Times the packed CLI beside its peers, with the Node that runs this script. Needs GNU time.

Usage: pnpm bench [--runs N] [--peers ${Object.keys(TOOLS).slice(1)}] [folders...]

Without folders, it also times the other commands and tenfold growth, on generated projects.
tsc and eslint need a tsconfig.json in the folder, and pyright a pyproject.toml.
Install the folder's dependencies first, and ruff on the PATH.`;

const COMPILER_OPTIONS = {
  strict: true,
  module: "nodenext",
  allowImportingTsExtensions: true,
  noEmit: true,
  skipLibCheck: true,
};

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" }, peers: { type: "string" }, help: { type: "boolean" } },
});
const runs = Number(values.runs);
const usual = Object.keys(TOOLS).filter((tool) => !NATIVE.includes(tool));
const tools = values.peers ? ["contract-check", ...values.peers.split(",")] : usual;
if (values.help || !Number.isInteger(runs) || runs < 1 || !tools.every((tool) => Object.hasOwn(TOOLS, tool))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const rounded = (value) => Number(value.toFixed(2));

/** Each job against the first. Its last line shows whether a quick job did the work or gave up. */
function compare(title, jobs) {
  console.log(`\n${title}`);
  const results = measure(jobs, runs);
  const row = ({ seconds, cpu, megabytes, status }) => ({
    "time (s)": rounded(seconds),
    "user CPU (s)": cpu,
    "peak (MB)": Math.round(megabytes),
    "time ×": rounded(seconds / results[0].seconds),
    "CPU ×": rounded(cpu / results[0].cpu),
    "peak ×": rounded(megabytes / results[0].megabytes),
    exit: status,
  });
  console.table(Object.fromEntries(results.map((result) => [result.name, row(result)])));
  for (const { name, lastLine } of results) console.log(`${name}: ${lastLine.slice(0, 100) || "no output"}`);
}

function comparePeers(title, cwd) {
  const jobs = tools
    .filter((tool) => suits(tool, cwd))
    .map((name) => ({ name, cwd, program: NATIVE.includes(name) ? name : undefined, args: TOOLS[name] }));
  compare(title, jobs);
}

function compareCommands(title, files, extension) {
  const cwd = temporaryProject(files);
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd, stdio: "pipe" });
  git("init");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Start");
  const edited = `agent0/step1.${extension}`;
  writeFiles(cwd, { [edited]: `\n${files[edited]}` });
  // --diff does the work of --fix, and leaves the same input for the next run.
  const commands = [
    ".",
    "--changed HEAD",
    "--diff",
    "map",
    "map --format html",
    `explain agent0/step0.${extension}:${extension === "ts" ? 6 : 10}`,
    "--version",
  ];
  compare(title, [
    ...commands.map((name) => ({ name, cwd, args: [CLI, ...name.split(" ")] })),
    { name: "check()", cwd, args: [API_USER] },
  ]);
}

function compareGrowth(title, { from, files, args = [] }, language) {
  const job = (count) => ({ name: `${count}`, cwd: temporaryProject(files(count, language)), args: [CLI, ...args] });
  compare(title, [job(from), job(from * 10)]);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${runs}`);
console.log(install().join(", "));

for (const folder of folders) comparePeers(folder, resolve(folder));
if (folders.length === 0) {
  const tsconfig = JSON.stringify({ compilerOptions: COMPILER_OPTIONS });
  const project = temporaryProject({ ...projectFiles(), "tsconfig.json": tsconfig });
  symlinkSync(MODULES, join(project, "node_modules"));
  comparePeers("15 generated graphs in 200 files", project);
  for (const [name, language] of Object.entries(LANGUAGES)) {
    for (const graphs of [15, 150])
      compareCommands(`${name}: commands on ${graphs} graphs`, language.project({ graphs }), language.extension);
    for (const [part, scale] of Object.entries(SCALES))
      compareGrowth(`${name}: ten times the ${part}`, scale, language);
  }
}
