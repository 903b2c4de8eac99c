// SOUNDNESS_RUNS and SOUNDNESS_SEED choose the bodies. SOUNDNESS_LIST=N prints N distinct failures instead of one.
import { Project } from "@contract-check/analyzer";
import { format } from "prettier";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { claimsOf, kindOf } from "./compare.ts";
import { Dice } from "./dice.ts";
import { generateProgram, generateState } from "./generate.ts";
import { printBody, printModule } from "./print-javascript.ts";
import { runJavaScript } from "./run-javascript.ts";
import { shrink } from "./shrink.ts";
import { JAVASCRIPT_ONLY, walk } from "./tree.ts";

const runs = Number(process.env.SOUNDNESS_RUNS ?? 300);
const seed = process.env.SOUNDNESS_SEED ?? "1";
const listed = Number(process.env.SOUNDNESS_LIST ?? 1);
const STATES = 12;

/** Keeps one project, and reads each body as an edit of its only file. */
function judgeIn(user) {
  const project = new Project(user.root);
  return async (program, states) => {
    const real = await runJavaScript(program, states);
    project.setBuffer(user.path("graph.js"), printModule(program));
    const { graphs, crashes } = project.analyze();
    if (crashes.length > 0)
      throw new Error(`The analyzer crashed on\n${printModule(program)}`, { cause: crashes[0].error });
    const { hasGap, covers } = claimsOf(graphs[0], program.role);
    return { real, hasGap, missed: [...new Set(real.flat())].filter((effect) => !covers(effect)) };
  };
}

/** The smallest form of each failure, until `listed` are found that are made of different operations. */
async function distinct(failures, judge) {
  const reports = new Map();
  for (const { index, program, states, kind } of failures) {
    if (reports.size >= listed) break;
    const missedIn = async (tree) =>
      (await judge({ ...program, tree }, states)).missed.filter((effect) => kindOf(effect) === kind);
    const tree = await shrink(program.tree, async (less) => (await missedIn(less)).length > 0);
    const shape = [...new Set([...walk(tree)].map(({ op }) => op))].sort().join();
    if (reports.has(shape)) continue;
    const code = await format(printBody({ ...program, tree }), { parser: "babel", printWidth: 120 });
    reports.set(
      shape,
      `// Body ${index}, a ${program.role}. The model lacks: ${(await missedIn(tree)).join(", ")}\n${code}`,
    );
  }
  return [...reports.values()].join("\n");
}

test(`what ${runs} generated bodies really do is in the model or behind a gap`, { timeout: 0 }, async () => {
  const judge = judgeIn(workspace({ "package.json": "{}", "graph.js": "" }));
  const counts = { gap: 0, varied: 0, write: 0, route: 0, "top mutation": 0, "nested mutation": 0 };
  const failures = [];
  for (let index = 0; index < runs; index++) {
    const dice = new Dice(`${seed} ${index}`);
    const program = generateProgram(dice);
    const states = dice.times(STATES, STATES, () => generateState(dice));
    const { real, hasGap, missed } = await judge(program, states);
    if (hasGap) counts.gap++;
    if (new Set(real.map(String)).size > 1) counts.varied++;
    for (const kind of new Set(real.flat().map(kindOf))) counts[kind]++;
    if (missed.length > 0) failures.push({ index, program, states, kind: kindOf(missed[0]) });
  }
  if (process.env.SOUNDNESS_RUNS) console.table({ ...counts, failed: failures.length });

  expect.soft(failures.length, `bodies with a missed effect\n\n${await distinct(failures, judge)}\n`).toBe(0);
  expect.soft(counts.gap / runs, "the share of bodies behind a gap").toBeLessThan(0.1);
  expect(counts.varied / runs, "the share of bodies whose effects depend on the state").toBeGreaterThan(0.4);
  expect(Object.keys(counts).filter((kind) => kind !== "gap" && counts[kind] === 0)).toEqual([]);
});

test("only programs that are not portable use what Python lacks", () => {
  const used = (portable) =>
    new Set(
      Array.from({ length: 60 }, (_, index) => generateProgram(new Dice(`${index}`), { portable }))
        .flatMap(({ tree }) => [...walk(tree)].map(({ op }) => op))
        .filter((op) => JAVASCRIPT_ONLY.has(op)),
    );
  expect(used(true)).toEqual(new Set());
  expect(used(false).size).toBeGreaterThan(0);
});
