import { describe, expect, test } from "vitest";
import { FAULTY, findingsIn, IMPORTS, project } from "./projects.ts";

const PYTHON = "from langgraph.graph import StateGraph\n\ngraph = StateGraph(dict)\n";
const FILLER = "// Nothing to see.\n".repeat(250_000);
const notebook = (language) => (code) =>
  JSON.stringify(
    { cells: [{ cell_type: "code", source: code.split(/(?<=\n)/) }], metadata: { kernelspec: { language } } },
    null,
    1,
  );
const script = (code) => `<script lang="ts">\n${code}</script>\n<p>Hello</p>\n`;

/** A file's name, its code, how that is saved, and how a comment starts. */
const UNREAD = [
  ["App.vue", FAULTY, script],
  ["App.svelte", FAULTY, script],
  ["page.astro", FAULTY, (code) => `---\n${code}---\n`],
  ["broken.py", PYTHON, (code) => `${code}def = :`, "#"],
  ["broken.ipynb", `${PYTHON}def = :`, notebook("python"), "#"],
  ["deno.ipynb", FAULTY, notebook("typescript")],
  ["open-string.ts", FAULTY, (code) => code.replace("\n", "\nconst prompt = `abc;\n")],
  ["broken.ts", FAULTY, (code) => `${code}const = ;`],
  ["broken-agent.ts", 'import { createAgent } from "langchain";\nconst graph = createAgent({\n', String],
  ["large.ts", FAULTY, (code) => FILLER + code],
  ["utf-16.ts", FAULTY, (code) => Buffer.from(`\uFEFF${code}`, "utf16le")],
];

describe.each(UNREAD)("the graph in %s", (file, code, save, opener = "//") => {
  test("is said to be unchecked", async () => {
    expect(await findingsIn(project({ [file]: save(code) }))).toEqual([`${file} unchecked-graph`]);
  });

  test("can be silenced by a comment", async () => {
    const silenced = code.replace(/^.*graph = /m, `${opener} contract-check-ignore unchecked-graph: tested\n$&`);
    expect(await findingsIn(project({ [file]: save(silenced) }))).toEqual([]);
  });

  test("can be ignored", async () => {
    const user = project({ [file]: save(code), "contract-check.json": JSON.stringify({ ignore: [file] }) });
    expect(await findingsIn(user)).toEqual([]);
  });
});

test("unchecked graphs fail a gate until they are baselined, and only a new one fails it again", () => {
  const user = project(Object.fromEntries(UNREAD.map(([file, code, save]) => [file, save(code)])));
  const gate = (...args) => user.run("--max-warnings", "0", ...args).status;
  user.commit("Start");
  expect(gate()).toBe(1);
  expect(gate("--changed", "main")).toBe(0);
  user.write({ "broken.py": `${PYTHON}second = StateGraph(dict)\ndef = :` });
  expect(gate("--changed", "main")).toBe(1);
  user.run("--update-baseline");
  expect(gate()).toBe(0);
  user.write({ "Other.vue": script(FAULTY) });
  expect(gate()).toBe(1);
});

test("one node of two in a file that does not parse leaves its graph unchecked", async () => {
  const user = project({
    "graph.ts": `import { docs } from "./docs";\n${FAULTY.replace('() => ({ notes: ["docs"] })', "docs")}`,
    "docs.ts": 'export const docs = () => ({ notes: ["docs"] });\nconst = ;',
  });
  expect(await findingsIn(user)).toEqual(["graph.ts unchecked-graph"]);
});

test("a renamed maker is known in a file that is not read", async () => {
  const user = project({
    "maker.ts": 'export { StateGraph as Flow } from "@langchain/langgraph";',
    "App.vue": script('import { Flow } from "./maker";\nconst graph = new Flow(State);\n'),
  });
  expect(await findingsIn(user)).toEqual(["App.vue unchecked-graph"]);
});

test.each([
  ["client.py", "from langgraph_sdk import get_client\n# StateGraph(dict)\ndef create_agent(name): ...\n"],
  ["env/lib/site-packages/langgraph/agent.py", PYTHON],
  ["Docs.vue", "<p>A StateGraph has nodes.</p>"],
  ["types.ts", `${IMPORTS}\nlet graph: StateGraph<any>;\nconst = ;`],
  ["public/bundle.js", `${FILLER}class Pregel { lg_is_pregel = true }\nnew StateGraph(State);`],
])("%s, which makes no graph of the project's, gives no warning", async (file, text) => {
  expect(await findingsIn(project({ [file]: text }))).toEqual([]);
});
