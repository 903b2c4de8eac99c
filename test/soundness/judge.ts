// SOUNDNESS_RUNS and SOUNDNESS_SEED choose the bodies. SOUNDNESS_LIST=N prints N distinct failures instead of one.
import { Project } from "@contract-check/analyzer";
import { expect } from "vitest";
import { workspace } from "../workspace.ts";
import { claimsOf, kindOf } from "./compare.ts";
import { Dice } from "./dice.ts";
import { generateProgram, generateState } from "./generate.ts";
import { shrink } from "./shrink.ts";
import { type Program, walk } from "./tree.ts";

export const runs = Number(process.env.SOUNDNESS_RUNS ?? 300);
const seed = process.env.SOUNDNESS_SEED ?? "1";
const listed = Number(process.env.SOUNDNESS_LIST ?? 1);
const STATES = 12;

interface Body {
  program: Program;
  states: Record<string, unknown>[];
}

export interface Language {
  file: string;
  portable: boolean;
  printModule(program: Program): string;
  /** The body alone, for a report. */
  show(program: Program): Promise<string> | string;
  /** For each body, what each of its runs did. */
  run(bodies: Body[]): Promise<string[][][]> | string[][][];
}

/** Keeps one project, and reads each body as an edit of its only file. */
function judgeIn({ file, printModule, run }: Language) {
  const user = workspace({ "package.json": "{}", [file]: "" });
  const project = new Project(user.root);
  return async (program, states, known?: string[][]) => {
    const real = known ?? (await run([{ program, states }]))[0];
    project.setBuffer(user.path(file), printModule(program));
    const { graphs, crashes } = await project.load();
    if (crashes.length > 0)
      throw new Error(`The analyzer crashed on\n${printModule(program)}`, { cause: crashes[0].error });
    const { hasGap, covers } = claimsOf(graphs[0], program.role);
    return { hasGap, missed: [...new Set(real.flat())].filter((effect) => !covers(effect)) };
  };
}

/** The smallest form of each failure, until `listed` are found that are made of different operations. */
async function distinct(failures, judge, { show }: Language) {
  const reports = new Map();
  for (const { index, program, states, kind } of failures) {
    if (reports.size >= listed) break;
    const missedIn = async (tree) =>
      (await judge({ ...program, tree }, states)).missed.filter((effect) => kindOf(effect) === kind);
    const tree = await shrink(program.tree, async (less) => (await missedIn(less)).length > 0);
    const shape = [...new Set([...walk(tree)].map(({ op }) => op))].sort().join();
    if (reports.has(shape)) continue;
    const code = await show({ ...program, tree });
    reports.set(
      shape,
      `Body ${index}, a ${program.role}. The model lacks: ${(await missedIn(tree)).join(", ")}\n${code}`,
    );
  }
  return [...reports.values()].join("\n");
}

export async function expectSoundness(language: Language) {
  const judge = judgeIn(language);
  const counts = { gap: 0, varied: 0, write: 0, route: 0, "top mutation": 0, "nested mutation": 0 };
  const failures = [];
  const bodies = Array.from({ length: runs }, (_, index) => {
    const dice = new Dice(`${seed} ${index}`);
    const program = generateProgram(dice, language);
    return { program, states: dice.times(STATES, STATES, () => generateState(dice)) };
  });
  for (const [index, real] of (await language.run(bodies)).entries()) {
    const { program, states } = bodies[index];
    const { hasGap, missed } = await judge(program, states, real);
    if (hasGap) counts.gap++;
    if (new Set(real.map(String)).size > 1) counts.varied++;
    for (const kind of new Set(real.flat().map(kindOf))) counts[kind]++;
    if (missed.length > 0) failures.push({ index, program, states, kind: kindOf(missed[0]) });
  }
  if (process.env.SOUNDNESS_RUNS) console.table({ ...counts, failed: failures.length });

  expect.soft(failures.length, `bodies with a missed effect\n\n${await distinct(failures, judge, language)}\n`).toBe(0);
  expect.soft(counts.gap / runs, "the share of bodies behind a gap").toBeLessThan(0.1);
  expect(counts.varied / runs, "the share of bodies whose effects depend on the state").toBeGreaterThan(0.4);
  expect(Object.keys(counts).filter((kind) => kind !== "gap" && counts[kind] === 0)).toEqual([]);
}
