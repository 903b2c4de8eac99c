import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "@contract-check/analyzer";
import { formatLedger } from "@contract-check/runtime";
import { expect, test } from "vitest";
import { replay } from "../packages/cli/src/explain/replay.ts";
import { CHECKOUT, workspace } from "./workspace.ts";

const CASES = join(CHECKOUT, "fixtures/cases");

function explainCase(name, rule) {
  const project = workspace({ "package.json": "{}" });
  cpSync(join(CASES, name, "bad.ts"), project.path("bad.ts"));
  return project.run("explain", `bad.ts:${project.lineOf("bad.ts", `// expect: ${rule}`)}`);
}

const VERDICTS = {
  "silent-drop": "DROPPED",
  "unknown-update-key": "DROPPED",
  "parallel-write": "COLLISION",
  "lost-write": "LOST",
  "state-mutation": "MUTATED",
  "duplicate-append": "DOUBLED",
  "whole-state-return": "DOUBLED",
  "message-leak": "LEAKED",
  "ineffective-reset": "IGNORED",
  "missing-input": "MISSING",
  "unknown-read-key": "MISSING",
  "unknown-route": "NOWHERE",
};

const marked = readdirSync(CASES)
  .filter((name) => existsSync(join(CASES, name, "bad.ts")))
  .flatMap((name) => {
    const marks = readFileSync(join(CASES, name, "bad.ts"), "utf8").matchAll(/\/\/ expect: ([\w-]+)/g);
    return [...marks].flatMap(([, rule]) => (rule in VERDICTS ? [[rule, name]] : []));
  });

/** These faults lie in how a graph is called, and not in a step of its run. */
const IN_CALLERS = [
  ...["get-state-unknown-key", "invoke-input-unknown-key", "next-turn-resends-saved-state"],
  ...["update-state-echoes-append-list", "zod-default-wipes-thread"],
];
const [inCallers, inSteps] = [true, false].map((is) => marked.filter(([, name]) => IN_CALLERS.includes(name) === is));

test.for(inSteps)("the replay of %s in %s reaches the fault", ([rule, name]) => {
  const { status, stdout } = explainCase(name, rule);
  expect(status).toBe(0);
  expect(stdout).toContain(`${VERDICTS[rule]}: `);
});

test.for(inCallers)("%s in %s has no steps to replay", ([rule, name]) => {
  const { status, stdout } = explainCase(name, rule);
  expect(status).toBe(0);
  expect(stdout).toContain("declared, wired or called, so there are no steps to replay");
});

test("the replay of each rule fixture and of the example reaches the fault", async () => {
  const project = workspace({ "package.json": "{}" });
  project.copyExample("faulty", "example");
  for (const rule in VERDICTS) cpSync(join(CHECKOUT, "fixtures/rules", rule), project.path(rule), { recursive: true });
  const findings = (await inspect({ cwd: project.root }))[0].findings.filter(({ rule }) => rule in VERDICTS);
  expect(new Set(findings.map(({ rule }) => rule))).toEqual(new Set(Object.keys(VERDICTS)));

  for (const finding of findings) {
    const { steps = [], verdict = "" } = (await replay(finding)) ?? {};
    const expected = finding.rule === "whole-state-return" ? "DOUBLED|COLLISION" : VERDICTS[finding.rule];
    expect(formatLedger({ steps }) + verdict, finding.location.file).toMatch(new RegExp(`(${expected}): `));
  }
});

test("prints the steps through a subgraph up to the fault", () => {
  expect(explainCase("subgraph-echoes-append-list", "duplicate-append").stdout).toMatchInlineSnapshot(`
    "bad.ts:21:4: error[duplicate-append] The subgraph of node "weighing" is given "stamps" and hands it all back, so the parent's reducer adds the old content a second time.

    Replay of "graph" with placeholder values:
      step 1: receive
        receive writes stamps = [ '<stamps from receive>' ]; reducer append gives [ '<stamps from receive>' ]
      step 2: weighing
        inside weighing, input
          stamps = [ '<stamps from receive>' ]
        inside weighing, step 1: weigh
          weigh writes stamps = [ '<stamps from weigh>' ]; reducer append gives [ '<stamps from receive>', '<stamps from weigh>' ]
        weighing writes stamps = [ '<stamps from receive>', '<stamps from weigh>' ]; reducer append gives [ '<stamps from receive>', '<stamps from receive>', '<stamps from weigh>' ]
        DOUBLED: weighing hands back what stamps already held, and the reducer adds it again

    help: Keep "stamps" out of what the subgraph is given, with an input schema on the subgraph or on the node.
    "
  `);
});

const LONG_WAY = `
import { writeFileSync } from "node:fs";
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
writeFileSync("ran.txt", "");
const builder = new StateGraph(Annotation.Root({ done: Annotation<boolean> }));
for (const gate of [1, 2, 3, 4, 5, 6, 7, 8, 9]) {
  builder.addNode("gate" + gate, () => ({}));
  builder.addConditionalEdges("gate" + gate, () => (Math.random() < 0.5 ? END : "gate" + (gate + 1)));
}
// contract-check-ignore unknown-update-key
builder.addNode("gate10", () => ({ "\\u001b[2Jdone": true }));
builder.addNode("after", () => ({ done: true })).addEdge("gate10", "after").addEdge(START, "gate1");
export const graph = builder.compile();
`;

test("follows a long path to a suppressed finding, runs no code, and prints names as text", () => {
  const project = workspace({ "package.json": "{}", "my graph.ts": LONG_WAY });
  const { stdout } = project.run("explain", `my graph.ts:${project.lineOf("my graph.ts", 'addNode("gate10"')}:7`);
  expect(stdout).toMatch(/step 10: gate10\n +DROPPED: /);
  expect(stdout).not.toContain("step 11");
  expect(stdout).not.toContain("\u001b");
  expect(existsSync(project.path("ran.txt"))).toBe(false);
});

test("says so when a finding has no steps", () => {
  const { status, stdout } = explainCase("nested-key-in-checkpoint", "secret-in-state");
  expect(status).toBe(0);
  expect(stdout).toContain("no steps to replay");
});

test.for([
  [[], "explain takes one FILE:LINE"],
  [["graph.ts"], "explain takes one FILE:LINE"],
  [["gone.ts:3"], "gone.ts"],
  [["graph.ts:2"], "no finding at line 2 of graph.ts; its findings are on line 11"],
])("exits 2 for %j", ([args, message]) => {
  const { status, stderr } = workspace({ "package.json": "{}", "graph.ts": LONG_WAY }).run("explain", ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
