import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { CLI, workspace } from "../workspace.ts";
import { HANG, HEAP_CAP, runCapped } from "./capped.ts";
import { FIXTURES } from "./fixtures.ts";
import { graphWith, times } from "./programs.ts";

const SAMPLED = graphWith({
  wiring: times(
    30,
    (
      at,
    ) => `builder.addNode("b${at}", () => ({})).addNode("c${at}", () => ({ answer: ${at} })).addEdge("work", "b${at}");
      builder.addConditionalEdges("b${at}", (state) => (state.pick[${at}] ? "c${at}" : END));`,
  ),
});

/** Capitals and accents, which each locale sorts in its own way. */
const files = FIXTURES.filter(({ name }) => name.endsWith("/bad.ts"))
  .map(({ texts }, index) => [`${"aZäIıy"[index % 6]}${index}.ts`, Object.values(texts)[0]])
  .concat([["sampled.ts", SAMPLED]]);

test.each([
  "--format full --verbose --preset strict",
  "--format json",
  "--format sarif",
  "--format gitlab",
  "--diff",
  "map",
  "map --format html",
  "explain sampled.ts:5",
])("`%s` gives the same bytes in another folder, locale and time zone", (command) => {
  const outputWith = (entries, env) =>
    runCapped(workspace(Object.fromEntries(entries)), command.split(" "), { env: { ...process.env, ...env } });
  const output = outputWith(files, { LC_ALL: "C", TZ: "UTC" });
  expect(output).toMatch(/\.ts\b/);
  expect(outputWith(files.toReversed(), { LC_ALL: "tr_TR.UTF-8", TZ: "Asia/Tokyo" })).toBe(output);
});

/** Its report is several times what a pipe holds. */
const NOISY = {
  "graph.ts": graphWith({ wiring: times(2000, (at) => `builder.addNode("stranded${at}", () => ({}));`) }),
};

test.each([
  ["--format json", 1],
  ["map", 0],
])("`%s` ends quietly when the reader leaves after the first lines", async (command, expected) => {
  const options = { cwd: workspace(NOISY).root, timeout: HANG };
  const child = spawn(process.execPath, [HEAP_CAP, CLI, ...command.split(" ")], options);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect(status).toBe(expected);
  expect(stderr.join("")).not.toMatch(/EPIPE|cannot write|\n\s+at /);
});

test("a long report reaches a pipe whole", () => {
  const { graphs } = JSON.parse(runCapped(workspace(NOISY), ["--format", "json"]));
  expect(graphs[0].nodes).toHaveLength(2002);
});
