// What the plugin adds to ESLint. Build first, then: node --expose-gc bench/eslint/run.js
import { spawnSync } from "node:child_process";
import console from "node:console";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import plugin from "../../dist/eslint.js";
import { median, percentile, temporaryProject } from "../helpers.js";
import { projectFiles } from "../project.js";

const FULL_RUNS = 5;
const EDITS = 100;
const files = projectFiles();

const config = (extra) => `import js from "${import.meta.resolve("@eslint/js")}";
import tseslint from "${import.meta.resolve("typescript-eslint")}";
export default [js.configs.recommended, ...tseslint.configs.recommended, ${extra}];`;
const pluginUrl = new URL("../../dist/eslint.js", import.meta.url);
const root = temporaryProject({
  ...files,
  "without.mjs": config(""),
  "with.mjs": config(`(await import("${pluginUrl}")).default.configs.recommended`),
});

const show = (label, times) =>
  console.log(`${label}: median ${median(times).toFixed(2)} ms, p95 ${percentile(times, 0.95).toFixed(2)} ms`);

const eslint = new ESLint({
  cwd: root,
  stats: true,
  overrideConfigFile: true,
  overrideConfig: [{ files: ["**/*.ts"], languageOptions: { parser: tseslint.parser } }, plugin.configs.recommended],
});

/** The time that ESLint's own statistics give to the plugin's rules. */
async function lint(name, text, expectedFindings = 0) {
  const [{ stats, messages }] = await eslint.lintText(text, { filePath: join(root, name) });
  if (messages.length !== expectedFindings) throw new Error(`${name}: ${JSON.stringify(messages)}`);
  return Object.values(stats.times.passes[0].rules).reduce((sum, { total }) => sum + total, 0);
}

let edits = 0;
async function edit(name, count, expectedFindings) {
  const times = [];
  while (times.length < count) times.push(await lint(name, `// edit ${edits++}\n${files[name]}`, expectedFindings));
  return times;
}

function heapMegabytes() {
  globalThis.gc();
  return (process.memoryUsage().heapUsed / 2 ** 20).toFixed(1);
}

function fullRun(configFile, expectedStatus) {
  const bin = fileURLToPath(new URL("../../node_modules/eslint/bin/eslint.js", import.meta.url));
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, "--config", configFile, "**/*.ts"], {
    cwd: root,
  });
  if (status !== expectedStatus) throw new Error(`${configFile}: ${stdout}${stderr}`);
  return performance.now() - start;
}

show("first lint, which loads and reads everything", await edit("agent0/step0.ts", 1, 1));
show("edit of a node with a finding", await edit("agent0/step0.ts", EDITS, 1));
show("edit of a graph's schema", await edit("agent1/state.ts", EDITS));
show("edit of a schema that all 15 graphs share", await edit("shared/base.ts", EDITS));
show("edit of a file that no graph reaches", await edit("web/page0.ts", EDITS));
const unreached = [];
for (const name of Object.keys(files).filter((one) => one.startsWith("web/")))
  unreached.push(await lint(name, files[name]));
show("such a file in a full run", unreached);

const heap = [heapMegabytes()];
for (let quarter = 0; quarter < 4; quarter++) {
  await edit("agent0/step0.ts", 250, 1);
  heap.push(heapMegabytes());
}
console.log(`heap over 1,000 edits: ${heap.join(", ")} MB`);

const pairs = Array.from({ length: FULL_RUNS }, () => [fullRun("without.mjs", 0), fullRun("with.mjs", 1)]);
const [without, withPlugin] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
const added = ((withPlugin / without - 1) * 100).toFixed(0);
console.log(`full run: ${without.toFixed(0)} ms without the plugin, ${withPlugin.toFixed(0)} ms with it (+${added}%)`);
