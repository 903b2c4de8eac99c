import { inParallel, inSequence, source, STYLES } from "./source.ts";

const inEachStyle = (name, schemas, code, expected) =>
  Object.keys(STYLES).map((style) => ({ name: `${name}, ${style}`, code: source(style, schemas, code), ...expected }));
const once = (name, schemas, code, expected) => [{ name, code: source("Annotation", schemas, code), ...expected }];

const SEED = '() => ({ log: ["a"], total: 10 })';
const LOGGED = { State: { log: "log", total: "total", note: "text" } };
const afterSeed = (node) => inSequence({ seed: SEED, work: node });

const appending = (name, node, log, total = 10) =>
  once(name, LOGGED, afterSeed(node), { rule: "duplicate-append", result: { log, total } });
const wholeState = (name, code, note = "done") =>
  once(name, LOGGED, code, { rule: "whole-state-return", result: { log: ["a"], total: 10, ...(note && { note }) } });
const sorting = (name, node, note) =>
  once(name, { State: { items: "list", note: "text" } }, inSequence({ work: node }), {
    rule: "state-mutation",
    input: { items: ["b", "c", "a"] },
    result: { items: ["b", "c", "a"], note },
  });
const renaming = (name, node) =>
  once(name, { State: { summary: "text" } }, inSequence({ work: node }), {
    rule: "unknown-update-key",
    title: "Rename",
    result: { summary: "done" },
  });
const reading = (name, node) => [
  {
    name,
    file: "graph.js",
    code: source("Annotation", { State: { topic: "Annotation()", note: "Annotation()" } }, inSequence({ work: node })),
    rule: "unknown-read-key",
    input: { topic: "bees" },
    result: { topic: "bees", note: "bees" },
  },
];
const TWO_LISTS = inParallel({ one: '() => ({ items: ["a"] })', two: '() => ({ items: ["b"] })' });
const BOTH_ITEMS = { rule: "parallel-write", result: { items: ["a", "b"] } };
const READERS =
  inSequence({ work: "(state) => ({ left: `on ${state.topic}` })" }, "child", "Child") +
  inParallel({ sub: "child", other: '() => ({ topic: "wasps" })' });

/** Each has one fault, and says what the graph returns once the suggestion is applied. */
export const OFFERED = [
  ...inEachStyle("rename", { State: { summary: "text" } }, inSequence({ work: '() => ({ sumary: "done" })' }), {
    rule: "unknown-update-key",
    title: "Rename",
    result: { summary: "done" },
  }),
  ...renaming("rename a shorthand", '() => { const sumary = "done"; return { sumary }; }'),
  ...renaming("rename a quoted key in a Command", '() => new Command({ update: { "sumary": "done" } })'),
  ...renaming(
    "rename an assigned key",
    '() => { const update: Record<string, any> = {}; update.sumary = "done"; return update; }',
  ),
  ...reading("rename a read", "(state) => ({ note: state.topics })"),
  ...reading("rename a destructured read", "({ topics }) => ({ note: topics })"),

  ...inEachStyle(
    "add a written key",
    { State: { note: "text" } },
    inSequence({ work: '() => ({ note: "n", tags: ["a"] })' }),
    { rule: "unknown-update-key", result: { note: "n", tags: ["a"] } },
  ),
  ...inEachStyle(
    "add a computed value under an odd name",
    { State: { note: "text" } },
    inSequence({ work: '() => ({ note: "n", "word-count": Math.max(1, 2) })' }),
    { rule: "unknown-update-key", result: { note: "n", "word-count": 2 } },
  ),
  ...inEachStyle(
    "add a subgraph's result",
    { Child: { topic: "text", sources: "log" }, State: { topic: "text" } },
    inSequence({ work: '() => ({ sources: ["a"] })' }, "child", "Child") + inSequence({ sub: "child" }),
    { rule: "silent-drop", input: { topic: "bees" }, result: { topic: "bees", sources: ["a"] } },
  ),

  ...inEachStyle("append", { State: { items: "list" } }, TWO_LISTS, BOTH_ITEMS),
  ...["zod 4", "zod 3"].map((style) => ({
    name: `append to a required list, ${style}`,
    code: source(style, { State: { items: "z.array(z.string())" } }, TWO_LISTS),
    ...BOTH_ITEMS,
    input: { items: [] },
  })),
  ...once("append to a called Annotation", { State: { items: "Annotation<Array<string>>()" } }, TWO_LISTS, BOTH_ITEMS),
  ...once(
    "append instead of keeping the latest",
    { State: { items: "Annotation<string[]>({ reducer: (_had, next) => next, default: () => [] })" } },
    TWO_LISTS,
    { ...BOTH_ITEMS, rule: "lost-write" },
  ),
  ...["StateSchema", "zod 4", "zod 3"].map((style) => ({
    name: `append to a described list of objects, ${style}`,
    code: source(
      style,
      { State: { items: 'z.object({ id: z.number() }).array().describe("found").default([])' } },
      inParallel({ one: "() => ({ items: [{ id: 1 }] })", two: "() => ({ items: [{ id: 2 }] })" }) +
        "export const first = async () => (await graph.invoke({})).items[0]?.id.toFixed();",
    ),
    rule: "parallel-write",
    result: { items: [{ id: 1 }, { id: 2 }] },
  })),

  ...inEachStyle("new items", LOGGED, afterSeed('(state) => ({ log: [...state.log, "b"] })'), {
    rule: "duplicate-append",
    result: { log: ["a", "b"], total: 10 },
  }),
  ...appending("new items after a fallback", '(state) => ({ log: [\n...(state.log ?? []),\n"b",\n] })', ["a", "b"]),
  ...appending("new items of concat", '(state) => ({ log: state.log.concat("b", ["c"]) })', ["a", "b", "c"]),
  ...appending("new list of concat", '(state) => ({ log: state.log.concat(["b"]) })', ["a", "b"]),
  ...appending("new items in a variable", '(state) => { const log = [...state.log, "b"]; return { log }; }', [
    "a",
    "b",
  ]),
  ...appending("new items, destructured", "({ log }) => ({ log: [...log, `b${log.length}`] })", ["a", "b1"]),
  ...appending("new items or none", '(state) => ({ log: state.note ? [...state.log, "b"] : state.log })', ["a"]),
  ...appending("no new items", "(state) => ({ total: 1, log: state.log })", ["a"], 11),
  ...appending("amount to add", "(state) => ({ total: state.total + 2 + 3 })", ["a"], 15),

  ...inEachStyle("drop the spread", LOGGED, afterSeed('(state) => ({ ...state, note: "done" })'), {
    rule: "whole-state-return",
    result: { log: ["a"], total: 10, note: "done" },
  }),
  ...wholeState(
    "drop the spread under a return type",
    `async function work(state: typeof State.State): Promise<typeof State.State> {
      return {
        ...state,
        // Says how it went.
        note: "done",
      };
    }\n${afterSeed("work")}`,
  ),
  ...wholeState("drop the returned state", afterSeed("(state) => state"), ""),

  ...inEachStyle(
    "copy before sort",
    { State: { items: "list", note: "text" } },
    inSequence({ work: "(state) => ({ note: state.items!.sort()[0] })" }),
    { rule: "state-mutation", input: { items: ["b", "a"] }, result: { items: ["b", "a"], note: "a" } },
  ),
  ...sorting("copy in an optional chain", "(state) => ({ note: state.items?.sort()[0] })", "a"),
  ...sorting("copy once for two calls", "(state) => ({ note: state.items.sort().reverse()[0] })", "c"),
  ...sorting(
    "copy at the declaration",
    "(state) => { const all = state.items; all.sort(); return { note: all[0] }; }",
    "a",
  ),
  ...sorting(
    "copy at the start of a line without semicolons",
    '(state) => { let note = ""\nstate.items.sort().forEach((item) => { note += item })\nreturn { note } }',
    "abc",
  ),

  ...inEachStyle("overwrite", LOGGED, afterSeed("() => ({ log: [] })"), {
    rule: "ineffective-reset",
    result: { log: [], total: 10 },
  }),
  ...inEachStyle("overwrite a total", LOGGED, afterSeed("() => ({ total: 0 })"), {
    rule: "ineffective-reset",
    result: { log: ["a"], total: 0 },
  }),
  ...once(
    "overwrite with a slice, under a return type",
    LOGGED,
    `function trim(state: typeof State.State): Partial<typeof State.State> {
      const log = state.log.slice(-1);
      return { log };
    }\n${inSequence({ seed: SEED, more: '() => ({ log: ["b"] })', trim: "trim" })}`,
    { rule: "ineffective-reset", result: { log: ["b"], total: 10 } },
  ),

  ...inEachStyle(
    "output schema against an echo",
    { Child: { topic: "text", left: "log" }, State: { topic: "text", left: "list" } },
    READERS.replace("`on ${state.topic}`", "[`on ${state.topic}`]"),
    { rule: "parallel-write", input: { topic: "bees" }, result: { topic: "wasps", left: ["on bees"] } },
  ),
  ...once(
    "output schema beside other options",
    { Child: { topic: "text", left: "text" }, State: { topic: "text", left: "text" } },
    READERS.replace("StateGraph(Child)", "StateGraph({ stateSchema: Child })"),
    { rule: "parallel-write", input: { topic: "bees" }, result: { topic: "wasps", left: "on bees" } },
  ),
  ...once(
    "output schema against a leak",
    { Child: { messages: "messages", answer: "text" }, State: { messages: "messages", answer: "text" } },
    inSequence(
      {
        look: '() => ({ messages: [new AIMessage("looking")] })',
        tell: '() => ({ messages: [new AIMessage("found")], answer: "42" })',
      },
      "child",
      "Child",
    ) + inSequence({ sub: "child" }),
    { rule: "message-leak", result: { messages: [], answer: "42" } },
  ),
];
