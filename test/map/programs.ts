/** Programs for the map's tests. */

import { workspace } from "../workspace.ts";

export function example() {
  const user = workspace({ "package.json": "{}" });
  user.copyExample("faulty");
  return user;
}

const IMPORTS = 'import { Annotation, Command, END, Send, START, StateGraph } from "@langchain/langgraph";\n';

export const project = (source) => ({ "package.json": "{}", "graph.ts": IMPORTS + source });

/** A subgraph that is called in a node, under other key names, and every kind of edge. */
export const RENAMING = project(`
const Lookup = Annotation.Root({ query: Annotation<string>, hits: Annotation<string[]>, found: Annotation<string> });
const lookup = new StateGraph(Lookup)
  .addNode("fetch", (state) => ({ hits: [state.query.trim()] }))
  .addNode("pick", (state) => ({ found: state.hits.join() }))
  .addEdge(START, "fetch")
  .addEdge("fetch", "pick")
  .compile();

const State = Annotation.Root({
  question: Annotation<string>,
  answer: Annotation<string>,
  tries: Annotation<number>({ reducer: (a, b) => a + b, default: () => 0 }),
  notes: Annotation<string[]>({ reducer: (a, b) => a.concat(b), default: () => [] }),
});
export const desk = new StateGraph(State)
  .addNode("ask", async (state) => {
    const result = await lookup.invoke({ query: state.question });
    return { answer: result.found, tries: 1 };
  })
  .addNode("note", (state) => ({ notes: [state.answer.trim()] }))
  .addNode("rest", () => ({}))
  .addNode("close", () => new Command({ goto: END }), { ends: [END] })
  .addEdge(START, "ask")
  .addConditionalEdges("ask", (state) => (state.tries < 2 ? "ask" : [new Send("note", { answer: "fixed" }), "rest"]))
  .addEdge(["note", "rest"], "close")
  .compile();
`);

export const HOSTILE = [
  "</text></svg><script>window.hacked = 1</script>",
  '"><img src=x onerror="window.hacked = 1">',
  "a`b``c\\|d\n```\n# heading",
  "[link](https://example.invalid) @someone *b* _i_ &amp; $$x$$",
  '"] --> x; click n1 href %%{init}%% #quot;',
  "\u001b[2J\r\u202egnp",
  "end",
  "名前 🙂",
];

/** Each name is a node, a key, a key that crosses a wall, and part of a finding. */
export const HOSTILE_NAMES = project(`
const State = Annotation.Root({ ${HOSTILE.map((name) => `${JSON.stringify(`${name}!`)}: Annotation<string[]>`)} });
const inner = new StateGraph(State).addNode("idle", () => ({})).addEdge(START, "idle").compile();
export const outer = new StateGraph(State)
  .addNode("inner", inner)
  .addEdge(START, "inner")
${HOSTILE.map((name, index) => {
  const [node, key, before] = [name, `${name}!`, HOSTILE[index - 1] ?? "inner"].map((text) => JSON.stringify(text));
  return `  .addNode(${node}, (state) => { state[${key}].push("x"); return { [${key}]: ["y"] }; }).addEdge(${before}, ${node})`;
}).join("\n")}
  .compile();
`);

/** Stages of three parallel workers and a reviewer that may send the work back, end the run or go on. */
export function pipeline(stages) {
  const stageOf = (stage) => {
    const workers = ["collect", "analyse", "summarise"].map((verb) => `${verb}Stage${stage}`);
    const before = stage === 0 ? "START" : `"review${stage - 1}"`;
    const next =
      stage === stages - 1 ? [] : ["collect", "analyse", "summarise"].map((verb) => `${verb}Stage${stage + 1}`);
    return [
      ...workers.map((name) => `.addNode("${name}", (state) => ({ notes${stage}: [state.topic.trim()] }))`),
      ...(stage === 0 ? workers.map((name) => `.addEdge(${before}, "${name}")`) : []),
      ...workers.map((name) => `.addEdge("${name}", "review${stage}")`),
      `.addNode("review${stage}", (state) => ({ score: state.notes${stage}.length }))`,
      `.addConditionalEdges("review${stage}", (state) =>
        state.score < 1 ? "${workers[0]}" : state.score > 9 ? END : ${JSON.stringify(next)})`,
    ];
  };
  const all = Array.from({ length: stages }, (_, stage) => stage);
  return project(`
const notes = () => Annotation<string[]>({ reducer: (a, b) => a.concat(b), default: () => [] });
const State = Annotation.Root({ topic: Annotation<string>, score: Annotation<number>, ${all.map((stage) => `notes${stage}: notes()`)} });
export const pipeline = new StateGraph(State)${all.flatMap(stageOf).join("\n")}.compile();
`);
}

const workflow = (key) => `${IMPORTS}
const workflow = new StateGraph(Annotation.Root({ ${key}: Annotation<string> }))
  .addNode("work", () => ({ ${key}: "done" }))
  .addEdge(START, "work");
export const graph = workflow.compile();
`;

/** A graph called "workflow" in each folder, with a key that is named after the folder. */
export function namesakes(...folders) {
  const files = folders.map((folder) => [`src/agents/${folder}/index.ts`, workflow(`${folder}Result`)]);
  return { "package.json": "{}", ...Object.fromEntries(files) };
}

export const WIDE_KEYS = Array.from({ length: 12 }, (_, index) => `field${index}`);
export const DEEP_FILE =
  "services/customer-support/packages/agent-runtime/src/workflows/escalation/escalation-graph.ts";

/** Twelve keys go into a subgraph that has two parents, in a file with a long path. */
export const WIDE = {
  "package.json": "{}",
  [DEEP_FILE]: `${IMPORTS}
const State = Annotation.Root({ ${WIDE_KEYS.map((key) => `${key}: Annotation<string[]>`)} });
const inner = new StateGraph(State).addNode("idle", () => ({})).addEdge(START, "idle").compile();
export const first = new StateGraph(State)
  .addNode("nested", inner)
  ${WIDE_KEYS.slice(0, 5)
    .map(
      (key) =>
        `.addNode("read_${key}", (state) => ({ ${key}: [state.field11.join()] })).addEdge("change", "read_${key}")`,
    )
    .join("")}
  .addNode("change", (state) => { ${WIDE_KEYS.slice(0, 4)
    .map((key) => `state.${key} = [];`)
    .join(" ")} return {}; })
  .addEdge(START, "nested")
  .addEdge("nested", "change")
  .compile();
export const second = new StateGraph(State).addNode("again", inner).addEdge(START, "again").compile();
`,
};
