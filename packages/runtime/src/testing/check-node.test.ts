import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { Command, Send } from "@langchain/langgraph";
import { expect, test } from "vitest";
import { checkNode, NodeContractError } from "./check-node.ts";

const sample = () => ({
  topic: "tides",
  notes: ["a", "b"],
  profile: { tags: new Set(["x"]), seen: new Date(0), bytes: new Uint8Array(2) },
  messages: [new HumanMessage("hi")],
});

test("resolves to what a well-behaved node returns", async () => {
  const node = async (state, config) => ({ answer: `${state.topic} ${config.tone}`, notes: [...state.notes].sort() });
  const contract = { reads: ["topic", "notes"], writes: ["answer", "notes", "unused"], config: { tone: "dry" } };
  expect(await checkNode(node, sample(), contract)).toStrictEqual({ answer: "tides dry", notes: ["a", "b"] });
});

test("gives the node a state that it can clone, and takes a runnable", async () => {
  const node = RunnableLambda.from((state) => ({ copy: structuredClone(state), has: "other" in state }));
  expect(await checkNode(node, { topic: "tides" }, { reads: ["topic"] })).toEqual({
    copy: { topic: "tides" },
    has: false,
  });
});

test.for([
  ["state.notes (push)", (state) => void state.notes.push("c")],
  ["state.notes (sort)", (state) => void state.notes.sort()],
  ["state.topic (assignment)", (state) => void (state.topic = "moon")],
  ["state.fresh (assignment)", (state) => void (state.fresh = 1)],
  ["state.topic (delete)", (state) => void delete state.topic],
  ["state.profile.tags (assignment)", (state) => void state.profile.tags.add("y")],
  ["state.profile.seen (assignment)", (state) => void state.profile.seen.setTime(1)],
  ["state.profile.bytes (assignment)", (state) => void state.profile.bytes.fill(1)],
  ["state.messages[0].content (assignment)", async (state) => void ((await [...state.messages])[0].content = "bye")],
])("names a mutation of %s and spares the caller's state", async ([what, node]) => {
  const state = sample();
  await expect(checkNode(node, state)).rejects.toThrow(`It mutated ${what}.`);
  expect(state).toStrictEqual(sample());
});

test("lists every breach, with the node's name", async () => {
  const summarize = (state) => ({ summry: state.topic + state.draft });
  const error = await checkNode(summarize, sample(), { reads: ["topic"], writes: ["summary"] }).catch((it) => it);
  expect(error).toBeInstanceOf(NodeContractError);
  expect(error.message).toBe(
    [
      'Node "summarize" broke its contract:',
      '- It read "draft", which is not in reads: ["topic"].',
      '- It wrote "summry", which is not in writes: ["summary"]. Did you mean "summary"?',
    ].join("\n"),
  );
});

test.for([
  ["a Command", () => new Command({ update: { other: 1 }, goto: "next" })],
  ["update tuples", () => new Command({ update: [["other", 1]] })],
  ["a list of updates", () => [new Command({ update: { answer: 1 } }), { other: undefined }]],
  ["Command.PARENT", () => new Command({ update: { other: 1 }, graph: Command.PARENT })],
])("sees the writes in %s", async ([, node]) => {
  await expect(checkNode(node, {}, { writes: ["answer"] })).rejects.toThrow('It wrote "other"');
});

test("accepts results that write nothing, and refuses what is no update", async () => {
  for (const result of [undefined, null, {}, new Send("next", { job: 1 }), new Command({ goto: "next" })]) {
    expect(await checkNode(() => result, sample(), { writes: [], reads: [] })).toBe(result);
  }
  await expect(checkNode(() => "next", {})).rejects.toThrow("It returned a string");
  await expect(checkNode(() => new AIMessage("hi"), {})).rejects.toThrow("a bare message");
});

test("passes on the node's own error, unless a breach may be its cause", async () => {
  const failure = new Error("offline");
  await expect(checkNode(() => Promise.reject(failure), {})).rejects.toBe(failure);
  await expect(checkNode((state) => state.draft.trim(), {}, { reads: [] })).rejects.toThrow(
    /read "draft".*\n.*TypeError/,
  );
});

test("copes with frozen, cyclic and very deep state, and with private fields", async () => {
  const loop = { url: new URL("https://example.com/tides") };
  loop.self = loop;
  let deep = {};
  for (let depth = 0; depth < 20_000; depth++) deep = { deep };
  const node = (state) => ({ path: state.loop.self.url.pathname, isDeep: "deep" in state.deep });
  expect(await checkNode(node, Object.freeze({ loop, deep }))).toEqual({ path: "/tides", isDeep: true });
});

test("refuses arguments that would check nothing", async () => {
  await expect(checkNode(() => ({}), {}, { write: [] })).rejects.toThrow('no option "write"');
  await expect(checkNode(() => ({}), {}, { writes: "answer" })).rejects.toThrow("lists of key names");
  await expect(checkNode("plan", {})).rejects.toThrow("a node function");
  await expect(checkNode(() => ({}), null)).rejects.toThrow("a plain object");
});
