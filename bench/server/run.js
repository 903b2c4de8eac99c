// How soon the language server answers an edit, and what it keeps. Build first, then: node bench/server/run.js [ts|py]
import console from "node:console";
import { once } from "node:events";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { Client } from "../../test/server/client.js";
import { CHECKOUT, median, percentile, range, temporaryProject } from "../helpers.js";
import { projectFiles } from "../project.js";
import { pythonFiles } from "../python-project.js";

const EDITS = 100;
const PROJECTS = { ts: projectFiles, py: pythonFiles };

/** Each edit renames a key or names it back, so that findings come and go in `graphs` of the 15 graphs. */
const KINDS = [
  { label: "a node", file: "agent0/step1", key: "part2", graphs: 1 },
  { label: "one graph's schema", file: "agent1/state", key: "part2", graphs: 1 },
  { label: "a schema that all 15 graphs share", file: "shared/base", key: "topic", graphs: 15 },
];

async function usage(editor, wantsMemory = false) {
  editor.process.send(wantsMemory);
  return (await once(editor.process, "message"))[0];
}

/** From an action until the last of its diagnostics has arrived. The server is not hurried by a request. */
async function timed(editor, action) {
  const before = await usage(editor);
  const start = performance.now();
  const published = Promise.withResolvers();
  let end;
  editor.onPublish = () => published.resolve((end = performance.now()));
  await action();
  await published.promise;
  await editor.settled();
  return { wall: end - start, cpu: (await usage(editor)).cpu - before.cpu };
}

const graphsWithTypo = (editor) =>
  new Set(
    [...editor.diagnostics]
      .filter(([, all]) => all.some(({ code }) => /^unknown-(read|update)-key$/.test(code)))
      .map(([file]) => file.split("/")[0]),
  ).size;

let edits = 0;

async function edit(editor, name, { key, graphs }, count) {
  const times = [];
  while (times.length < count) {
    // A new name each time, so that nothing can be remembered.
    const other = `renamed${edits++}`;
    for (const [from, to, expected] of [
      [key, other, graphs],
      [other, key, 0],
    ]) {
      times.push(await timed(editor, () => editor.replace(name, from, to)));
      if (graphsWithTypo(editor) !== expected) throw new Error(`${name}: ${await editor.places()}`);
    }
  }
  return times;
}

const spread = (times) => `median ${median(times).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)} ms`;

async function measure(language) {
  const server = [
    "--expose-gc",
    "--import",
    import.meta.resolve("./probe.js"),
    join(CHECKOUT, "dist/cli.cjs"),
    "server",
  ];
  const editor = new Client(temporaryProject(PROJECTS[language]()), [process.execPath, ...server], "ipc");
  const first = await timed(editor, () => editor.start());
  console.log(`${language}, first findings: ${first.wall.toFixed(0)} ms (CPU ${first.cpu.toFixed(0)} ms)`);

  for (const kind of KINDS) {
    const times = await edit(editor, `${kind.file}.${language}`, kind, EDITS);
    const [wall, cpu] = ["wall", "cpu"].map((clock) => spread(times.map((time) => time[clock])));
    console.log(`${language}, edit of ${kind.label}: ${wall} (CPU ${cpu})`);
  }

  const samples = [(await usage(editor, true)).memory];
  for (const quarter of range(4)) {
    const kind = KINDS[quarter % KINDS.length];
    await edit(editor, `${kind.file}.${language}`, kind, 250);
    samples.push((await usage(editor, true)).memory);
  }
  // Python's syntax trees lie outside the heap.
  for (const part of ["heapUsed", "external", "rss"]) {
    const sizes = samples.map((sample) => (sample[part] / 2 ** 20).toFixed(1));
    console.log(`${language}, ${part} over 1,000 edits: ${sizes.join(", ")} MB`);
  }
  await editor.stop();
}

for (const language of process.argv[2] ? [process.argv[2]] : Object.keys(PROJECTS)) await measure(language);
