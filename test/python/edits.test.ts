import { join } from "node:path";
import { automaticFixes, editedText, inspect, suggestionsFor } from "@contract-check/analyzer";
import { describe, expect, test } from "vitest";
import { askPython, pythonTest } from "../python.ts";
import { workspace } from "../workspace.ts";
import { graphWith, HEADER, notebook, STATE, verdictOn, wiring } from "./project.ts";

async function open(files) {
  const user = workspace({ "pyproject.toml": "", ...files });
  const [{ findings, project }] = await inspect({ cwd: user.root });
  expect(findings, "findings to repair").not.toEqual([]);
  const after = (edits) => editedText(project.text(edits[0].file), edits);
  const offered = findings.flatMap((finding) => suggestionsFor(finding, project));
  return { offered, after, fixed: [...automaticFixes(findings, project).edits.values()].map(after) };
}

const node = (...lines) => `def work(state):\n${lines.map((line) => `    ${line}\n`).join("")}`;
const returning = (update) => node(`return ${update}`);
const DOUBLING = returning('{"log": state["log"] + ["a"]}');
const inClass = (name, code) => `class A:\n${code.replace("work(", `${name}(self, `).replace(/^(?=.)/gm, "    ")}`;

/** Runs programs on LangGraph with one old item in the log, and gives each one's failures to do as is claimed of it. */
function surprisesOf(programs) {
  const files = programs.map(([claim, code]) => `# Observed: ${claim}.\n${code}\ninputs = {"log": ["old"]}\n`);
  const user = workspace(Object.fromEntries(files.map((code, index) => [`graph${index}.py`, code])));
  const paths = files.map((_, index) => user.path(`graph${index}.py`));
  return askPython(join(import.meta.dirname, "observe.py"), paths).map(({ surprises }) => surprises);
}

describe("--fix", () => {
  const SOUND = returning('{"log": ["a"]}');
  const FIXES = [
    ["a sum", DOUBLING, SOUND],
    ["a star", returning('{"log": [*state["log"], "a"]}'), SOUND],
    ["a fallback", returning('{"log": state.get("log", []) + ["a"]}'), SOUND],
    ["a copy", returning('{"log": list(state.get("log") or []) + ["a"]}'), SOUND],
    ["a variable", node('old = state["log"]', 'return {"log": old + ["a"]}'), SOUND],
    [
      "a variable that is still used",
      node('old = state["log"]', 'return {"log": old + [len(old)]}'),
      node('old = state["log"]', 'return {"log": [len(old)]}'),
    ],
    ["an unchanged list", returning('{"log": state["log"], "answer": "a"}'), returning('{"answer": "a"}')],
    ["a spread", returning('{**state, "answer": "a"}'), returning('{"answer": "a"}')],
    [
      "both",
      node("return {", "    **state,", '    "log": state["log"] + ["a"],', '    "answer": "a",', "}"),
      node("return {", "    **state,", '    "log": ["a"],', '    "answer": "a",', "}"),
    ],
    [
      "a declared result",
      returning('{**state, "answer": "a"}').replace("(state)", "(state: State) -> State"),
      returning('{"answer": "a"}').replace("(state)", "(state: State) -> dict"),
    ],
    ["a method", inClass("work", DOUBLING), inClass("work", SOUND), "A().work"],
    ["an instance", inClass("__call__", DOUBLING), inClass("__call__", SOUND), "A()"],
    ["a wrapped node", DOUBLING, SOUND, "lambda s: work(s)"],
    [
      "a Command",
      ...[DOUBLING, SOUND].map(
        (code) => `from langgraph.types import Command\n${code.replace(/\{.*\}/, "Command(update=$&)")}`,
      ),
    ],
  ];
  test.each(FIXES)("%s", async (_, before, after, work = "work") => {
    expect((await open({ "graph.py": graphWith(before, work) })).fixed).toEqual([graphWith(after, work)]);
  });

  pythonTest("on LangGraph, each program doubles the old item before its edit and not after", () => {
    const programs = FIXES.flatMap(([, before, after, work]) => [
      ['`log.count("old") == 2`', graphWith(before, work)],
      [`\`log.count("old") == 1\`, \`len(log) == 2 or answer == "a"\``, graphWith(after, work)],
    ]);
    expect(surprisesOf(programs)).toEqual(programs.map(() => []));
  });

  test.each(["work", '("work", work)', '("first", lambda s: {}), work'])("a node of a sequence: %s", async (items) => {
    const inSequence = (code) =>
      graphWith(code)
        .replace('add_node("work", work)', `add_sequence([${items}])`)
        .replace("graph =", items.includes("first") ? 'builder.add_edge(START, "first")\ngraph =' : "$&");
    expect(inSequence(DOUBLING)).toContain("add_sequence");
    expect((await open({ "graph.py": inSequence(DOUBLING) })).fixed).toEqual([inSequence(SOUND)]);
  });

  test("an imported node, in a file with a byte order mark and CRLF", () => {
    const saved = (code) => `\uFEFF${code.replaceAll("\n", "\r\n")}`;
    const user = workspace({
      "graph.py": graphWith("from nodes import work"),
      "nodes.py": saved(node('old = state["log"]', 'return {"log": old + ["a"]}')),
    });
    expect(user.run("--fix").status).toBe(0);
    expect(user.read("nodes.py")).toBe(saved(SOUND));
  });
});

describe("only a choice", () => {
  test.each([
    ["a list in a variable", node('log = state["log"] + ["a"]', 'return {"log": log}')],
    ["a comment that would go", node('return {"log": (state["log"]  # keep', '    + ["a"])}')],
    ["a decorated node", `import functools\n@functools.cache\n${DOUBLING}`],
    ["a node that may be fetched by its name", `${DOUBLING}found = getattr(object, "work")`],
  ])("%s", async (_, code) => {
    expect((await open({ "graph.py": graphWith(code) })).offered).toMatchObject([{ isAutomatic: false }]);
  });
});

describe("left alone", () => {
  test.each([
    ["a node that a test calls", { "test_a.py": 'from graph import work as w\nassert w({"log": []})["log"]' }],
    ["a node that a notebook calls", { "a.ipynb": notebook(["from graph import work", "print(work({}))"]) }],
    ["a node that is picked out", { "test_a.py": 'graph.nodes["work"].invoke({})' }],
    [
      "a list that is also read",
      { "graph.py": graphWith(node('log = state["log"] + ["a"]', 'return {"log": log, "answer": str(log)}')) },
    ],
    [
      "a copy that is changed",
      { "graph.py": graphWith(node('log = list(state["log"])', 'log.append("b")', 'return {"log": log + ["a"]}')) },
    ],
    ["old items at the end", { "graph.py": graphWith(returning('{"log": ["a"] + state["log"]}')) }],
    ["a fallback with items", { "graph.py": graphWith(returning('{"log": state.get("log", ["b"]) + ["a"]}')) }],
    ["a state that is assigned to", { "graph.py": graphWith(node('state["answer"] = "a"', "return {**state}")) }],
    ["a notebook", { "graph.py": "", "a.ipynb": notebook([graphWith(DOUBLING)]) }],
  ])("%s", async (_, files) => {
    expect((await open({ "graph.py": graphWith(DOUBLING), ...files })).offered).toEqual([]);
  });
});

describe("a schema's choices leave nothing to find", () => {
  const MODEL = "from pydantic import BaseModel\nclass State(BaseModel):\n    answer: str = ''  # The reply.\n";
  const PLAIN =
    "from typing import TypedDict\nfrom langgraph.graph import START, StateGraph\nclass State(TypedDict):\n    log: list[str]\n";
  const SECOND = 'builder.add_node("more", lambda s: {"log": ["b"]})\nbuilder.add_edge(START, "more")\ngraph =';
  const CHOICES = [
    [
      "a key of a TypedDict",
      `${HEADER}${STATE}${returning('{"count": 1}')}${wiring()}`,
      "    answer: str\n    count: NotRequired[int]\n",
    ],
    [
      "a key of a model",
      `${HEADER}${MODEL}${returning('{"count": 1}')}${wiring()}`,
      "# The reply.\n    count: Any = None\n",
    ],
    [
      "a reducer",
      `${PLAIN}${returning('{"log": ["a"]}')}${wiring().replace("graph =", SECOND)}`,
      "log: Annotated[list[str], operator.add]\n",
    ],
  ];
  test.each(CHOICES)("%s", async (_, code, expected) => {
    const { offered, after, fixed } = await open({ "graph.py": code });
    const text = after(offered[0].edits);
    expect(fixed).toEqual([]);
    expect(text).toContain(expected);
    expect(await verdictOn({ "graph.py": text })).toEqual([]);
  });

  pythonTest("on LangGraph, each mends its fault", async () => {
    const dropped = ['`"count" not in (result or {})`', "`count == 1`"];
    const claims = [dropped, dropped, ["raises InvalidUpdateError", '`log == ["old", "b", "a"]`']];
    const programs = [];
    for (const [index, [, code]] of CHOICES.entries()) {
      const { offered, after } = await open({ "graph.py": code });
      programs.push([claims[index][0], code], [claims[index][1], after(offered[0].edits)]);
    }
    expect(surprisesOf(programs)).toEqual(programs.map(() => []));
  });

  test.each([
    ["TypedDict  # noqa", "Annotated, TypedDict  # noqa"],
    ["TYPE_CHECKING, Any, TypedDict as TypedDict", "TYPE_CHECKING, Annotated, Any, TypedDict as TypedDict"],
    ["(\n    Any,\n    TypedDict,\n)", "(\n    Annotated,\n    Any,\n    TypedDict,\n)"],
    ["(\n    TypedDict,  # )\n)", "Annotated\nfrom typing import (\n    TypedDict,  # )\n)"],
  ])("a name joins the import of %j where it can", async (before, after) => {
    const code = `${PLAIN}${returning('{"log": ["a"]}')}${wiring().replace("graph =", SECOND)}`;
    const { offered, after: edited } = await open({ "graph.py": code.replace("TypedDict", before) });
    expect(edited(offered[0].edits).split("\nfrom langgraph")[0]).toBe(`import operator\nfrom typing import ${after}`);
  });
});
