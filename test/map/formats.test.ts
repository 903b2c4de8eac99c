import { expect, test } from "vitest";
import { printable } from "../../packages/cli/src/terminal.ts";
import { workspace } from "../workspace.ts";
import { example, HOSTILE, HOSTILE_NAMES, pipeline, project, RENAMING } from "./programs.ts";

const mapOf = (user, ...args) => JSON.parse(user.run("map", "--format", "json", ...args).stdout);
const keyOf = (graph, name) => graph.keys.find((key) => key.name === name);

test("the terminal shows keys, walls and findings, and findings do not fail the run", () => {
  const { status, stdout } = example().run("map");
  expect(status).toBe(0);
  expect(stdout).toMatchInlineSnapshot(`
    "agency  graph.ts:8  5 nodes, 6 keys

      Key       Reducer      Written by                  Read by
      messages  merge by id  researcher, writer          -
      topic     none         (input)                     planner, researcher, searchEditor
      outline   none         planner, writer (in place)  writer
      research  none         (input)                     writer
      draft     none         writer                      copyEditor
      headline  none         copyEditor, searchEditor    -

      Subgraph researcher
        goes in    messages, topic
        comes out  messages, topic
        private    queries, sources
        dropped    researchSummary

      error[parallel-write] editors.ts:8:12  headline
      warning[message-leak] graph.ts:10:4  messages
      error[silent-drop] graph.ts:10:4  researchSummary
      error[state-mutation] writer.ts:6:3  outline

    researcher  researcher.ts:29  3 nodes, 5 keys

      Key              Reducer      Written by    Read by
      messages         merge by id  search, read  -
      topic            none         (input)       search
      queries          none         search        read
      sources          none         read          summarize
      researchSummary  none         summarize     -
    "
  `);
});

test("Markdown has a diagram and the same tables", () => {
  expect(workspace(RENAMING).run("map", "-f", "markdown").stdout).toMatchInlineSnapshot(`
    "## \`desk\`

    \`graph.ts:17\`, 4 nodes, 4 keys

    \`\`\`mermaid
    flowchart TD
      n0(["START"])
      n1[["ask"]]
      n2["note"]
      n3["rest"]
      n4["close"]
      n5(["END"])
      n0 --> n1
      n1 -.-> n1
      n1 -. Send .-> n2
      n1 -.-> n3
      n2 == join ==> n4
      n3 == join ==> n4
      n4 -.-> n5
    \`\`\`

    | Key | Reducer | Written by | Read by |
    | --- | --- | --- | --- |
    | \`question\` | none | (input) | \`ask\` |
    | \`answer\` | none | \`ask\` | - |
    | \`tries\` | sum | \`ask\` | router after \`ask\` |
    | \`notes\` | append | \`note\` | - |

    ### Subgraph \`lookup\`, called in \`ask\`

    - **goes in:** \`question\` → \`query\`
    - **comes out:** \`found\` → \`answer\`
    - **private:** \`hits\`
    - **dropped:** nothing

    ## \`lookup\`

    \`graph.ts:4\`, 2 nodes, 3 keys

    \`\`\`mermaid
    flowchart TD
      n0(["START"])
      n1["fetch"]
      n2["pick"]
      n0 --> n1
      n1 --> n2
    \`\`\`

    | Key | Reducer | Written by | Read by |
    | --- | --- | --- | --- |
    | \`query\` | none | (input) | \`fetch\` |
    | \`hits\` | none | \`fetch\` | \`pick\` |
    | \`found\` | none | \`pick\` | - |
    "
  `);
});

test("JSON gives the place of each write, read and mutation", () => {
  const user = example();
  const at = (node, file, text) => ({ node, location: { file, line: user.lineOf(file, text) } });
  expect(keyOf(mapOf(user).graphs[0], "outline")).toMatchObject({
    reducer: "none",
    location: { file: "state.ts", line: user.lineOf("state.ts", "outline") },
    writers: [at("planner", "planner.ts", "outline")],
    readers: [at("writer", "writer.ts", "state.outline")],
    mutators: [at("writer", "writer.ts", "sections.push")],
  });
});

test("a key is followed through a call that renames it", () => {
  const { graphs } = mapOf(workspace(RENAMING));
  expect(graphs.map(({ name }) => name)).toEqual(["desk", "lookup"]);
  expect(graphs[0].walls).toMatchObject([
    {
      node: "ask",
      graph: 1,
      mounted: false,
      goesIn: [{ key: "query", parentKeys: ["question"] }],
      comesOut: [{ key: "found", parentKeys: ["answer"] }],
      staysPrivate: ["hits"],
      dropped: [],
      complete: true,
    },
  ]);
});

test("a node that reads only a Send's payload is no reader of the key with that name", () => {
  expect(keyOf(mapOf(workspace(RENAMING)).graphs[0], "answer").readers).toEqual([]);
});

test("a node's file alone maps its graph with all its findings", () => {
  const user = example();
  expect(mapOf(user, "planner.ts")).toEqual(mapOf(user));
});

test("the baseline hides findings, but a dropped key stays dropped", () => {
  const user = example();
  user.run("--update-baseline");
  expect(mapOf(user).graphs[0]).toMatchObject({
    findings: [],
    walls: [{ staysPrivate: ["queries", "sources"], dropped: ["researchSummary"] }],
  });
});

test("says what it could not read, and lists a key that is written but not declared", () => {
  const user = workspace(
    project(`import { mystery } from "some-package";
      export const graph = new StateGraph(Annotation.Root({ text: Annotation<string> }))
        .addNode("known", () => ({ text: "a", txet: "b" }))
        .addNode("opaque", mystery)
        .addEdge(START, "known").addEdge("known", "opaque").compile();`),
  );
  const { stdout } = user.run("map");
  expect(stdout).toMatch(/txet +not declared +known/);
  expect(stdout).toContain("May write other keys: opaque.");
  expect(stdout).toContain("May read other keys: opaque.");
});

test("long lists wrap and lose no name", () => {
  const { stdout } = workspace(pipeline(10)).run("map");
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(120);
  const topic = stdout.slice(stdout.indexOf("  topic "), stdout.indexOf("  score "));
  expect(new Set(topic.match(/\w+Stage\d/g)).size).toBe(30);
});

test.for(["terminal", "markdown", "json", "html"])("%s has no control characters, and can go to a file", (format) => {
  const user = workspace(HOSTILE_NAMES);
  const { stdout } = user.run("map", "-f", format);
  expect(stdout).toContain("\\u001b[2J");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(user.run("map", "-f", format, "-o", "out/map")).toMatchObject({ status: 0, stdout: "" });
  expect(user.read("out/map")).toBe(stdout);
});

test("JSON keeps hostile names as they are", () => {
  expect(mapOf(workspace(HOSTILE_NAMES)).graphs[0].nodes.map(({ name }) => name)).toEqual(["inner", ...HOSTILE]);
});

test("in Markdown, hostile names stay inside code spans and Mermaid labels", () => {
  const { stdout } = workspace(HOSTILE_NAMES).run("map", "-f", "markdown");
  const diagrams = /^```mermaid\n(.*?)^```$/gms;
  const [, diagram] = new RegExp(diagrams).exec(stdout);
  const labels = [...diagram.matchAll(/^ {2}n\d+\["((?:[\p{L}\p{N} ]|#\d+;)+)"\]$/gmu)].map(([, label]) =>
    label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code)),
  );
  expect(labels).toEqual(HOSTILE.map(printable));

  const text = stdout.replace(diagrams, "");
  const rows = text.split("\n").filter((line) => line.startsWith("|"));
  expect(new Set(rows.map((row) => row.split("|").length))).toEqual(new Set([6]));
  expect(text.match(/state-mutation/g)).toHaveLength(HOSTILE.length);
  const outsideCode = text.replace(/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g, "").replace(/^#+ |\*\*[a-z :]+\*\*/gm, "");
  expect(outsideCode).not.toMatch(/[<>[\]`*_&$@#\\]/);
});

test.for([
  [["--format", "htm"], /unknown format "htm".*html/i],
  [["missing"], /cannot read missing/],
  [["-o", "graph.ts"], /will not write to graph\.ts/],
  [["other.ts"], /no graph reaches the given files/],
])("map %j exits 2 with the cause", ([args, message]) => {
  const user = workspace({ ...RENAMING, "other.ts": "export {};" });
  expect(user.run("map", ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
