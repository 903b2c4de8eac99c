import { graphWith, HEADER, PLANTED, range, times } from "./programs.ts";

const wired = (wiring) => ({ "graph.ts": graphWith({ wiring }) });
const SAMPLED = /too many combinations of routes/;
const SELF = /itself|recursive|too deeply nested/;

const branches = (lastWrite) => `
  ${times(200, (at) => `builder.addNode("b${at}", () => ({})).addEdge("work", "b${at}");`)}
  ${times(199, (at) => `builder.addNode("l${at}", () => ({})).addNode("r${at}", () => ({}));`)}
  ${lastWrite}
  ${times(200, (at) => `builder.addConditionalEdges("b${at}", (state) => (state.pick[${at}] ? "l${at}" : "r${at}"));`)}`;

const everyNode = (count) => JSON.stringify(range(count).map((at) => `n${at}`));
const nodes = (count) =>
  `${times(count, (at) => `builder.addNode("n${at}", () => ({}));`)}\nbuilder.addEdge("work", "n0");`;

const mounting = (name, other) => `${HEADER}
import { ${other} } from "./${other}.ts";
export const ${name} = new StateGraph(State).addNode("inner", ${other}).addEdge(START, "inner").compile();`;
const calling = (name, other) => `const ${name} = new StateGraph(State)
  .addNode("call", async (state) => (state.pick ? { answer: (await ${other}.invoke(state)).answer } : {}))
  .addEdge(START, "call")
  .compile();`;

const nested = (depth, wiring) => ({
  "graph.ts": `${HEADER}
    const g0 = new StateGraph(State).addNode("planted", ${PLANTED}).addEdge(START, "planted").compile();
    ${times(depth, (at) => `export const g${at + 1} = new StateGraph(State)${wiring(`g${at}`)}.compile();`)}`,
});

/** Graphs with more steps, or more paths through their subgraphs, than can be listed. */
export const HARD_GRAPHS = {
  "200 parallel branches with a router each": {
    files: wired(branches('builder.addNode("l199", () => ({})).addNode("r199", () => ({}));')),
    gap: SAMPLED,
    also: ["unchecked-graph"],
  },
  "a collision among 200 parallel branches with a router each": {
    files: wired(
      branches(`builder.addNode("l199", () => ({})).addNode("r199", () => ({ pick: 1 }));
        builder.addNode("rival", () => ({ pick: 2 })).addEdge("b0", "rival"); // expect: parallel-write pick`),
    ),
    gap: SAMPLED,
    also: ["unchecked-graph"],
  },
  "80 nodes that each route to any one of them": {
    files: wired(`${nodes(80)}
      ${times(80, (at) => `builder.addConditionalEdges("n${at}", (state) => state.pick, [...${everyNode(80)}, END]);`)}`),
  },
  "40 nodes that each route to any set of them": {
    files: wired(`${nodes(40)}
      ${times(40, (at) => `builder.addConditionalEdges("n${at}", (state) => ${everyNode(40)}.filter((name) => state.pick[name]));`)}`),
    gap: SAMPLED,
    also: ["unchecked-graph"],
  },
  "one router that starts any set of 12 nodes": {
    files: wired(`${nodes(12)}
      builder.addConditionalEdges("work", (state) => ${everyNode(12)}.filter((name) => state.pick[name]));`),
    gap: SAMPLED,
    also: ["unchecked-graph"],
  },
  "one router that starts any set of 8 nodes": {
    files: wired(`${nodes(8)}
      builder.addConditionalEdges("work", (state) => ${everyNode(8)}.filter((name) => state.pick[name]));`),
  },
  "parallel loops whose lengths are primes": {
    files: wired(
      [2, 3, 5, 7, 11, 13, 17, 19, 23]
        .map(
          (length) => `${times(length, (at) => `builder.addNode("p${length}n${at}", () => ({}));`)}
            ${times(length - 1, (at) => `builder.addEdge("p${length}n${at}", "p${length}n${at + 1}");`)}
            builder.addEdge("work", "p${length}n0");
            builder.addConditionalEdges("p${length}n${length - 1}", (state) => (state.pick ? "p${length}n0" : END));`,
        )
        .join("\n"),
    ),
    gap: SAMPLED,
    also: ["unchecked-graph"],
  },
  "60 nodes that each depend on a setting": {
    files: wired(
      times(60, (at) => `if (process.env.USE_${at}) builder.addNode("n${at}", () => ({})).addEdge("work", "n${at}");`),
    ),
    gap: SAMPLED,
    also: ["unchecked-graph"],
  },
  "a node that sends to itself twice": {
    files: wired(
      `builder.addNode("split", () => ({})).addEdge("work", "split");
      builder.addConditionalEdges("split", (state) => (state.pick ? [new Send("split", state), new Send("split", state)] : END));`,
    ),
  },
  "subgraphs that mount each other": {
    files: {
      "graph.ts": graphWith({ before: 'import { ping } from "./ping.ts";', work: "ping" }),
      "ping.ts": mounting("ping", "pong"),
      "pong.ts": mounting("pong", "ping"),
    },
    gap: SELF,
    also: ["unchecked-graph"],
  },
  "subgraphs that invoke each other": {
    files: {
      "graph.ts": graphWith({ before: `${calling("ping", "pong")}\n${calling("pong", "ping")}`, work: "ping" }),
    },
  },
  "12 subgraphs that all invoke each other": {
    files: {
      "graph.ts": graphWith({
        before: times(
          12,
          (at) => `const g${at} = new StateGraph(State).addNode("call", async (state) => {
            ${times(12, (to) => `if (state.pick === ${to}) return g${to}.invoke(state);`)}
            return {};
          }).addEdge(START, "call").compile();`,
        ),
        work: "g0",
      }),
    },
    gap: SELF,
    also: ["unchecked-graph", "subgraph-depth"],
  },
  "a factory whose graph mounts the factory's graph": {
    files: {
      "graph.ts": graphWith({
        before: 'const make = () => new StateGraph(State).addNode("inner", make()).addEdge(START, "inner").compile();',
        work: "make()",
      }),
    },
    gap: SELF,
    also: ["unchecked-graph", "subgraph-depth"],
  },
  "a factory whose node builds and invokes two more graphs": {
    files: {
      "graph.ts": graphWith({
        before: `const make = (depth) => new StateGraph(State)
          .addNode("inner", async (state) => (state.pick ? make(depth + 1).invoke(await make(depth + 2).invoke(state)) : {}))
          .addEdge(START, "inner")
          .compile();`,
        work: "make(0)",
      }),
    },
    gap: SELF,
    also: ["unchecked-graph"],
  },
  "subgraphs nested 300 deep": {
    files: nested(300, (child) => `.addNode("a", ${child}).addEdge(START, "a")`),
    also: ["subgraph-depth"],
  },
  "40 levels that each mount the next twice": {
    files: nested(
      40,
      (child) => `.addNode("a", ${child}).addNode("b", ${child}).addEdge(START, "a").addEdge("a", "b")`,
    ),
    also: ["subgraph-depth"],
  },
  "a router with 1,000 targets": {
    files: wired(`${times(1000, (at) => `builder.addNode("n${at}", () => ({})).addEdge("n${at}", "work");`)}
      builder.addConditionalEdges("work", (state) => state.pick, [...${everyNode(1000)}, END]);`),
  },
  "a factory with 60 callers": {
    files: {
      "make.ts": `${HEADER}
        export const make = (work) => new StateGraph(State).addNode("work", work).addEdge(START, "work").compile();`,
      ...Object.fromEntries(
        range(60).map((at) => [
          `user${at}.ts`,
          `import { make } from "./make.ts";\nexport const graph = make(${PLANTED});`,
        ]),
      ),
    },
  },
  "a line of 3,000 nodes": {
    files: wired(`${nodes(3000)}\n${times(2999, (at) => `builder.addEdge("n${at}", "n${at + 1}");`)}`),
  },
};
