import { describe, expect, test } from "vitest";
import { Command, END, formatLedger, Overwrite, run, RunError, Send, START } from "../index.ts";

const append = (had, more) => had.concat(more);
const state = { log: { reducer: append, default: () => [] }, answer: {} };
const says = (word) => () => ({ log: [word] });
const named = (...names) => Object.fromEntries(names.map((name) => [name, says(name)]));

function chain(nodes, schemas = {}) {
  const names = Object.keys(nodes);
  return { state, ...schemas, nodes, edges: names.map((name, index) => [names[index - 1] ?? START, name]) };
}

const fanOut = (nodes) => ({ state, nodes, edges: Object.keys(nodes).map((name) => [START, name]) });
const stepsOf = async (graph) => (await run(graph)).ledger.steps.slice(1).map((step) => step.nodes.join("+"));
const eventsOf = (ledger, key) => ledger.keys[key].map(({ node, event }) => `${node} ${event}`);

describe("the ledger", () => {
  test("says who wrote what in which step, and which reducer merged it", async () => {
    const { state, ledger } = await run(chain({ a: says("one"), b: () => ({ log: new Overwrite(["two"]) }) }));
    expect(state).toEqual({ log: ["two"] });
    expect(ledger.keys.log).toMatchObject([
      { graph: [], step: 1, node: "a", event: "wrote", value: ["one"], reducer: "append", after: ["one"] },
      { step: 2, node: "b", event: "wrote", value: ["two"], overwrite: true },
      { step: 2, node: "b", event: "replaced-unread", value: ["one"], writer: "a" },
    ]);
  });

  test("shows what was dropped, replaced unread, echoed and mutated", async () => {
    const child = chain({ sum: () => ({ digest: "short" }) }, { state: { ...state, digest: {} } });
    const nodes = {
      first: () => ({ answer: "one", log: ["first"], typo: 1 }),
      second: (state) => (state.log.push("pushed"), { answer: "two" }),
      child,
    };
    expect(formatLedger((await run(chain(nodes), { extra: 1 })).ledger)).toMatchInlineSnapshot(`
      "input
        DROPPED: the input gives extra = 1, and the graph takes no such key
      step 1: first
        DROPPED: first gives typo = 1, and the graph takes no such key
        first writes answer = 'one'
        first writes log = [ 'first' ]; reducer append gives [ 'first' ]
      step 2: second
        MUTATED: second changes log in place (push); no reducer sees it
        second writes answer = 'two'
        LOST: second replaces answer = 'one' from first, which nothing has read
      step 3: child
        inside child, input
          log = [ 'first', 'pushed' ]
          answer = 'two'
        inside child, step 1: sum
          sum writes digest = 'short'
        DROPPED: child gives digest = 'short', and the graph takes no such key
        child writes log = [ 'first', 'pushed' ]; reducer append gives [ 'first', 'pushed', 'first', 'pushed' ]
        DOUBLED: child hands back what log already held, and the reducer adds it again
        child writes answer = 'two'"
    `);
  });

  test("does not count a value as lost once a node, a router or a subgraph has read it", async () => {
    const [one, two] = [() => ({ answer: 1 }), () => ({ answer: 2 })];
    const reader = (state) => ({ log: [state.answer] });
    const graphs = [
      chain({ one, reader, two }),
      chain({ one, child: chain({ reader }, { output: ["log"] }), two }),
      { ...chain({ one, two }), routers: { one: (state) => (state.answer ? END : "two") } },
    ];
    for (const graph of graphs) expect(eventsOf((await run(graph)).ledger, "answer").at(-1)).toBe("two wrote");
  });

  test("keeps any key name as a name, and prints control characters as text", async () => {
    const { ledger } = await run(chain({ a: () => JSON.parse('{ "__proto__": 1, "x\\u001b[2J": 2 }') }));
    expect(Object.keys(ledger.keys)).toEqual(["__proto__", "x\u001b[2J"]);
    expect(formatLedger(ledger)).toContain("x\\x1B[2J");
  });
});

describe("a failed run", () => {
  test("names the node that threw, and keeps the ledger so far", async () => {
    const cause = new Error("offline");
    const child = chain({ note: says("inner"), fetch: () => Promise.reject(cause) });
    const error = await run(chain({ plan: says("outer"), child })).catch((error) => error);
    expect(error).toBeInstanceOf(RunError);
    expect(error).toMatchObject({ kind: "thrown", node: "fetch", cause, message: 'Node "fetch" threw: offline' });
    expect(eventsOf(error.ledger, "log")).toEqual(["plan wrote", `${START} wrote`, "note wrote"]);
  });

  test("records both sides of a collision", async () => {
    const error = await run(fanOut({ a: () => ({ answer: 1 }), b: () => ({ answer: 1 }) })).catch((error) => error);
    expect(error).toMatchObject({ kind: "collision", key: "answer" });
    expect(eventsOf(error.ledger, "answer")).toEqual(["a collided", "b collided"]);
  });

  test("counts a run that ends in its last allowed step as too long", async () => {
    await expect(run(chain(named("a", "b")), {}, { recursionLimit: 2 })).rejects.toMatchObject({
      kind: "recursion-limit",
    });
    expect((await run(chain(named("a", "b")), {}, { recursionLimit: 3 })).state.log).toEqual(["a", "b"]);
  });

  test.for([
    ["invalid-update", chain({ a: () => "b" })],
    ["invalid-route", chain({ a: () => new Send("b", {}) })],
    ["invalid-graph", { state, nodes: named("a"), edges: [[START, "b"]] }],
    ["invalid-graph", { state, nodes: named("a") }],
    ["invalid-graph", chain({ a: 1 })],
    ["invalid-graph", chain(named("a"), { output: { log: { reducer: (had) => had } } })],
  ])("has the kind %s", async ([kind, graph]) => {
    await expect(run(graph)).rejects.toMatchObject({ kind });
  });
});

describe("steps", () => {
  test("a deferred node waits for edges, but runs beside Sends", async () => {
    const nodes = { last: { run: says("last"), defer: true }, ...named("a", "b") };
    const edges = [
      [START, "last"],
      [START, "a"],
    ];
    expect(await stepsOf({ state, nodes, edges: [...edges, ["a", "b"]] })).toEqual(["a", "b", "last"]);
    expect(await stepsOf({ state, nodes, edges, routers: { a: () => new Send("b", {}) } })).toEqual(["a", "last+b"]);
  });

  test("Command.PARENT gives the parent its update, and none of the child's earlier writes", async () => {
    const leave = () => new Command({ graph: Command.PARENT, update: { log: ["left"] }, goto: "next" });
    const graph = chain({ child: chain({ note: says("lost"), leave }) });
    graph.nodes.next = says("next");
    expect((await run(graph)).state.log).toEqual(["left", "next"]);
  });
});
