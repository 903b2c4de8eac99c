import { check, Project, withSlashes } from "@contract-check/analyzer";
import { describe, expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { graphWith, HEADER, notebook, STATE, stray, strays, verdictOn, wiring } from "./project.ts";
import { BODIES } from "./syntax-cases.ts";

const SOUND = graphWith(stray("answer"));
const indented = (code) => code.replace(/(?<!\\\n)^/gm, "    ");

describe("syntax", () => {
  test.each(Object.entries(BODIES))("%s", async (_, body) => {
    const code = `def key():\n${indented(body)}\n\nKEY = key()\n\ndef work(state):\n    return {KEY: 1}`;
    expect(await verdictOn({ "graph.py": graphWith(code) })).toEqual(strays("yes"));
  });

  test("a line that is dedented inside brackets", async () => {
    const code = `def work(state):\n    a = ("y" +  # more\n"es")\n    return {"yes": a}`;
    expect(await verdictOn({ "graph.py": graphWith(code) })).toEqual(strays("yes"));
  });

  test.each([
    "x: A[int][str]",
    "x: A[int][str] = 1",
    "x: list[A[B[int][str]][str]]",
    "x: A[int].b[str]",
    "x: A[int](1)",
    "x: A[1] + 2",
    "type X[T] = A[T][str]",
    "def f(a: A[int][str], b) -> A[int][str]:\n    c: A[int][str] = a",
  ])("an annotation that goes on after a subscript: %s", async (code) => {
    expect(await verdictOn({ "graph.py": graphWith(`${code}\n\n${stray("yes")}`) })).toEqual(strays("yes"));
  });

  test("such an annotation keeps its meaning", async () => {
    const code = `import operator
from typing import Annotated, TypedDict
from langgraph.graph import StateGraph, START

REDUCERS = {"lists": {"add": operator.add}}

class State(TypedDict):
    log: Annotated[list, REDUCERS["lists"]["add"]]

builder = StateGraph(State)
builder.add_node("work", lambda state: {"log": state["log"] + ["done"]})
builder.add_edge(START, "work")
graph = builder.compile()
`;
    const { findings } = await check({ cwd: workspace({ "graph.py": code }).root });
    expect(findings).toMatchObject([{ rule: "duplicate-append", keys: ["log"] }]);
  });

  test("a file that does not parse is a gap at the mistake", async () => {
    const user = workspace({ "graph.py": graphWith(`${stray("a")}\nx = f(1,\n  2 3)\n`), "sound.py": SOUND });
    const [graph] = (await check({ cwd: user.root })).graphs;
    expect(graph.gaps).toMatchObject([
      { reason: expect.stringContaining("does not parse"), location: { file: "graph.py", line: 13 } },
    ]);
  });
});

describe("a file as it is saved", () => {
  const code = graphWith(`# café\n${stray("é")}`);
  test.each([
    ["with a byte order mark", `\uFEFF\n${code}`],
    ["with CRLF", `\n${code}`.replaceAll("\n", "\r\n")],
    ["with CR", `\n${code}`.replaceAll("\n", "\r")],
    ["with tabs", `\f\n${code}`.replaceAll("    ", "\t")],
    ["in Latin-1", Buffer.from(`# -*- coding: latin-1 -*-\n${code}`, "latin1")],
  ])("%s", async (_, saved) => {
    const { findings } = await check({ cwd: workspace({ "graph.py": saved }).root });
    expect(findings).toMatchObject([{ keys: ["é"], location: { line: 12 } }]);
  });
});

describe("names that are bound twice", () => {
  test.each([
    ["a builder and its node", `${HEADER}${STATE}${stray("a")}${wiring()}${stray("b")}${wiring()}`, ["a", "b"]],
    [
      "what a node calls",
      graphWith(`${stray("a", "help")}\ndef work(state):\n    return help(state)\n${stray("b", "help")}`),
      ["b"],
    ],
    ["a function that wraps itself", graphWith(`${stray("a")}\nwork = (lambda f: lambda s: f(s))(work)`), ["a"]],
    [
      "a builder in either arm of an if",
      `${HEADER}${STATE}${stray("a")}${wiring().replace(/builder = .*/, "if input():\n    $&\nelse:\n    $&")}`,
      ["a"],
    ],
    ["in a with", `${HEADER}${STATE}${stray("a")}with open("x") as file:${indented(wiring())}`, ["a"]],
    ["in the main block", `${HEADER}${STATE}${stray("a")}if __name__ == "__main__":${indented(wiring())}`, ["a"]],
    [
      "in either arm of an if",
      graphWith(`import os\nif os.getenv("A"):\n${indented(stray("a"))}\nelse:\n${indented(stray("b"))}`),
      ["a", "b"],
    ],
    [
      "in a function",
      `${HEADER}${STATE}${stray("a")}${stray("b", "other")}def make():${indented(wiring() + wiring("other"))}`,
      ["a", "b"],
    ],
  ])("%s", async (_, code, keys) => {
    expect(await verdictOn({ "graph.py": code })).toEqual(strays(...keys));
  });

  test("do not show in the names of graphs", async () => {
    const user = workspace({ "graph.py": `${HEADER}${STATE}${stray("a")}${wiring()}${wiring()}` });
    const { graphs } = await check({ cwd: user.root });
    expect(graphs.map(({ name }) => name)).toEqual([graphs[1].name, expect.stringMatching(/^\w+$/)]);
  });
});

describe("imports", () => {
  const NODE = stray("found");
  const OTHER = stray("other");
  test.each([
    ["from the root", "app/graph.py", "from app.nodes import work", { "app/nodes.py": NODE, "app/__init__.py": "" }],
    ["relative", "a/b/graph.py", "from ..c.nodes import work", { "a/c/nodes.py": NODE }],
    ["a module of the same package", "a/graph.py", "from . import nodes\nwork = nodes.work", { "a/nodes.py": NODE }],
    ["a src layout", "tests/graph.py", "from app.nodes import work", { "src/app/nodes.py": NODE }],
    ["a namespace package", "graph.py", "import a.b.nodes\nwork = a.b.nodes.work", { "a/b/nodes.py": NODE }],
    ["under another name", "graph.py", "import a.nodes as n\nwork = n.work", { "a/nodes.py": NODE }],
    ["a script's neighbour", "a/graph.py", "from nodes import work", { "a/nodes.py": NODE, "a/__init__.py": "" }],
    ["the nearest of two", "a/graph.py", "from nodes import work", { "a/nodes.py": NODE, "nodes.py": OTHER }],
    ["a root that is no ancestor", "a/graph.py", "from lib.nodes import work", { "libs/x/src/lib/nodes.py": NODE }],
    ["a re-export", "graph.py", "from a import work", { "a/__init__.py": "from .work import work", "a/work.py": NODE }],
    [
      "a package's own module",
      "graph.py",
      "from a import nodes\nwork = nodes.work",
      { "a/__init__.py": "from a import nodes", "a/nodes.py": NODE },
    ],
    [
      "stars in a circle",
      "graph.py",
      "from a import *",
      { "a.py": "from b import *", "b.py": `from a import *\n${NODE}` },
    ],
    [
      "a star and __all__",
      "graph.py",
      "from a import *\nfrom b import *",
      { "a.py": NODE, "b.py": `__all__ = ["x"]\nx = 1\n${OTHER}` },
    ],
    ["in a node", "graph.py", "def work(state):\n    from a import work\n    return work(state)", { "a.py": NODE }],
    [
      "in a handler",
      "a/graph.py",
      "try:\n    from gone.nodes import work\nexcept ImportError:\n    from .nodes import work",
      { "a/nodes.py": NODE },
    ],
    [
      "past a main block",
      "graph.py",
      "from a import work",
      { "a.py": `${NODE}if __name__ == "__main__":\n${indented(OTHER)}` },
    ],
    [
      "beside a folder named langgraph",
      "graph.py",
      "from langgraph_nodes import work",
      { "langgraph_nodes.py": NODE, "langgraph/graph.py": "" },
    ],
    [
      "a package that setuptools renames",
      "graph.py",
      "from app.nodes import work",
      { "code/nodes.py": NODE, "pyproject.toml": '[tool.setuptools.package-dir]\n"app" = "code"\n' },
    ],
  ])("%s", async (_, file, line, others) => {
    expect(await verdictOn({ [file]: graphWith(line), ...others })).toEqual(strays("found"));
  });

  test("one that is not found is a gap", async () => {
    expect(await verdictOn({ "graph.py": graphWith("from .gone import work") })).toEqual([
      "unchecked-graph",
      expect.stringContaining(".gone.work"),
    ]);
  });

  test.each([
    [
      "a star",
      { "graph.py": `from typing import *\nfrom langgraph.graph import *\nimport operator${STATE}${NODE}${wiring()}` },
    ],
    [
      "an alias",
      { "graph.py": `${HEADER}from langgraph.graph import StateGraph as Flow${STATE}${NODE}${wiring("work", "Flow")}` },
    ],
    [
      "a module",
      { "graph.py": `${HEADER}import langgraph.graph as lg${STATE}${NODE}${wiring("work", "lg.StateGraph[State]")}` },
    ],
    [
      "a renamed re-export",
      {
        "a/__init__.py": "from .flow import Flow",
        "a/flow.py": "from langgraph.graph import StateGraph\nFlow = StateGraph",
        "graph.py": `${HEADER.replace(", StateGraph", "")}from a import Flow${STATE}${NODE}${wiring("work", "Flow")}`,
      },
    ],
    [
      "a subclass",
      {
        "flow.py":
          "from langgraph.graph import StateGraph\nclass Flow(StateGraph):\n    def __init__(self, state):\n        super().__init__(state)\n",
        "graph.py": `${HEADER.replace(", StateGraph", "")}from flow import Flow${STATE}${NODE}${wiring("work", "Flow")}`,
      },
    ],
    [
      "a subclass without a constructor",
      { "graph.py": `${HEADER}class Flow(StateGraph): ...${STATE}${NODE}${wiring("work", "Flow")}` },
    ],
  ])("a graph is found through %s", async (_, files) => {
    expect(await verdictOn(files)).toEqual(strays("found"));
  });

  test("a virtual environment is skipped, whatever its name", async () => {
    const installed = {
      "mine/pyvenv.cfg": "",
      "mine/bin/graph.py": graphWith(OTHER),
      "c/conda-meta/x": "",
      "c/bin/g.py": graphWith(OTHER),
    };
    expect(await verdictOn({ "graph.py": graphWith(NODE), ...installed })).toEqual(strays("found"));
  });

  test.each(["./app/graph.py:graph", "app.graph:graph"])("langgraph.json serves %s", async (entry) => {
    const user = workspace({
      "langgraph.json": JSON.stringify({ graphs: { served: entry } }),
      "app/graph.py": graphWith(NODE),
    });
    expect((await new Project(withSlashes(user.root)).load()).graphs).toMatchObject([{ publicName: "served" }]);
  });
});

describe("comments", () => {
  const withLine = (line) => ({ "graph.py": graphWith(`def work(state):\n${line}`) });
  test.each([
    '    # contract-check-ignore unknown-update-key: tested\n\n    # More.\n    return {"a": 1}',
    '    return {"a": 1}  # contract-check-ignore unknown-update-key',
    '    return {"a": 1}  # noqa: E501  # contract-check-ignore unknown-update-key # type: ignore',
  ])("%j silences", async (line) => {
    expect(await verdictOn(withLine(line))).toEqual([]);
  });

  test("the same words in a text do not", async () => {
    expect(await verdictOn(withLine('    "# contract-check-ignore unknown-update-key"\n    return {"a": 1}'))).toEqual(
      strays("a"),
    );
  });
});

describe("notebooks", () => {
  const CELLS = [
    { cell_type: "markdown", source: ["def work(: is prose"] },
    "%%capture\n%pip install langgraph \\\n  --quiet\nif True:\n    !echo it's\nfiles = !ls\nStateGraph?",
    "%%bash\nfor x in *; do echo $x; done",
    "this cell never ran",
    HEADER + STATE,
    `a = (1\n% 2)\n${stray("first")}`,
    `${wiring()}await graph.ainvoke({})`,
    { cell_type: "code", source: `note = "é\\t"\n${stray("second")}` },
    wiring(),
  ];

  test("are read cell by cell, and a place is a line of the stored file", async () => {
    const text = notebook(CELLS);
    const { findings } = await check({ cwd: workspace({ "a.ipynb": text }).root });
    const shown = findings.map(({ location: { line, column } }) => text.split("\n")[line - 1].slice(column - 1));
    expect(shown).toEqual([expect.stringMatching(/^\\"first/), expect.stringMatching(/^\\"second/)]);
  });

  test("the terminal shows the cell's own code and number", () => {
    const { stdout } = workspace({ "a.ipynb": notebook(CELLS) }).run();
    expect(stdout).toMatch(/a\.ipynb:\d+:\d+ \(cell 8, line 3\)\n.*\n3 \| {5}return \{"second": 1\}\n {2}\| {13}\^/);
  });

  test("a comment in a cell silences", async () => {
    const node = stray("a").replace("\n", "\n    # contract-check-ignore unknown-update-key\n");
    expect(await verdictOn({ "a.ipynb": notebook([HEADER + STATE, node, wiring()]) })).toEqual([]);
  });

  test("a broken cell that may belong to a graph is a gap", async () => {
    const files = { "a.ipynb": notebook([HEADER + STATE, stray("a"), "def work(:", wiring()]), "sound.py": SOUND };
    expect(await verdictOn(files)).toEqual(["unchecked-graph", expect.stringContaining("does not parse")]);
  });
});
