import { rmSync } from "node:fs";
import { Project, review, withSlashes } from "@contract-check/analyzer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";

const LANGGRAPH = 'import { Annotation, START, StateGraph } from "@langchain/langgraph";';
const state = (key) =>
  `${LANGGRAPH} export const State = Annotation.Root({ items: Annotation(), ${key}: Annotation() });`;
const node = (body) => `export const work = (state) => { ${body}; return { summary: "" }; };`;
const factory = `${LANGGRAPH} import { State } from "@app/state";
export const build = (work) => new StateGraph(State).addNode("work", work).addEdge(START, "work").compile();`;
const caller = 'import { build } from "./graph"; import { work } from "./work"; export const app = build(work);';
const aliasTo = (folder) => JSON.stringify({ compilerOptions: { paths: { "@app/*": [`${folder}/*`] } } });

/** What each file can hold; the first is how it starts, and `null` is no file. */
const VERSIONS = {
  "graph.ts": [factory, `\n${factory}`, "export const build = (", "", null],
  "main.ts": ["export {};", caller, null],
  "state.ts": [state("summary"), state("digest"), null],
  "other/state.ts": [state("digest"), null],
  "work.ts": [node("state.items.pop()"), node(""), "export const {", null],
  "work/index.ts": [null, node("state.items.sort()")],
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

test("after any saved and unsaved changes, a kept project says what a new one does", () => {
  const versions = Object.entries(VERSIONS).flatMap(([name, texts]) => texts.map((text) => ({ name, text })));
  const change = fc.constantFrom(...versions.flatMap((one) => [true, false].map((isSaved) => ({ ...one, isSaved }))));
  fc.assert(fc.property(fc.array(change, { maxLength: 12, size: "max" }), expectNoStaleResult), {
    seed: 1,
    numRuns: 100,
  });
});
