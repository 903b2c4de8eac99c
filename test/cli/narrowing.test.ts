import { check } from "@contract-check/analyzer";
import { describe, expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { colliding, inFolder, OVERWRITING, placesIn, programWith, PUSH_ITEM, PUSH_TAG } from "./programs.ts";

const mixed = (more) =>
  workspace({ ...programWith(PUSH_ITEM), "lost.ts": OVERWRITING, "collision.ts": colliding("a", "b"), ...more });

describe("--rule", () => {
  test("narrows the report and the exit status, and counts the rest", () => {
    const user = mixed();
    expect(user.report("--rule", "lost-write", "--rule", "contract-check/parallel-write")).toMatchObject({
      findings: [{ rule: "parallel-write" }, { rule: "lost-write" }],
      leftOut: { otherRules: 1 },
    });
    const { status, stdout } = user.run("--rule", "dead-join");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^No problems found under the given rules\.\n.*\nNot shown: 3 of other rules\.\n$/);
  });

  test("runs a rule that the preset or the config leaves off", () => {
    const user = mixed({ "contract-check.json": '{ "rules": { "parallel-write": "off" } }' });
    expect(placesIn(user.report("collision.ts", "--rule", "multiple-writers", "--rule", "parallel-write"))).toEqual([
      "collision.ts:2 multiple-writers",
      "collision.ts:5 parallel-write",
    ]);
  });

  test("refuses an unknown name", () => {
    expect(mixed().run("--rule", "lost-writes")).toMatchObject({
      status: 2,
      stderr: 'contract-check: unknown rule "lost-writes"; did you mean "lost-write"?\n',
    });
  });

  test("narrows --update-baseline, which keeps the other rules' entries", () => {
    const user = mixed();
    user.run("--update-baseline", "--rule", "lost-write");
    expect(user.run("--update-baseline", "--rule", "parallel-write").stderr).toContain("Accepted 1 finding in");
    expect(user.report()).toMatchObject({ findings: [{ rule: "state-mutation" }], baseline: { baselined: 2 } });
  });

  test("narrows --fix", () => {
    const source = `import { Annotation, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({
  log: Annotation<string[]>({ reducer: (old, more) => [...old, ...more], default: () => [] }),
  answer: Annotation<string>,
});
export const graph = new StateGraph(State)
  .addNode("note", (state) => ({ log: [...state.log, "x"] }))
  .addNode("reply", (state) => ({ ...state, answer: "y" }))
  .addEdge(START, "note")
  .addEdge("note", "reply")
  .compile();
`;
    const user = workspace({ "graph.ts": source });
    user.run("--fix", "--rule", "whole-state-return");
    expect(user.report().findings).toMatchObject([{ rule: "duplicate-append" }]);
  });
});

test("--quiet hides warnings, which still count towards --max-warnings", () => {
  const user = mixed();
  expect(user.report("--quiet")).toMatchObject({
    findings: [{ severity: "error" }, { severity: "error" }],
    leftOut: { warnings: 1 },
  });
  expect(user.run("--quiet", "lost.ts").status).toBe(0);
  expect(user.run("--quiet", "lost.ts", "--max-warnings", "0")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Found 1 warning \(--max-warnings is 0\)\.\n.*\nNot shown: 1 warning \(--quiet\)/),
  });
});

describe("causes", () => {
  const causesIn = async (files) => (await check({ cwd: workspace(files).root })).findings.map(({ cause }) => cause);

  test("are shared by one rule and key in one graph, and not by graphs of one name", async () => {
    const program = programWith(PUSH_ITEM, PUSH_TAG, "state.items.pop();");
    expect(await causesIn({ ...inFolder("a", program), ...inFolder("b", program) })).toEqual([1, 2, 1, 3, 4, 3]);
  });

  test("are shared by the keys of a helper that several nodes call", async () => {
    const graph = `import { START, StateGraph } from "@langchain/langgraph";
import { work } from "./node.ts";
import { State } from "./state.ts";
export const graph = new StateGraph(State)
  .addNode("first", (state) => work(state))
  .addNode("second", (state) => work({ ...state, answer: state.answer }))
  .addEdge(START, "first")
  .addEdge("first", "second")
  .compile();
`;
    expect(await causesIn({ ...programWith(PUSH_ITEM, PUSH_TAG), "graph.ts": graph })).toEqual([1, 1]);
  });
});

test("a finding counts once where projects lie inside one another", () => {
  const program = programWith("// contract-check-ignore state-mutation: ours", PUSH_ITEM, PUSH_TAG);
  const user = workspace({
    "contract-check.json": "{}",
    ...inFolder("inner", { ...program, "contract-check.json": "{}" }),
  });
  expect(user.report(".", "inner")).toMatchObject({ findings: [{ keys: ["tags"] }], leftOut: { suppressed: 1 } });
});
