import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { judge } from "./project.ts";
import { inParallel, inSequence, source } from "./source.ts";

const KEYS = { log: "log", items: "list", summary: "text" };
const file = (code, schemas = {}, style = "Annotation") => source(style, { State: KEYS, ...schemas }, code);
const afterSeed = (node) => inSequence({ seed: '() => ({ log: ["a"] })', work: node });
const twoLists = (second = '() => ({ items: ["b"] })') => inParallel({ one: '() => ({ items: ["a"] })', two: second });
const RESET = file(afterSeed("() => ({ log: [] })"));

function offered(rule, options) {
  const judged = judge(workspace().root, options);
  expect(judged.rules).toContain(rule);
  return judged.offered(rule);
}

test.each([
  [
    "a rename that would put a number where text goes",
    "unknown-update-key",
    "Rename",
    file(inSequence({ work: "() => ({ sumary: 5 })" })),
  ],
  [
    "a rename that would put one item in the place of a list",
    "unknown-update-key",
    "Rename",
    file(inSequence({ work: "(state) => ({ item: state.summary })" })),
  ],
  [
    "a rename of a key that a caller reads",
    "unknown-update-key",
    "Rename",
    file(`const work = () => ({ sumary: "x" });\nconsole.log(work().sumary);\n${inSequence({ work: "work" })}`),
  ],
  [
    "a copy where a later node counts on the order",
    "state-mutation",
    "",
    file(
      inSequence({
        rank: "(state) => ({ log: [state.items.sort()[0]] })",
        pick: "(state) => ({ summary: state.items[0] })",
      }),
    ),
  ],
  [
    "Overwrite where a caller uses the result",
    "ineffective-reset",
    "",
    file(`const clear = () => ({ log: [] });\nconsole.log(clear().log.length);\n${afterSeed("clear")}`),
  ],
  [
    "a rename that the node's own type forbids",
    "unknown-update-key",
    "Rename",
    file(inSequence({ work: '(): { sumary: string } => ({ sumary: "x" })' })),
  ],
  [
    "a rename of a property that is used again",
    "unknown-update-key",
    "Rename",
    file(inSequence({ work: '() => { const out = { sumary: "x" }; console.log(out.sumary); return out; }' })),
  ],
  [
    "a key that two nodes would write in one step",
    "unknown-update-key",
    "Add",
    file(inParallel({ one: "() => ({ extra: 1 })", two: "() => ({ extra: 2 })" })),
  ],
  ["a key named like a node", "unknown-update-key", "Add", file(inSequence({ extra: "() => ({ extra: 1 })" }))],
  [
    "a key for a schema that is picked from another",
    "unknown-update-key",
    "Add",
    file(inSequence({ work: "() => ({ extra: 1 })" }, "graph", "State.pick({ items: true })"), {}, "zod 4"),
  ],
  [
    "an appending reducer where a node returns the old items",
    "parallel-write",
    "Give",
    file(twoLists('(state) => ({ items: [...state.items, "b"] })')),
  ],
  [
    "an appending reducer where a node clears the list",
    "parallel-write",
    "Give",
    file(twoLists("() => ({ items: [] })")),
  ],
  [
    "an appending reducer that .partial() would lose",
    "parallel-write",
    "Give",
    file(twoLists().replace("(State)", "(State.partial())"), {}, "zod 4"),
  ],
  [
    "an appending reducer after a default with items",
    "parallel-write",
    "Give",
    file(twoLists(), { State: { items: 'z.array(z.string()).default(["x"])' } }, "StateSchema"),
  ],
  ["new items that go in front", "duplicate-append", "", file(afterSeed('(state) => ({ log: ["b", ...state.log] })'))],
  [
    "new items where the whole list is used too",
    "duplicate-append",
    "",
    file(afterSeed('(state) => { const log = [...state.log, "b"]; return { log, summary: log.join() }; }')),
  ],
  [
    "new items from a node that also serves a plain list",
    "duplicate-append",
    "",
    file(
      `const work = (state) => ({ log: [...state.log, "b"] });\n${afterSeed("work")}${inSequence({ work: "work" }, "other", "Plain")}`,
      { Plain: { log: "list" } },
    ),
  ],
  [
    "dropping a state that carries an assignment",
    "whole-state-return",
    "",
    file(afterSeed('(state) => { state.summary = "x"; return { ...state }; }')),
  ],
  [
    "dropping a state that a caller reads",
    "whole-state-return",
    "",
    file(
      `const step = (state) => ({ ...state, summary: "x" });\n${afterSeed("(state) => { const next = step(state); console.log(next.log); return next; }")}`,
    ),
  ],
  [
    "a copy that nothing would receive",
    "state-mutation",
    "",
    file(afterSeed("(state) => { state.items.sort(); return { summary: state.items[0] }; }")),
  ],
  [
    "a copy where later code counts on the order",
    "state-mutation",
    "",
    file(afterSeed("(state) => { const first = state.items.sort()[0]; return { summary: first + state.items[1] }; }")),
  ],
  [
    "Overwrite under a type of the user's",
    "ineffective-reset",
    "",
    file(afterSeed("(): { log: string[] } => ({ log: [] })")),
  ],
  ["Overwrite where the name is taken", "ineffective-reset", "", `${RESET}export class Overwrite {}`],
  [
    "an output schema for a subgraph that is also invoked",
    "parallel-write",
    "",
    file(
      inSequence({ work: '() => ({ items: ["a"] })' }, "child") +
        inParallel({ sub: "child", two: '() => ({ summary: "x" })' }, "graph", "Parent") +
        inSequence({ call: "async () => ({ summary: (await child.invoke({})).summary })" }, "other", "Parent"),
      { Parent: { items: "list", summary: "text" } },
    ),
  ],
])("not offered: %s", (_name, rule, title, code) => {
  expect(offered(rule, { code }).filter((one) => one.title.startsWith(title))).toEqual([]);
});

test.each([
  ["^1.2.0", 1],
  ["1.7.5", 1],
  ["~1.3 || ^2", 1],
  ["^1.1.5", 0],
  [">=0.4 <2", 0],
  ["*", 0],
  ["catalog:", 0],
])("with LangGraph %s, Overwrite is offered %i times", (version, count) => {
  expect(offered("ineffective-reset", { code: RESET, version })).toHaveLength(count);
});

test.each([
  ["{}", "{ extra: Annotation<number> }"],
  ["{ a: Annotation<string> }", "{ a: Annotation<string>, extra: Annotation<number> }"],
  ["{\n\ta: Annotation<string> // why\n}", "{\n\ta: Annotation<string>, // why\n\textra: Annotation<number>\n}"],
  ["{\r\n  a: Annotation<string>,\r\n}", "{\r\n  a: Annotation<string>,\r\n  extra: Annotation<number>,\r\n}"],
])("a new key follows the layout of %j", (before, after) => {
  const code = (fields) => {
    const text = source(
      "Annotation",
      {},
      inSequence({ work: "() => ({ extra: 1 })" }, "graph", "Annotation.Root(FIELDS)"),
    );
    return (before.includes("\r") ? text.replaceAll("\n", "\r\n") : text).replace("FIELDS", fields);
  };
  expect(offered("unknown-update-key", { code: code(before) })[0].code).toBe(code(after));
});

test.each([
  ['const { Annotation, START, StateGraph } = require("@langchain/langgraph");', "StateGraph, Overwrite } = require"],
  [
    'import * as lg from "@langchain/langgraph";\nconst { Annotation, START, StateGraph } = lg;',
    "log: new lg.Overwrite([])",
  ],
])("Overwrite is taken from LangGraph as the file does it: %s", (imports, expected) => {
  const code = RESET.replace(/^import .*/, imports).replace("export ", "");
  expect(offered("ineffective-reset", { code })[0].code).toContain(expected);
});
