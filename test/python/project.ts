import { check } from "@contract-check/analyzer";
import { workspace } from "../workspace.ts";

export const HEADER = `import operator
from typing import Annotated, TypedDict
from langgraph.graph import END, START, StateGraph
`;

export const STATE = `
class State(TypedDict):
    log: Annotated[list, operator.add]
    answer: str
`;

/** The statements that make `graph`, whose one node is `work`. */
export const wiring = (work = "work", maker = "StateGraph") => `
builder = ${maker}(State)
builder.add_node("work", ${work})
builder.add_edge(START, "work")
graph = builder.compile()
`;

export const graphWith = (code, work) => `${HEADER}${STATE}\n${code}\n${wiring(work)}`;

/** A node that writes a key which the state lacks, so that a finding tells which code was read. */
export const stray = (key, name = "work") => `def ${name}(state):\n    return {"${key}": 1}\n`;

export function notebook(cells, language = "python") {
  const stored = cells.map((cell) =>
    typeof cell === "string" ? { cell_type: "code", outputs: [], source: cell.split(/(?<=\n)/) } : cell,
  );
  return JSON.stringify({ cells: stored, metadata: { kernelspec: { language } }, nbformat: 4 }, null, 1);
}

/** Checks a project, and gives each finding as `rule keys` and each gap as its reason. */
export async function verdictOn(files) {
  const { findings, graphs, crashes } = await check({ cwd: workspace({ "pyproject.toml": "", ...files }).root });
  return [
    ...findings.map(({ rule, keys }) => [rule, ...keys].join(" ")),
    ...graphs.flatMap(({ gaps }) => gaps.map(({ reason }) => reason)),
    ...crashes.map(({ stack }) => stack),
  ];
}

export const strays = (...keys) => keys.map((key) => `unknown-update-key ${key}`);
