import { expect, test } from "vitest";
import { narrowToGraphs } from "../../packages/cli/src/map/narrow.ts";
import { workspace } from "../workspace.ts";
import { example, namesakes, RENAMING } from "./programs.ts";

const FOUR = namesakes("billing", "refunds", "search", "triage");
const graphsOf = (user, ...args) => JSON.parse(user.run("map", "-f", "json", ...args).stdout).graphs;
const labelsOf = (...args) => graphsOf(...args).map(({ label }) => label);

test("each format has the labels, and JSON keeps the name that baselines hold", () => {
  const user = workspace(FOUR);
  expect(user.run("map").stdout).toMatch(/^refunds\/workflow {2}src/m);
  expect(user.run("map", "-f", "markdown").stdout).toContain("## `refunds/workflow`");
  expect(graphsOf(user)[1]).toMatchObject({ label: "refunds/workflow", name: "workflow" });
});

test("a baseline holds the name, and still covers a graph that gets a public name", () => {
  const user = workspace(FOUR);
  const file = "src/agents/search/index.ts";
  user.replace(file, 'searchResult: "done"', 'searchResult: "done", misspelt: 1');
  const findings = () => graphsOf(user).flatMap((graph) => graph.findings);
  expect(findings()).toHaveLength(1);
  user.run("--update-baseline");
  expect(user.read("contract-check.baseline.json")).toMatch(/"graph": ?"workflow"/);
  user.write({ [file]: `${user.read(file)}graph.name = "Search";\n` });
  expect(findings()).toEqual([]);
});

test("a label does not depend on the paths or the working directory", () => {
  const user = workspace(FOUR);
  expect(labelsOf(user, "src/agents/search")).toEqual(["search/workflow"]);
  expect(user.runIn("src/agents/search", "map").stdout).toMatch(/^search\/workflow {2}index\.ts/);
});

test("--graph takes labels, or a name that several graphs have", () => {
  const user = workspace(FOUR);
  const labels = ["billing/workflow", "triage/workflow"];
  expect(labelsOf(user, "--graph", labels[1], "--graph", labels[0])).toEqual(labels);
  expect(labelsOf(user, "--graph", "workflow")).toHaveLength(4);
});

test("--graph takes a public name, and a label before any name", () => {
  const graphs = [
    { label: "a/agent", name: "workflow", publicName: "agent", walls: [] },
    { label: "b/agent", name: "builder", publicName: "agent", walls: [] },
    { label: "workflow", name: "workflow", walls: [] },
  ];
  const picked = (name) => narrowToGraphs({ graphs }, [name]).graphs.map(({ label }) => label);
  expect(["agent", "builder", "workflow"].map(picked)).toEqual([["a/agent", "b/agent"], ["b/agent"], ["workflow"]]);
});

test("--graph keeps subgraphs, and their walls still point at them", () => {
  const graphs = graphsOf(workspace({ ...RENAMING, "a.ts": FOUR["src/agents/search/index.ts"] }), "--graph", "desk");
  expect(graphs).toMatchObject([{ label: "desk", walls: [{ graph: 1 }] }, { label: "lookup" }]);
});

test("a subgraph alone comes with its wall and the findings there", () => {
  expect(example().run("map", "--graph", "researcher").stdout).toMatchInlineSnapshot(`
    "researcher  researcher.ts:29  3 nodes, 5 keys

      Key              Reducer      Written by    Read by
      messages         merge by id  search, read  -
      topic            none         (input)       search
      queries          none         search        read
      sources          none         read          summarize
      researchSummary  none         summarize     -

      Inside agency, added as researcher
        goes in    messages, topic
        comes out  messages, topic
        private    queries, sources
        dropped    researchSummary

      warning[message-leak] graph.ts:10:4  messages
      error[silent-drop] graph.ts:10:4  researchSummary
    "
  `);
});

test("--key follows a key through a wall that renames it, and gives its places", () => {
  expect(workspace(RENAMING).run("map", "--key", "answer").stdout).toMatchInlineSnapshot(`
    "desk  graph.ts:17  4 nodes, 1 of 4 keys

      Key     Reducer  Written by  Read by
      answer  none     ask         -

      answer
        declared         graph.ts:13:3
        written by  ask  graph.ts:20:14

      Subgraph lookup, called in ask
        comes out  found → answer

    lookup  graph.ts:4  2 nodes, 1 of 3 keys

      Key    Reducer  Written by  Read by
      found  none     pick        -

      found
        declared          graph.ts:3:89
        written by  pick  graph.ts:6:34
    "
  `);
});

test("--key keeps the findings on that key alone, and no graph that has nothing to say", () => {
  const user = example();
  const { stdout } = user.run("map", "--key", "headline", "--key", "outline");
  expect(stdout.match(/(?<=\[)[a-z-]+(?=\])/g)).toEqual(["parallel-write", "state-mutation"]);
  expect(stdout).not.toContain("researcher");
  expect(user.run("map", "--key", "researchSummary", "-f", "markdown").stdout).toMatch(
    /0 of 6 keys.*dropped:\*\* `researchSummary`.*silent-drop.*## `researcher`/s,
  );
});

test.for([
  [["--graph", "nope"], 'no graph "nope". Choose from "desk", "lookup"'],
  [["--graph", "lookups"], 'did you mean "lookup"? Choose from "desk", "lookup"'],
  [["--graph", "lookup", "--key", "tries"], 'no key "tries". Choose from "found", "hits", "query"'],
  [["--key", "answer", "-f", "html"], "--key does not apply to html"],
])("map %j exits 2 with the cause", ([args, message]) => {
  const result = workspace(RENAMING).run("map", ...args);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["graph.py", "from langgraph.graph import *\nbuilder = StateGraph(MessagesState)\napp = builder.compile()\n"],
  [
    "graph.ts",
    'import * as lg from "@langchain/langgraph";\nconst builder = new lg.StateGraph(lg.MessagesAnnotation);\nconst app = builder.compile();\n',
  ],
])("--graph takes the variable that holds the compiled graph in %s", (file, code) => {
  const { stdout } = workspace({ [file]: code }).run("map", "--graph", "app", "--format", "json");
  expect(JSON.parse(stdout).graphs).toMatchObject([{ label: "builder", compiledAs: "app" }]);
});
