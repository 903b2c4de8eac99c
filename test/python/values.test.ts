import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Project } from "@contract-check/analyzer";
import { expect } from "vitest";
import { askPython, pythonTest } from "../python.ts";
import { CHECKOUT, workspace } from "../workspace.ts";

const SOURCE = readFileSync(join(CHECKOUT, "fixtures/python/values.py"), "utf8");
const NAMES = SOURCE.match(/(?<=def )(known|maybe)_\w+/g);

const WIRING = `
from langgraph.graph import MessagesState, StateGraph
builder = StateGraph(MessagesState)
${NAMES.map((name) => `builder.add_conditional_edges("${name}", ${name})`).join("\n")}
`;

pythonTest("the evaluator gives Python's values and built-ins their real results", async () => {
  const real = askPython(join(import.meta.dirname, "call_each.py"), { source: SOURCE, names: NAMES });
  const { graphs } = await new Project(workspace({ "values.py": SOURCE + WIRING }).root).load();
  expect(graphs[0].routers).toHaveLength(NAMES.length);
  for (const [index, { outcomes }] of graphs[0].routers.entries()) {
    const name = NAMES[index];
    const routes = outcomes.flatMap((one) => (one.routesComplete ? one.routes.map(({ target }) => target) : "a gap"));
    if (name.startsWith("known_")) expect.soft([...new Set(routes)], name).toEqual([real[index]]);
    else if (!routes.includes("a gap")) expect.soft(routes, name).toContain(real[index]);
  }
});
