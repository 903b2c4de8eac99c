import { inSequence, source } from "./source.ts";

const KEYS = { log: "log", more: "log", note: "text" };
const SEED = '() => ({ log: ["a"], more: ["m"] })';

/** A graph whose second node is `action`. */
const graph = (action, before = "", keys = {}) =>
  source("Annotation", { State: { ...KEYS, ...keys } }, `${before}\n${inSequence({ seed: SEED, work: action })}`);
const typed = (code) => `type S = typeof State.State;\n${code}`;
const single = (action, before) => ({ "graph.ts": graph(action, before && typed(before)) });

const SHAPE = "type S = { log: string[]; more: string[]; note: string };\n";
const UPDATES = {
  "new items": '({ log: [...state.log, "b"], note: `${state.log.length}` })',
  spread: '({ ...state, log: ["b"], note: `${state.log.length}` })',
};
const FIXED = { log: ["a", "b"], more: ["m"], note: "1" };

/** Each case once for each of the two edits. `files` is given the node function's text. */
const forBoth = (name, files) =>
  Object.entries(UPDATES).map(([edit, update]) => ({
    name: `${edit}: ${name}`,
    files: files(`(state: S) => ${update}`, update),
    result: FIXED,
  }));
const exported = (node, others = {}) => ({
  "node.ts": `${SHAPE}export const work = ${node};\n`,
  "graph.ts": graph("work", 'import { work } from "./node.ts";'),
  ...others,
});
const once = (name, files, result, text) => [{ name, files, result: { more: ["m"], ...result }, text }];

/** `--fix` repairs each in one run. `text` is a part of graph.ts afterwards. */
export const FIXED_BY_ITSELF = [
  ...forBoth("an inline node", (_, update) => single(`(state) => ${update}`)),
  ...forBoth("a named node", (node) => single("work", `const work = ${node};`)),
  ...forBoth("an exported node", (node) => exported(node)),
  ...forBoth("a namesake in another file", (node) =>
    exported(node, {
      "other/node.ts": "export const work = () => 1;\n",
      "other/use.ts": 'import { work } from "./node.ts";\nwork();\n',
    }),
  ),
  ...forBoth("a local namesake", (node) =>
    single("work", `const work = ${node};\nexport function other() { const work = () => 1; return work(); }`),
  ),
  ...forBoth("through a barrel and a namespace", (node) =>
    exported(node, {
      "nodes/index.ts": 'export { work as step } from "../node.ts";\n',
      "graph.ts": graph("nodes.step", 'import * as nodes from "./nodes/index.ts";'),
    }),
  ),
  ...forBoth("a default export", (_, update) => ({
    "node.ts": `${SHAPE}export default function (state: S) { return ${update}; }\n`,
    "graph.ts": graph("step", 'import step from "./node.ts";'),
  })),
  ...forBoth("a factory's node", (node) => single("make()", `function make() { return ${node}; }`)),
  ...forBoth("a helper whose result is passed on", (node) =>
    single("async (state) => await work(state)", `const work = async ${node};`),
  ),
  ...forBoth("a bound method", (_, update) =>
    single("nodes.run.bind(nodes)", `class Nodes { run(state: S) { return ${update}; } }\nconst nodes = new Nodes();`),
  ),
  ...forBoth("a private method", (_, update) =>
    single(
      "nodes.action",
      `class Nodes { action = this.run.bind(this); private run(state: S) { return ${update}; } }\nconst nodes = new Nodes();`,
    ),
  ),
  ...forBoth("a Command", (_, update) => single(`(state) => new Command({ update: ${update} })`)),
  ...forBoth("under a return type", (_, update) =>
    single("work", `async function work(state: S): Promise<Partial<S>> { return ${update}; }`),
  ),
  ...once(
    "both edits in one literal, with the parameter's last uses",
    single("work", 'function work(state: S): S { return { ...state, log: [...state.log, "b"] }; }'),
    { log: ["a", "b"] },
    'function work(_state: S): Partial<S> { return { log: ["b"] }; }',
  ),
  ...once(
    "an edit that waits for another",
    single('(state) => ({ ...state, log: state.log, note: "n" })'),
    { log: ["a"], note: "n" },
    '(_state) => ({ note: "n" })',
  ),
  ...once(
    "neighbours that both go",
    single('({ log, more, note }) => ({ note: note ?? "n", log, more: [...more] })'),
    { log: ["a"], note: "n" },
    '({ note }) => ({ note: note ?? "n", })',
  ),
  ...once(
    "variables that lose their use",
    single(
      '(state) => {\n  const { log } = state;\n  const old = log ?? []; // so far\n  return { log: [...old, "b"] };\n}',
    ),
    { log: ["a", "b"] },
    '(_state) => {\n  // so far\n  return { log: ["b"] };\n}',
  ),
  ...once(
    "a pattern that loses its use",
    single('({ log }) => ({ log: log.concat("b") })'),
    { log: ["a", "b"] },
    '(_state) => ({ log: ["b"] })',
  ),
  ...once(
    "comments around what goes",
    single('(state) => ({ note: "n", // why\n log: state.log })'),
    { log: ["a"], note: "n" },
    '({ note: "n", // why\n  })',
  ),
  ...once(
    "many returns",
    single(
      `(state) => {\n${'if (Math.random() > 2) return { ...state, note: "x" };\n'.repeat(12)}return { ...state };\n}`,
    ),
    { log: ["a"] },
    "return {};",
  ),
  {
    name: "a return type from zod",
    files: {
      "graph.ts": source(
        "zod 4",
        { State: KEYS },
        `const work = async (state: z.infer<typeof State>): Promise<z.infer<typeof State>> => ${UPDATES.spread};
        ${inSequence({ seed: SEED, work: "work" })}`,
      ),
    },
    result: FIXED,
  },
  {
    name: "tuples in an inline concat",
    files: {
      "graph.ts": graph('(state) => ({ past: state.past.concat([["step", "result"]]) })', "", {
        past: "Annotation<[string, string][]>({ reducer: (a, b) => a.concat(b), default: () => [] })",
      }).replace('more: ["m"]', 'past: [["a", "b"]] as [string, string][]'),
    },
    result: {
      log: ["a"],
      more: [],
      past: [
        ["a", "b"],
        ["step", "result"],
      ],
    },
  },
];

const STATE = '{ log: [], more: [], note: "" }';
const CALL = `console.log(work(${STATE}).log);\n`;
const IMPORT = 'import { work } from "./node.ts";\n';
const beside = (name, files) => forBoth(name, (node) => exported(node, files));

/** The result may go to code that cannot be followed, or the edit lies outside the returned literal. */
export const LEFT_AS_A_CHOICE = [
  ...beside("a package's entry", { "package.json": '{ "name": "nodes", "type": "module", "exports": "./node.ts" }' }),
  ...beside("a Vue component", { "view.vue": `<script setup>\n${IMPORT}</script>\n` }),
  ...beside("an importer that does not parse", { "broken.mjs": `${IMPORT}work({` }),
  ...beside("a computed import", { "load.ts": "export const load = (name: string) => import(`./${name}.ts`);\n" }),
  ...beside("a module that is handed on whole", { "all.ts": 'import * as all from "./node.ts";\nconsole.log(all);\n' }),
  ...beside("a file that git ignores", { ".gitignore": "node.ts\n" }),
  ...once("the state itself", single("(state) => state"), { log: ["a"] }),
  ...once("a list in a variable", single('(state) => { const log = [...state.log, "b"]; return { log }; }'), {
    log: ["a", "b"],
  }),
  ...once("a comment in what goes", single('(state) => ({ log: [...state.log /* so far */, "b"] })'), {
    log: ["a", "b"],
  }),
];

const left = (name, action, before, keys) => ({ name, files: { "graph.ts": graph(action, typed(before), keys) } });

/** Each has a finding that either edit would get wrong. */
export const LEFT_ALONE = [
  ...beside("a test that calls it", { "node.test.ts": IMPORT + CALL }),
  ...beside("a test that the config ignores", {
    "contract-check.json": '{ "ignore": ["test"] }',
    "test/node.ts": IMPORT.replace("./", "../") + CALL,
  }),
  ...beside("a caller behind a barrel", {
    "index.ts": 'export * from "./node.ts";\n',
    "use.ts": `import { work as step } from ".";\n${CALL.replace("work", "step")}`,
  }),
  ...beside("a caller with a bundler's alias", { "use.ts": IMPORT.replace("./node.ts", "@/node") + CALL }),
  ...beside("a lazy caller", { "use.ts": `const { work } = await import("./node.ts");\n${CALL}` }),
  ...beside("a caller that requires it", {
    "use.cjs": `const all = require("./node.ts");\n${CALL.replace("work", "all.work")}`,
  }),
  ...beside("a type made from it", {
    "use.ts": `import type { work } from "./node.ts";\ntype R = ReturnType<typeof work>;`,
  }),
  ...beside("a test that picks it from the graph", {
    "graph.test.ts": `import { graph } from "./graph.ts";\nawait graph.nodes["work"].invoke(${STATE});\n`,
  }),
  ...forBoth("a wrapper", (node) =>
    single(
      "logged(work)",
      `const work = ${node};\nconst logged = (fn: typeof work) => (state: S) => { const out = fn(state); console.log(out); return out; };`,
    ),
  ),
  ...forBoth("a router that calls it", (node) => ({
    "graph.ts": graph("work", typed(`const work = ${node};`)).replace(
      ".compile()",
      '.addConditionalEdges("work", (state) => (work(state).log.length > 9 ? "seed" : "__end__")).compile()',
    ),
  })),
  ...forBoth("a method with another caller", (_, update) =>
    single(
      "(state) => nodes.run(state)",
      `class Nodes { run(state: S) { return ${update}; } }\nconst nodes = new Nodes();\nconsole.log(nodes.run(${STATE}));`,
    ),
  ),
  ...forBoth("a private method that a test reaches", (_, update) => ({
    ...single(
      "nodes.action",
      `class Nodes { action = this.run.bind(this); private run(state: S) { return ${update}; } }\nexport const nodes = new Nodes();`,
    ),
    "nodes.test.ts": `import { nodes } from "./graph.ts";\nconsole.log((nodes as any).run(${STATE}));\n`,
  })),
  ...forBoth("a changed state from its caller", (node) =>
    single('(state) => work({ ...state, log: [...state.log, "c"] })', `const work = ${node};`),
  ),
  ...forBoth("an update that is used before it is returned", (_, update) =>
    single(`(state) => { const update = ${update}; console.log(update); return update; }`),
  ),
  ...forBoth("a state typed any", (_, update) => single(`(state: any) => ${update}`)),
  ...forBoth("a parameter that is assigned", (_, update) =>
    single(`(state) => { if (!state.note) state = { ...state, note: "n" }; return ${update}; }`),
  ),
  ...forBoth("a Send that adds to its payload", (_, update) => ({
    "graph.ts": graph(`(state) => ${update}`)
      .replace(
        '.addEdge("seed", "work")',
        '.addConditionalEdges("seed", (state) => new Send("work", { ...state, log: [...state.log, "sent"] }))',
      )
      .replace("START,", "Send, START,"),
  })),
  left("satisfies", "(state) => ({ ...state, note: 'n' }) satisfies S", ""),
  left("a typed variable", "work", "const work: (state: S) => S = (state) => ({ ...state, note: 'n' });"),
  left("a caller's return type", "(state): S => work(state)", "const work = (state: S) => ({ ...state, note: 'n' });"),
  left("a generic node", "work", "const work = <T extends S>(state: T): T => ({ ...state, note: 'n' });"),
  left("a spread that overrides", "(state) => ({ ...{ note: 'n' }, ...state })", ""),
  left("a required key that is handed back", "(state): { log: string[] } => ({ log: state.log })", ""),
  left("a default with items", "({ log = ['first'] }) => ({ log: [...log, 'b'] })", ""),
  left("a reducer that takes no items for a reset", "(state) => ({ log: [...state.log, ...state.more] })", "", {
    log: "Annotation<string[]>({ reducer: (had, more) => (more.length === 0 ? [] : had.concat(more)), default: () => [] })",
  }),
  left(
    "tuples with nothing to type them",
    "work",
    "const work = (state: S) => ({ log: state.log.concat([['a', 'b']]) });",
    {
      log: "Annotation<[string, string][]>({ reducer: (a, b) => a.concat(b), default: () => [] })",
    },
  ),
];
