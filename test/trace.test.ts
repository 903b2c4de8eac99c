import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import {
  Annotation,
  Command,
  END,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  Overwrite,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createSupervisor } from "@langchain/langgraph-supervisor";
import { createHandoffTool, createSwarm } from "@langchain/langgraph-swarm";
import { createAgent, createMiddleware, FakeToolCallingModel } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { traceGraph } from "../packages/runtime/src/testing.ts";

const TRACED_RULES = [
  ...["silent-drop", "parallel-write", "lost-write", "state-mutation", "message-leak"],
  ...["duplicate-append", "whole-state-return", "unknown-update-key"],
];

const NEW_VALUES = "a value does not show what it was made from";
const WAS_READ = "the old value was read, and a run does not show which of it is needed later";
const IN_CALLER = "the fault is in the code that calls the graph, and a trace starts from the input";

/** Cases whose fault only the source shows, with the reason. */
const UNSEEN_IN_A_RUN = {
  "every-item-mapped-and-resent": NEW_VALUES,
  "messages-redeclared-as-concat": NEW_VALUES,
  "subgraph-hands-list-to-item-reducer": NEW_VALUES,
  "message-list-has-no-reducer": WAS_READ,
  "partial-object-replaces-the-whole": WAS_READ,
  "invoke-input-unknown-key": IN_CALLER,
  "next-turn-resends-saved-state": IN_CALLER,
  "update-state-echoes-append-list": IN_CALLER,
};

/** What a trace finds in a program that only its caller makes sound. */
const SPARED_BY_CALLER = { "caller-streams-preview/good.ts": ["lost-write"] };

describe("fixtures", () => {
  const folder = join(import.meta.dirname, "../fixtures/cases");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));

  test.for(files.filter((file) => /export const input\b/.test(readFileSync(join(folder, file), "utf8"))))(
    "%s",
    async (file) => {
      const path = join(folder, file);
      const marks = [...readFileSync(path, "utf8").matchAll(/\/\/ expect: ([\w-]+)(?: (\w+))?/g)];
      const expected = dirname(file) in UNSEEN_IN_A_RUN ? [] : marks.filter(([, rule]) => TRACED_RULES.includes(rule));
      const { graph, input } = await import(path);
      const { violations } = await traceGraph(graph, input);

      for (const [, rule, key] of expected) {
        expect(violations).toContainEqual(
          expect.objectContaining({ rule, keys: expect.arrayContaining(key ? [key] : []) }),
        );
      }
      // A fault of another rule may have a traced one as its effect, as a dropped reducer has a collision.
      if (marks.length === expected.length) {
        const rules = SPARED_BY_CALLER[file.replaceAll(sep, "/")] ?? expected.map(([, rule]) => rule);
        expect(new Set(violations.map(({ rule }) => rule))).toEqual(new Set(rules));
      }
    },
  );
});

/** Where a run rightly says otherwise than the source does, with the reason. */
const SEEN_OTHERWISE = {
  "message-leak/hit-prebuilt-agent.ts": "its model calls no tool, so only the reply crosses",
  "message-leak/hit-tool-node-loop.ts": "its model calls no tool, so only the reply crosses",
  "message-leak/miss-shared-through-wall.ts": "the messages do cross, and `share` is gone at run time",
  "lost-write/miss-progress-markers.ts": "a union of literals is gone at run time",
  "unknown-update-key/miss-node-shared-by-two-graphs.ts": "the graph that runs does drop the key",
  "unknown-update-key/miss-shared-node-read-before-the-write.ts": "the graph that runs does drop the key",
  "silent-drop/hit-withheld-and-picked.ts": "a run does not show which keys of a result were asked for",
  "silent-drop/hit-withheld-from-router.ts": "a node that did not run might have written the key",
  "lost-write/hit-conversation-on-a-thread.ts": WAS_READ,
  "lost-write/hit-partial-object-hides-behind-fallback.ts": WAS_READ,
  "lost-write/hit-partial-object-replaces-default.ts": "a run does not show which properties are read",
  "duplicate-append/hit-mapped-in-a-loop.ts": NEW_VALUES,
  "duplicate-append/hit-mapped-in-parallel.ts": NEW_VALUES,
  "duplicate-append/hit-edited-copy-of-a-message.ts": NEW_VALUES,
  "duplicate-append/hit-revised-message.ts": NEW_VALUES,
};

describe.each(TRACED_RULES)("the fixtures of %s", (rule) => {
  const folder = join(import.meta.dirname, "../fixtures/rules", rule);

  test.for(readdirSync(folder).filter((file) => !file.includes("-strict-")))("%s", async (file) => {
    const { graph, input = {} } = await import(join(folder, file));
    const turn = async () => (await traceGraph(graph, input, { configurable: { thread_id: "test" } })).violations;
    const violations = [...(await turn()), ...(graph.checkpointer ? await turn() : [])];
    const reason = SEEN_OTHERWISE[`${rule}/${file}`];
    const isFlagged = violations.some((violation) => violation.rule === rule);
    expect(isFlagged, reason).toBe(file.startsWith("hit-") !== Boolean(reason));
  });
});

const list = () => Annotation({ reducer: (had, more) => had.concat(more), default: () => [] });
const sum = () => Annotation({ reducer: (had, more) => had + more, default: () => 0 });
const State = Annotation.Root({ log: list(), total: sum(), topic: Annotation(), answer: Annotation() });

function chain(nodes, schema = State, options = undefined) {
  return new StateGraph(schema).addSequence(nodes).addEdge(START, Object.keys(nodes)[0]).compile(options);
}

function fanOut(nodes) {
  const builder = new StateGraph(State).addNode(nodes);
  for (const name of Object.keys(nodes)) builder.addEdge(START, name);
  return builder.compile();
}

async function faultsOf(graph, input = {}, config = undefined) {
  const { violations } = await traceGraph(graph, input, config);
  return violations.map(({ rule, graph, node, keys }) => `${rule} ${[...graph, node].join("/")} ${keys}`.trim());
}

describe("the run", () => {
  test("happens once, and gives the result and the ledger", async () => {
    let calls = 0;
    const graph = chain({ note: () => ({ log: [`call ${++calls}`] }), reply: () => ({ answer: "yes" }) });
    const { result, error, ledger, violations } = await traceGraph(graph, { log: ["asked"] });
    expect({ result, error, violations, calls }).toStrictEqual({
      result: { log: ["asked", "call 1"], total: 0, answer: "yes" },
      error: undefined,
      violations: [],
      calls: 1,
    });
    expect(ledger.keys.log).toMatchObject([
      { step: 0, node: START },
      { step: 1, node: "note", event: "wrote", value: ["call 1"], reducer: "append", after: ["asked", "call 1"] },
    ]);
  });

  test("keeps what it saw before a node threw", async () => {
    const failure = new Error("offline");
    const graph = chain({ first: () => ({ anwser: 1, log: ["a"] }), second: () => Promise.reject(failure) });
    const { result, error, ledger, violations } = await traceGraph(graph, {});
    expect(result).toBeUndefined();
    expect(error).toBe(failure);
    expect(ledger.keys.log).toMatchObject([{ node: "first", event: "wrote" }]);
    expect(violations).toMatchObject([{ rule: "unknown-update-key", keys: ["anwser"], node: "first" }]);
  });

  test("leaves the graph, the library and the node's view of its state as they were", async () => {
    const look = (state) => ({ answer: { copy: structuredClone(state), has: "topic" in state, kept: state } });
    const graph = chain({ look });
    const before = [graph.nodes.look, graph.nodes.look.bound, graph._streamIterator, Object.keys(graph)];
    const { result } = await traceGraph(graph, { log: ["a"] });
    expect(result).toStrictEqual(await graph.invoke({ log: ["a"] }));
    expect(Object.getOwnPropertyDescriptor(result.answer.kept, "log").value).toEqual(["a"]);
    expect([graph.nodes.look, graph.nodes.look.bound, graph._streamIterator, Object.keys(graph)]).toEqual(before);
  });

  test("still copies a state that is sent whole", async () => {
    const graph = new StateGraph(State)
      .addNode("work", (job) => void job.log.push("scratch"))
      .addConditionalEdges(START, (state) => [new Send("work", state), new Send("work", state)])
      .compile();
    const { result, violations } = await traceGraph(graph, { log: ["a"] });
    expect([result.log, violations]).toEqual([["a"], []]);
  });

  test("is kept apart from other runs at the same time", async () => {
    const graph = chain({ wait: async (state) => (await sleep(5), { [state.topic]: 1 }) });
    const runs = [faultsOf(graph, { topic: "one" }), graph.invoke({ topic: "x" }), faultsOf(graph, { topic: "two" })];
    const [one, , two] = await Promise.all(runs);
    expect([one, two]).toEqual([["unknown-update-key wait one"], ["unknown-update-key wait two"]]);
  });

  test("takes a config, and follows a thread through an interrupt", async () => {
    const nodes = {
      note: () => ({ log: ["noted"] }),
      ask: (state) => ({ log: [...state.log, interrupt("go on?")] }),
    };
    const graph = chain(nodes, State, { checkpointer: new MemorySaver() });
    const config = { configurable: { thread_id: "one" } };
    const paused = await traceGraph(graph, {}, config);
    expect([paused.result.__interrupt__[0].value, paused.violations]).toEqual(["go on?", []]);
    expect(await faultsOf(graph, new Command({ resume: "yes" }), config)).toEqual(["duplicate-append ask log"]);
    expect((await graph.getState(config)).values.log).toEqual(["noted", "noted", "yes"]);
  });

  test("records an error handler and a retried node", async () => {
    let attempts = 0;
    const flaky = () => (++attempts < 2 ? Promise.reject(new Error("again")) : { log: ["done"] });
    const graph = new StateGraph(State)
      .addNode("flaky", flaky, { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } })
      .addNode("broken", () => Promise.reject(new Error("no")), { errorHandler: () => ({ excuse: "offline" }) })
      .addEdge(START, "flaky")
      .addEdge("flaky", "broken")
      .compile();
    const { error, ledger, violations } = await traceGraph(graph, {});
    expect([error, ledger.keys.log.length]).toEqual([undefined, 1]);
    expect(violations).toMatchObject([{ rule: "unknown-update-key", keys: ["excuse"] }]);
  });

  test("needs a compiled graph", async () => {
    await expect(traceGraph(new StateGraph(State), {})).rejects.toThrow("Call .compile() first");
    await expect(traceGraph(undefined, {})).rejects.toThrow("takes a compiled StateGraph");
  });
});

describe("mutation", () => {
  test("is put down to the parallel node that did it", async () => {
    const reader = (delay) => async (state) => {
      const { log } = state;
      await sleep(delay);
      return { total: log.length * 10 };
    };
    const editor = async ({ log }) => {
      await sleep(4);
      log.push("edited");
      await sleep(12);
    };
    const graph = fanOut({ early: reader(1), middle: reader(8), editor, late: reader(24) });
    expect(await faultsOf(graph, { log: ["a"] })).toEqual(["state-mutation editor log"]);
  });

  test.for([
    ["a nested assignment", (state) => void (state.topic.tags[0] = "b")],
    ["a change to a Map", (state) => void state.topic.seen.set("b", 1)],
    ["a top-level assignment", (state) => void (state.topic = "new")],
    ["delete", (state) => void delete state.topic],
    ["a push in a callback", ({ topic }) => new Promise((done) => setTimeout(() => done(void topic.tags.push("b"))))],
  ])("includes %s", async ([, edit]) => {
    const input = { topic: { tags: ["a"], seen: new Map() } };
    expect(await faultsOf(chain({ edit }), input)).toEqual(["state-mutation edit topic"]);
  });

  test("does not include the ids that a subgraph's reducer gives to messages", async () => {
    const child = chain({ reply: () => ({ messages: [new AIMessage("hi")] }) }, MessagesAnnotation);
    const ask = async (state) => ({ answer: (await child.invoke({ messages: state.topic })).messages.length });
    expect(await faultsOf(chain({ ask }), { topic: [new HumanMessage("hello")] })).toEqual([]);
  });
});

describe("doubling", () => {
  test.for([
    ["a spread list", (state) => ({ log: [...state.log, "b"] }), ["duplicate-append add log"]],
    ["a count plus one", (state) => ({ total: state.total + 1 }), ["duplicate-append add total"]],
    ["the whole state", (state) => ({ ...state, answer: 1 }), ["whole-state-return add log,total"]],
    ["a new item after a read", (state) => ({ log: [`item ${state.log.length}`] }), []],
    ["an equal item", (state) => ({ log: state.log.length > 0 ? ["a"] : [] }), []],
    ["an amount after a read", (state) => ({ total: state.total > 100 ? 0 : 5 }), []],
    ["an Overwrite", (state) => ({ log: new Overwrite([...state.log, "b"]) }), []],
  ])("%s", async ([, add, expected]) => {
    expect(await faultsOf(chain({ add }), { log: ["a"], total: 5 })).toEqual(expected);
  });

  test("a state of one key can be spread, and a counter at 1 is not taken for that", async () => {
    const schema = Annotation.Root({ total: sum(), answer: Annotation() });
    const spread = (state) => ({ ...state, answer: "yes" });
    const count = (state) => ({ total: 1, answer: `after ${state.total}` });
    expect(await faultsOf(chain({ spread }, schema), { total: 5 })).toEqual(["whole-state-return spread total"]);
    expect(await faultsOf(chain({ count }, schema), { total: 1 })).toEqual([]);
  });

  test("a loop that adds the same items each turn is not an echo", async () => {
    const graph = new StateGraph(State)
      .addNode("tick", (state) => ({ log: ["tick", "tock"], total: 1, answer: state.log.length + state.total }))
      .addEdge(START, "tick")
      .addConditionalEdges("tick", (state) => (state.total < 3 ? "tick" : END))
      .compile();
    expect(await faultsOf(graph)).toEqual([]);
  });
});

describe("subgraphs", () => {
  const faulty = chain({
    first: (state) => (state.log.push("x"), { answer: "one", note: 1 }),
    second: () => ({ answer: "two" }),
  });
  const inside = (path) => [
    `unknown-update-key ${path}/first note`,
    `lost-write ${path}/second answer`,
    `state-mutation ${path}/first log`,
  ];

  test("are judged inside, mounted or invoked by hand, at any depth", async () => {
    const middle = chain({ call: async () => ({ answer: (await faulty.invoke({})).answer }) });
    expect((await faultsOf(chain({ middle }))).sort()).toEqual(inside("middle/call").sort());
    expect(await faultsOf(chain({ faulty }))).toEqual(expect.arrayContaining(inside("faulty")));
  });

  test("echo what the caller passed in, which no reading of the source can know", async () => {
    const child = chain({ reply: () => ({ answer: "yes" }) });
    expect(await faultsOf(chain({ child }), { log: ["a"], total: 2 })).toEqual(["duplicate-append child log,total"]);
    expect(await faultsOf(chain({ child }), {})).toEqual([]);
  });

  test("collide on a key that they only received", async () => {
    const [one, other] = [chain({ a: () => ({ log: ["a"] }) }), chain({ b: () => ({ log: ["b"] }) })];
    expect(await faultsOf(fanOut({ one, other }), { topic: "tides" })).toEqual(["parallel-write other topic"]);
  });

  test("drop a result that is returned whole, and not one that is mapped", async () => {
    const child = chain({ sum: () => ({ digest: "short" }) }, Annotation.Root({ digest: Annotation() }));
    expect(await faultsOf(chain({ whole: () => child.invoke({}) }))).toEqual(["silent-drop whole digest"]);
    expect(await faultsOf(chain({ mapped: async () => ({ answer: (await child.invoke({})).digest }) }))).toEqual([]);
  });

  test("write the parent's keys through Command.PARENT", async () => {
    const child = chain({ leave: () => new Command({ graph: Command.PARENT, update: { answer: 1, other: 2 } }) });
    expect(await faultsOf(chain({ child }), { log: ["a"] })).toEqual(["unknown-update-key child other"]);
  });
});

test("an enum or a status is a progress marker, not a lost write", async () => {
  const schema = new StateSchema({ mode: z.enum(["draft", "final"]).optional(), status: z.string(), text: z.string() });
  const write = (word) => () => ({ mode: word, status: word, text: word });
  expect(await faultsOf(chain({ one: write("draft"), two: write("final") }, schema))).toEqual(["lost-write two text"]);
});

describe("prebuilt agents", () => {
  const lookUp = tool(() => "high tide", { name: "lookUp", description: "Looks up", schema: z.object({}) });
  const model = (name) => new FakeToolCallingModel({ toolCalls: [name ? [{ name, args: {}, id: name }] : [], []] });
  const input = () => ({ messages: [new HumanMessage("When?")] });
  const makers = {
    createReactAgent: () => createReactAgent({ llm: model("lookUp"), tools: [lookUp] }),
    createAgent: () => {
      const middleware = [createMiddleware({ name: "audit", beforeModel: () => undefined, afterModel: () => ({}) })];
      return createAgent({ model: model("lookUp"), tools: [lookUp], middleware });
    },
  };

  test.for(Object.entries(makers))("%s leaks unless only its reply is returned", async ([, make]) => {
    const wrap = (pick) => {
      const agent = make();
      const ask = async ({ messages }) => ({ messages: pick((await agent.invoke({ messages })).messages) });
      return faultsOf(chain({ ask }, MessagesAnnotation), input());
    };
    const agent = make();
    expect(await faultsOf(chain({ ask: agent.graph ?? agent }, MessagesAnnotation), input())).toEqual([
      "message-leak ask messages",
    ]);
    expect(await wrap((messages) => messages)).toEqual(["message-leak ask messages"]);
    expect(await wrap((messages) => messages.slice(1))).toEqual(["message-leak ask messages"]);
    expect(await wrap((messages) => messages.slice(-1))).toEqual([]);

    const alone = await traceGraph(make(), input());
    expect([alone.result.messages.length, alone.violations]).toEqual([4, []]);
  });

  test("hand-offs in a supervisor or a swarm are not leaks", async () => {
    const worker = () => createReactAgent({ name: "worker", llm: model("lookUp"), tools: [lookUp] });
    const tools = [createHandoffTool({ agentName: "worker" })];
    const desk = createReactAgent({ name: "desk", llm: model("transfer_to_worker"), tools });
    const teams = [
      createSupervisor({ agents: [worker()], llm: model("transfer_to_worker") }),
      createSwarm({ agents: [desk, worker()], defaultActiveAgent: "desk" }),
    ];
    for (const team of teams) {
      const { error, ledger, violations } = await traceGraph(team.compile(), input());
      expect([error, violations]).toEqual([undefined, []]);
      expect(ledger.steps.some((step) => step.graph[0] === "worker")).toBe(true);
    }
  });
});
