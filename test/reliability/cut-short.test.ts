import { check } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { times } from "./programs.ts";

const HEAD = `import { Annotation, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({ seed: Annotation, log: Annotation({ reducer: (had, more) => had.concat(more), default: () => [] }) });`;

async function rulesFor(code, files = {}) {
  const { findings } = await check({ cwd: workspace({ "graph.js": `${HEAD}\n${code}`, ...files }).root });
  return findings.map(({ rule }) => rule).sort();
}

const graphOf = (node) => `export const graph = new StateGraph(State)
  .addNode("start", () => ({ log: ["start"] })).addNode("work", ${node})
  .addEdge(START, "start").addEdge("start", "work").compile();`;

test.each([
  [100, "state-mutation"],
  [200, "unchecked-graph"],
])("a mutation %i calls deep gives %s", async (depth, rule) => {
  const helpers = times(depth, (at) => `function step${at}(state) { step${at + 1}(state); }`);
  const last = `function step${depth}(state) { state.log.push(1); }`;
  expect(await rulesFor(`${helpers}\n${last}\n${graphOf("(state) => { step0(state); return {}; }")}`)).toEqual([rule]);
});

test("helpers that use up a node's budget do not hide what it returns", async () => {
  const body = times(40, (at) => `if (state.seed > ${at}) console.log([state.seed + ${at}, state.seed * 2]);`);
  const code = `${times(150, (at) => `function report${at}(state) { ${body} }`)}
    const finish = (state) => ({ log: [...state.log, "done"] });
    ${graphOf(`(state) => { ${times(150, (at) => `report${at}(state);`)} return finish(state); }`)}`;
  expect(await rulesFor(code)).toEqual(["duplicate-append", "unchecked-graph"]);
});

test("a graph that is compiled on the spot has no unread nodes", async () => {
  expect(await rulesFor("export const graph = new StateGraph(MessagesAnnotation).compile();")).toEqual([]);
});

test("a change through an alias of a list with many versions is not lost in silence", async () => {
  const node = `(state) => {
    let keys = [];
    ${times(30, (at) => `if (state.seed > ${at}) keys = [...keys, "seed"];`)}
    const alias = keys;
    if (state.seed > 40) keys = [...keys, "seed"];
    alias.push("stray");
    return Object.fromEntries(keys.map((key) => [key, 1]));
  }`;
  const { graphs, findings } = await check({ cwd: workspace({ "graph.js": `${HEAD}\n${graphOf(node)}` }).root });
  const isFound = findings.some(({ keys }) => keys.includes("stray"));
  expect(isFound || graphs[0].nodes.some(({ understood }) => !understood)).toBe(true);
});

test("state is followed through `arguments`", async () => {
  expect(await rulesFor(graphOf("function () { arguments[0].log.push(1); return {}; }"))).toEqual(["state-mutation"]);
});

test.each([
  ["^3.25.0", ["missing-input"]],
  ["^4.1.0", []],
])("a zod default fills a missing input only from version 4 on (%s)", async (version, rules) => {
  const code = `import { z } from "zod";
    const child = new StateGraph(z.object({ limit: z.number().default(3), seed: z.string() }))
      .addNode("say", (state) => ({ seed: \`limit \${state.limit}\` })).addEdge(START, "say").compile();
    export const graph = new StateGraph(State).addNode("child", child).addEdge(START, "child").compile();`;
  expect(await rulesFor(code, { "package.json": JSON.stringify({ dependencies: { zod: version } }) })).toEqual(rules);
});

test("a graph goes by the name that is assigned to it, or that a server gives it", async () => {
  const graph = `${HEAD}\nconst workflow = new StateGraph(State).addNode("a", () => ({})).addEdge(START, "a");`;
  const user = workspace({
    "one.js": `${graph}\nexport const graph = workflow.compile();\ngraph.name = "Search";`,
    "two.js": `${graph}\nconst app = workflow.compile();\nexport default app;`,
    "langgraph.json": JSON.stringify({ graphs: { billing: "./two.js" } }),
  });
  expect(user.run("map").stdout.match(/^\S+/gm)).toEqual(expect.arrayContaining(["Search", "billing"]));
});

test("state that is handed to a helper in a broken file leaves the graph unchecked", async () => {
  const code = `import { note } from "./note.js";\n${graphOf("(state) => { note(state); return {}; }")}`;
  expect(await rulesFor(code, { "note.js": "export const note = (state) => { state.log.push( };" })).toEqual([
    "unchecked-graph",
  ]);
});
