import { rmSync } from "node:fs";
import { Project, review, withSlashes } from "@contract-check/analyzer";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";

const LANGGRAPH = 'import { Annotation, START, StateGraph } from "@langchain/langgraph";';
const state = (key) =>
  `${LANGGRAPH} export const State = Annotation.Root({ items: Annotation(), ${key}: Annotation() });`;
const node = (body) => `export const work = (state) => { ${body}; return { summary: "" }; };`;
const factory = `${LANGGRAPH} import { State } from "@app/state";
export const build = (work) => new StateGraph(State).addNode("work", work).addEdge(START, "work").compile();`;
const caller = 'import { build } from "./graph"; import { work } from "./work"; export const app = build(work);';
const sibling = (key) => `${state(key)} import { work } from "./work";
export const app = new StateGraph(State).addNode("work", work).addEdge(START, "work").compile();`;
const child = `${state("apiKey")}
export const child = new StateGraph(State).addNode("a", () => ({ apiKey: "k" })).addEdge(START, "a").compile();`;
const parent = (options) => `${state("apiKey")} import { child } from "./child";
export const app = new StateGraph(State).addNode("child", child).addEdge(START, "child").compile(${options});`;
const aliasTo = (folder) => JSON.stringify({ compilerOptions: { paths: { "@app/*": [`${folder}/*`] } } });

/** What each file can hold; the first is how it starts, and `null` is no file. */
const VERSIONS = {
  "graph.ts": [factory, `\n${factory}`, "export const build = (", "", null],
  "main.ts": ["export {};", caller, null],
  "state.ts": [state("summary"), state("digest"), null],
  "other/state.ts": [state("digest"), null],
  "work.ts": [node("state.items.pop()"), node(""), "export const {", null],
  "work/index.ts": [null, node("state.items.sort()")],
  "sibling.ts": ["export {};", sibling("summary"), sibling("digest")],
  "child.ts": [child],
  "parent.ts": ["export {};", parent(""), parent("{ checkpointer: true }")],
  "tsconfig.json": [aliasTo("."), aliasTo("./other"), null],
  "langgraph.json": [null, "{}"],
  ".gitignore": [null, "main.ts", "graph.ts"],
};

function outcome(project) {
  const { findings, gaps, unreadable } = review(project, { config: { preset: "strict", ignore: [] } });
  return {
    findings: findings.map(({ message, location }) => ({ message, location })),
    graphs: [...gaps].map(([{ location, checkpointer }, own]) => ({ location, checkpointer, own })),
    unreadable,
  };
}

/** Plays changes on one long-lived project, and holds it against a new one after each. */
function expectNoStaleResult(changes) {
  const user = workspace({ "package.json": "{}" });
  const root = withSlashes(user.root);
  const save = (name, text) =>
    text === null ? rmSync(user.path(name), { force: true }) : user.write({ [name]: text });
  for (const [name, [first]] of Object.entries(VERSIONS)) save(name, first);

  const kept = new Project(root, { isLongLived: true });
  const buffers = new Map();
  outcome(kept);
  for (const { name, text, isSaved } of changes) {
    if (isSaved || !name.endsWith(".ts")) {
      save(name, text);
      kept.refresh();
    } else {
      buffers.set(`${root}/${name}`, text ?? undefined);
      kept.setBuffer(`${root}/${name}`, text ?? undefined);
    }
    const fresh = new Project(root);
    for (const [file, buffer] of buffers) fresh.setBuffer(file, buffer);
    expect(outcome(kept)).toEqual(outcome(fresh));
  }
}

test("a file's first call of a graph factory is noticed", () => {
  expectNoStaleResult([{ name: "main.ts", text: caller, isSaved: true }]);
});

test("a graph that is not read again is judged again when another graph bears on it", () => {
  const edit = (name, text) => ({ name, text, isSaved: false });
  expectNoStaleResult([edit("parent.ts", parent("{ checkpointer: true }")), edit("parent.ts", parent(""))]);
  expectNoStaleResult([
    edit("main.ts", caller),
    edit("state.ts", state("digest")),
    edit("sibling.ts", sibling("summary")),
    edit("sibling.ts", sibling("digest")),
  ]);
});

test("after any saved and unsaved changes, a kept project says what a new one does", async () => {
  const versions = Object.entries(VERSIONS).flatMap(([name, texts]) => texts.map((text) => ({ name, text })));
  const change = fc.constantFrom(...versions.flatMap((one) => [true, false].map((isSaved) => ({ ...one, isSaved }))));
  await fc.assert(fc.property(fc.array(change, { maxLength: 12, size: "max" }), expectNoStaleResult), {
    seed: 1,
    numRuns: 100,
  });
});
