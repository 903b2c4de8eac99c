import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { check } from "@contract-check/analyzer";
import { Command } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { describe, expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";

/** An order that waits for approval, and is then shipped. */
const FIRST = `import { Annotation, interrupt, MemorySaver, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({
  item: Annotation<string>,
  buyer: Annotation<{ name: string }>,
  verdict: Annotation<string>,
  label: Annotation<string>,
});
export const build = (checkpointer) => new StateGraph(State)
  .addNode("take", () => ({ item: "tea", buyer: { name: "Ann" } }))
  .addNode("approve", () => ({ verdict: interrupt("Ship it?") }))
  .addNode("ship", (state) => ({ label: \`\${state.item} for \${state.buyer.name}\` }))
  .addEdge(START, "take")
  .addEdge("take", "approve")
  .addEdge("approve", "ship")
  .compile({ checkpointer });
`;
const edited = (text, ...pairs) => pairs.reduce((whole, [from, to]) => whole.replaceAll(from, to), text);
const pausing = (option) =>
  edited(FIRST, ['interrupt("Ship it?")', '"yes"'], ["{ checkpointer }", `{ checkpointer, ${option}: ["approve"] }`]);
const NESTED = edited(
  FIRST,
  ["export const build = (checkpointer) =>", "const child ="],
  ["{ checkpointer }", ""],
).concat(
  'export const build = (checkpointer) => new StateGraph(State).addNode("order", child).addEdge(START, "order").compile({ checkpointer });',
);
const SHIPPED = "tea for Ann";

/** For each change: the first version, the edits, the label that an old thread ends with, and the finding. */
const CHANGES = {
  "a renamed key": [FIRST, [["item", "product"]], "undefined for Ann", '"item" seems to be renamed to "product"'],
  "a removed key": [
    FIRST,
    [
      ["  item: Annotation<string>,\n", ""],
      ['item: "tea", ', ""],
      ["state.item", '"goods"'],
    ],
    "goods for Ann",
    '"item" is removed from the state',
  ],
  "a text that becomes a list": [
    FIRST,
    [
      ["item: Annotation<string>", "item: Annotation<string[]>"],
      ['"tea"', '["tea"]'],
      ["state.item", "state.item[0]"],
    ],
    "t for Ann",
    '"item" changes from text to list of text',
  ],
  "a renamed property": [FIRST, [["name", "title"]], "tea for undefined", 'from having "name" to having "title"'],
  "a renamed node that pauses": [
    FIRST,
    [["approve", "review"]],
    undefined,
    'Node "approve", where threads pause, seems to be renamed to "review"',
  ],
  "a removed node that pauses": [
    FIRST,
    [
      [/.*(addNode|addEdge)\("approve".*\n/g, ""],
      ['"approve"', '"ship"'],
    ],
    undefined,
    'Node "approve", where threads pause, is removed',
  ],
  "a renamed node of interruptBefore": [
    pausing("interruptBefore"),
    [["approve", "review"]],
    undefined,
    'Node "approve"',
  ],
  "a renamed node after one of interruptAfter": [
    pausing("interruptAfter"),
    [['"ship"', '"send"']],
    undefined,
    'Node "ship"',
  ],
  "a renamed key of a subgraph": [NESTED, [["item", "product"]], "undefined for Ann", '"item" seems to be renamed'],
  "a renamed node that holds a subgraph": [NESTED, [['"order"', '"sale"']], undefined, 'Node "order"'],
  "a renamed node of interruptAfter": [pausing("interruptAfter"), [["approve", "review"]], SHIPPED],
  "renamed nodes that do not pause": [
    FIRST,
    [
      ['"ship"', '"send"'],
      ['"take"', '"accept"'],
    ],
    SHIPPED,
  ],
  "an added key": [FIRST, [["  label:", "  note: Annotation<string>,\n  label:"]], SHIPPED],
  "an added property": [FIRST, [["name: string", "name: string; town?: string"]], SHIPPED],
};

async function findingsAfter(before, after) {
  const user = workspace({ "package.json": '{ "type": "module" }', ".gitignore": "node_modules", ...before });
  user.commit("Start");
  user.write(after);
  const { findings } = await check({ cwd: user.root, changed: "main" });
  return { user, findings };
}

describe("a thread that is saved in SQLite under one version, and resumed under the next", () => {
  test.each(Object.keys(CHANGES))("%s", async (name) => {
    const [first, edits, label, message] = CHANGES[name];
    const next = edited(first, ...edits);
    const { user, findings } = await findingsAfter({ "graph.ts": first }, { "graph.ts": next });
    const expected = { rule: "checkpoint-break", severity: "warning", message: expect.stringContaining(message ?? "") };
    expect(findings).toMatchObject(message ? [expected] : []);

    symlinkSync(join(CHECKOUT, "node_modules"), user.path("node_modules"), "junction");
    const config = { configurable: { thread_id: "order" } };
    const runOn = async (file, text, input) => {
      user.write({ [file]: text });
      const saver = SqliteSaver.fromConnString(user.path("threads.db"));
      const result = await (await import(user.path(file))).build(saver).invoke(input, config);
      saver.db.close();
      return result;
    };
    expect((await runOn("first.ts", first, {}))?.label).toBeUndefined();
    const resume = first.includes("interrupt(") ? new Command({ resume: "yes" }) : null;
    expect((await runOn("next.ts", next, resume))?.label).toBe(label);
  });
});

describe("which graphs are compared", () => {
  const renamed = (text) => text.replaceAll("item", "product");
  const IN_MEMORY = edited(FIRST, ["{ checkpointer }", "{ checkpointer: new MemorySaver() }"]);
  const UNSAVED = edited(FIRST, ["{ checkpointer }", ""]);
  const SERVER = { "langgraph.json": '{ "graphs": { "orders": "./graph.ts:build" } }' };

  test.each([
    ["in memory", IN_MEMORY, {}, 0],
    ["without a saver", UNSAVED, {}, 0],
    ["in memory, but served", IN_MEMORY, SERVER, 1],
    ["without a saver, but served", UNSAVED, SERVER, 1],
  ])("%s", async (_, text, others, count) => {
    const { findings } = await findingsAfter({ "graph.ts": text, ...others }, { "graph.ts": renamed(text) });
    expect(findings).toHaveLength(count);
  });

  test("one that moves to another file under another name", async () => {
    const after = { "graph.ts": "", "orders/flow.ts": renamed(FIRST).replace("build", "make") };
    const { findings } = await findingsAfter({ "graph.ts": FIRST }, after);
    expect(findings).toMatchObject([{ keys: ["item"], location: { file: "orders/flow.ts", line: 3 } }]);
  });

  test("a comment accepts the break, and is not called unused afterwards", async () => {
    const text = renamed(FIRST).replace(
      "  product",
      "  // contract-check-ignore checkpoint-break: migrated\n  product",
    );
    const { user, findings } = await findingsAfter({ "graph.ts": FIRST }, { "graph.ts": text });
    expect([...findings, ...(await check({ cwd: user.root })).findings]).toEqual([]);
  });

  test("the examples of the rule's page", async () => {
    const page = readFileSync(join(CHECKOUT, "docs/rules/checkpoint-break.md"), "utf8");
    const [bad, good] = [...page.matchAll(/```ts\r?\n([^]*?)```/g)].map(([, code]) => code);
    const before = { "graph.ts": bad.replaceAll("customer", "user") };
    expect((await findingsAfter(before, { "graph.ts": bad })).findings).toMatchObject([{ keys: ["user"] }]);
    expect((await findingsAfter(before, { "graph.ts": good })).findings).toEqual([]);
  });
});
