import { range, times } from "./programs.ts";

const STRAY = '{"answer": "done", "stray": 1}  # expect: unknown-update-key stray';
const WORK = `def work(state):\n    return ${STRAY}\n`;

/** A graph that runs a node with one fault, which has to be found, and then `work`. */
const graphWith = (code, wiring = "", others = {}) => ({
  "graph.py": `from typing import TypedDict
from langgraph.graph import START, StateGraph
class State(TypedDict):
    items: list
    answer: str
def planted(state):
    return {"planted": 1}  # expect: unknown-update-key planted
${code}
builder = StateGraph(State).add_node(planted).add_node("work", work)
builder.add_edge(START, "planted").add_edge("planted", "work")
${wiring}
graph = builder.compile()
`,
  ...others,
});
const modules = (count, text) => Object.fromEntries(range(count).map((at) => [`m${at}.py`, text(at)]));
const after = (lines) => graphWith(`def work(state):\n${lines}\n    return ${STRAY}`);

export const HARD_PYTHON = {
  "Python: a name that two modules import from each other": {
    files: graphWith(
      "from m0 import work",
      "",
      modules(2, (at) => `from m${1 - at} import work`),
    ),
    gap: /depends on itself/,
  },
  "Python: 40 modules that all star-import each other, without the name": {
    files: graphWith(
      `from m0 import *\n${WORK.replace("return", "missing(len(state))\n    return")}`,
      "",
      modules(40, () => times(40, (to) => `from m${to} import *`)),
    ),
  },
  "Python: 2,000 modules that each hand a name on": {
    files: graphWith(
      "from m0 import work",
      "",
      modules(2000, (at) => (at < 1999 ? `from m${at + 1} import work` : "work = 1")),
    ),
    gap: /too deeply nested/,
    also: ["unchecked-graph"],
  },
  "Python: a chain of 3,000 calls": {
    files: graphWith(WORK, `(builder${times(3000, () => '.add_edge(START, "planted")')})`),
  },
  "Python: a sum of 5,000 terms": { files: after(`    total = ${times(5000, () => "1", " + ")}`) },
  "Python: 500 elifs": {
    files: after(
      `    if input():\n        pass\n${times(500, (at) => `    elif state["answer"] == "${at}":\n        pass`)}`,
    ),
  },
  "Python: a function that is defined 2,000 times": {
    files: graphWith(
      `${times(2000, (at) => `def f(): return g()\ndef g(): return ${at}`)}\n${WORK.replace("return", "f()\n    return")}`,
    ),
  },
  "Python: 3,000 functions that each call the one before": {
    files: graphWith(
      `limit = 1\nlimit = 2\ndef f0(): return limit\n${times(3000, (at) => `def f${at + 1}(): return f${at}()`)}\n${WORK.replace("return", "if f0(): pass\n    return")}`,
    ),
  },
  "Python: 200 conditional additions to a list": {
    files: after(`    found = []\n${times(200, (at) => `    if input(): found = [*found, "${at}"]`)}`),
  },
  "Python: 20,000 brackets in brackets": { files: after(`    deep = ${"[".repeat(20_000)}${"]".repeat(20_000)}`) },
  "Python: a class that extends a member of itself": {
    files: graphWith(`class A(A.B): ...\n${WORK.replace("return", "A.run(state['items'][0] + 1)\n    return")}`),
  },
  "Python: classes that extend each other": {
    files: graphWith(
      `from m0 import A\n${WORK.replace("return", "A().run()\n    return")}`,
      "",
      modules(2, (at) => `import m${1 - at} as other\nclass A(other.A): ...`),
    ),
  },
};
