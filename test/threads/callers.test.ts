import { check, Project, review, withSlashes } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { disagreements, markersIn } from "../markers.ts";
import { workspace } from "../workspace.ts";

const HEAD = `import { Annotation, Command, MemorySaver, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({
  topic: Annotation<string>,
  notes: Annotation<string[]>({ reducer: (had, more) => had.concat(more), default: () => [] }),
});`;
const BUILDER = 'new StateGraph(State).addNode("jot", (state) => ({ notes: [state.topic] })).addEdge(START, "jot")';
const MADE = `${BUILDER}.compile({ checkpointer: new MemorySaver() })`;
const GRAPH = `${HEAD}\nexport const graph = ${MADE};`;
const WRONG = 'invoke({ topik: "tea" }); // expect: unknown-update-key topik\n';
const THREAD = '{ configurable: { thread_id: "1" } }';
const using = (code, graph = GRAPH) => ({
  "graph.ts": graph,
  "main.ts": `import { graph } from "./graph.js";\n${code}`,
});
const inMain = (body, graph) => using(`export async function main(id, other, body) {\n${body}\n}`, graph);
const needing = (mark) =>
  `${HEAD}\nexport const graph = new StateGraph(State).addEdge(START, "jot")
  .addNode("jot", (state) => ({ notes: [state.topic.trim()] })) ${mark}\n.compile();`;
const NEEDS = needing("");

const PROJECTS = {
  "renamed through a barrel": {
    "agent/graph.ts": GRAPH,
    "agent/index.ts": 'export { graph as app } from "./graph";',
    "all.ts": 'export * from "./agent";',
    "main.ts": `import { app as mine } from "./all";\nawait mine.${WRONG}`,
  },
  "default export": {
    "graph.ts": `${HEAD}\nexport default ${MADE};`,
    "main.ts": `import app from "./graph";\napp.${WRONG}`,
  },
  namespace: { "graph.ts": GRAPH, "main.ts": `import * as all from "./graph";\nall.graph.${WRONG}` },
  "lazy import": {
    "graph.ts": GRAPH,
    "main.ts": `export async function POST() { const { graph } = await import("./graph");\ngraph.${WRONG} }`,
  },
  CommonJS: {
    "graph.js": `${HEAD.replace(/import (.*) from (.*);/, "const $1 = require($2);").replace(/<string(\[\])?>/g, "")}
      module.exports = { app: ${MADE} };`,
    "main.js": `const { app } = require("./graph");\nasync function main() { await app.${WRONG} }`,
  },
  factory: {
    "graph.ts": `${HEAD}\nexport async function make() { const builder = ${BUILDER}; return { app: builder.compile() }; }`,
    "main.ts": `import { make } from "./graph";\nserver.post("/", async () => { const { app } = await make();\napp.${WRONG} });`,
  },
  singleton: {
    "graph.ts": `${HEAD}\nlet app;\nconst get = () => (app ??= ${MADE});\nexport function ask() { get().${WRONG} }`,
  },
  "compiled by the caller": {
    "graph.ts": `${HEAD}\nexport const builder = ${BUILDER};`,
    "main.ts": `import { builder } from "./graph";\nexport function main() { builder.compile().withConfig({}).${WRONG} }`,
  },
  field: {
    "graph.ts": `${HEAD}\nexport class Agent { private app; constructor() { this.app = this.make(); }
      private make() { return ${MADE}; }\nask() { this.app.${WRONG} } }`,
  },
  "field that is filled later": {
    "graph.ts": `${HEAD}\nexport class Agent { private app; async onModuleInit() { this.app = ${MADE}; }\nask() { this.app.${WRONG} } }`,
  },
  "injected service": {
    "graph.ts": `${HEAD}\nexport class Graphs { readonly app = ${MADE}; }`,
    "main.ts": `import { Graphs } from "./graph";
      export class Routes { constructor(private graphs: Graphs) {}\nask() { this.graphs.app.${WRONG} } }`,
  },
  argument: using(`function ask(app) { app.${WRONG} }\nexport const main = () => { ask(graph); };`),
  "another package": {
    "package.json": '{ "workspaces": ["*"] }',
    "agent/package.json": '{ "name": "@shop/agent", "main": "dist/index.js" }',
    "agent/src/index.ts": GRAPH,
    "web/package.json": '{ "dependencies": { "@shop/agent": "*" } }',
    "web/main.ts": `import { graph } from "@shop/agent";\ngraph.${WRONG}`,
  },
  "a namesake": using('export function main(graph) { graph.invoke({ topik: "tea" }); }'),
  test: { "graph.ts": GRAPH, "graph.test.ts": 'import { graph } from "./graph";\ngraph.invoke({ topik: "tea" });' },

  "a wrapper's input and result": {
    "graph.ts": `${GRAPH}\nexport async function ask(input) { return graph.invoke(input); }`,
    "main.ts": `import { ask } from "./graph";
      const result = await ask({ topik: "tea" }); // expect: unknown-update-key topik
      show(result.note); // expect: unknown-read-key note`,
  },
  "saved state in a loop": inMain(`let notes = [];
    for (const topic of body) {
      const result = await graph.invoke({ topic, notes }, ${THREAD}); // expect: duplicate-append notes
      notes = result.notes;
    }`),

  "a result that is kept and added to": using(`let last;
    export async function ask() { last = await graph.invoke({}); return last.seenAt; }
    export function mark() { last.seenAt = Date.now(); }`),
  "a pause inside a package's own entrypoint": {
    "graph.ts": `${HEAD}\nconst ask = (input) => ${BUILDER}.compile({ interruptBefore: ["jot"] }).invoke(input);
      export const app = createStateEntrypoint({ name: "jot" }, ask);`,
  },

  batch: inMain('await graph.batch([{ topic: "a" },\n{ topik: "b" }]); // expect: unknown-update-key topik'),
  events: inMain('graph.streamEvents({ topik: "b" }, { version: "v2" }); // expect: unknown-update-key topik'),
  command: using(
    'import { Command } from "@langchain/langgraph";\ngraph.invoke(new Command({ resume: 1, update: { topik: "b" } })); // expect: unknown-update-key topik',
    GRAPH,
  ),
  script: using("const result = await graph.invoke({});\nconsole.log(result.note); // expect: unknown-read-key note"),
  "read in a callback": inMain("graph.invoke({}).then(({ note }) => note); // expect: unknown-read-key note"),
  "stream of updates": inMain(
    "for await (const chunk of await graph.stream({})) show(chunk.__interrupt__, chunk.jot?.note); // expect: unknown-read-key note",
  ),
  "streams of other shapes":
    inMain(`for await (const [message] of await graph.stream({}, { streamMode: "messages" })) show(message.content);
    for await (const pair of await graph.stream({}, { streamMode: "values", subgraphs: true })) show(pair.length);
    for await (const chunk of await graph.stream({}, { ...other })) show(chunk.jot.note, chunk.length);`),
  "a snapshot's own fields": inMain(
    `const { next, tasks, values } = await graph.getState(${THREAD}); return [next.length, tasks[0].id, values.notes];`,
  ),

  "saved state on its own thread": inMain(`const { values } = await graph.getState({ configurable: { thread_id: id } });
    await graph.invoke({ notes: values.notes.concat("x") }, { configurable: { thread_id: id } }); // expect: duplicate-append notes`),
  "saved state on another thread": inMain(`const { values } = await graph.getState({ configurable: { thread_id: id } });
    await graph.invoke({ notes: values.notes }, { configurable: { thread_id: other } });`),
  "a result without a checkpointer": inMain(
    `const first = await graph.invoke({}, ${THREAD}); await graph.invoke({ ...first }, ${THREAD});`,
    `${HEAD}\nexport const graph = ${BUILDER}.compile();`,
  ),

  "no caller gives a key": inMain("await graph.invoke({});", needing("// expect: missing-input topic")),
  "one caller gives it": inMain('await graph.invoke({}); await graph.invoke({ topic: "tea" });', NEEDS),
  "an input that is not known": inMain("await graph.invoke({ ...body });", NEEDS),
  "handed to unread code": inMain("await graph.invoke({}); serve(graph);", NEEDS),
  served: {
    ...inMain("await graph.invoke({});", NEEDS),
    "langgraph.json": '{ "graphs": { "a": "./graph.ts:graph" } }',
  },
  published: { ...inMain("await graph.invoke({});", NEEDS), "package.json": '{ "name": "jot", "main": "graph.js" }' },
};

test("callers are found, and judged, as the markers say", async () => {
  const files = Object.entries(PROJECTS).flatMap(([name, project]) =>
    Object.entries({ "package.json": "{}", ...project }).map(([file, text]) => [`${name}/${file}`, text]),
  );
  const user = workspace({ "package.json": "{}", ...Object.fromEntries(files) });
  const { findings, crashes, graphs } = await check({ cwd: user.root });
  expect(crashes).toEqual([]);
  expect(graphs).toHaveLength(Object.keys(PROJECTS).length);
  expect(
    disagreements(
      files.flatMap(([file]) => markersIn(user.root, file)),
      findings,
    ),
  ).toEqual([]);
});

test("a long-lived project notices a caller that comes, changes and goes", () => {
  const user = workspace({ "package.json": "{}", "graph.ts": GRAPH, "main.ts": "export {};" });
  const project = new Project(withSlashes(user.root), { isLongLived: true });
  const keys = () =>
    review(project, { config: { preset: "recommended", ignore: [] } }).findings.flatMap((one) => one.keys);
  const main = withSlashes(user.path("main.ts"));
  const wrong = using(`graph.${WRONG}`)["main.ts"];
  expect(keys()).toEqual([]);
  project.setBuffer(main, wrong);
  expect(keys()).toEqual(["topik"]);
  project.setBuffer(main, wrong.replace("topik", "subject"));
  expect(keys()).toEqual(["subject"]);
  project.setBuffer(main, undefined);
  expect(keys()).toEqual([]);
  user.write({ "main.ts": wrong });
  project.refresh();
  expect(keys()).toEqual(["topik"]);
});

test("the map lists what callers give and take", () => {
  const user = workspace({ "package.json": "{}", ...inMain('return (await graph.invoke({ topic: "tea" })).notes;') });
  const { stdout } = user.run("map");
  expect(stdout).toMatch(/topic +none +caller main +jot\n/);
  expect(stdout).toMatch(/notes +append +jot +caller main\n/);
});

test("a dropped key that a caller reads is one fault, which names the caller", async () => {
  const graph = `${HEAD}
    const Inner = Annotation.Root({ topic: Annotation<string>, score: Annotation<number> });
    const child = new StateGraph(Inner).addNode("rate", () => ({ score: 1 })).addEdge(START, "rate").compile();
    export const graph = new StateGraph(State).addNode("child", child).addEdge(START, "child").compile();`;
  const user = workspace({ "package.json": "{}", ...inMain("return (await graph.invoke({})).score;", graph) });
  const { findings } = await check({ cwd: user.root });
  expect(findings).toMatchObject([{ rule: "silent-drop", message: expect.stringContaining('"main" reads it') }]);
});
