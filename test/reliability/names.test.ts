import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { cappedReport, expectVerdict, runCapped } from "./capped.ts";

const INHERITED = ["__proto__", "constructor", "toString", "hasOwnProperty"];
const NAMES = [...INHERITED, "résumé", "状态", "🙂 a.b"];

const program = (key, node, update) => `import { Annotation, START, StateGraph } from "@langchain/langgraph";
export const graph = new StateGraph(Annotation.Root({ ["${key}"]: Annotation(), total: Annotation() }))
  .addNode("other", () => ({ ["${key}"]: 1 }))
  .addNode("${node}", (state) => ${update}
  .addEdge(START, "${node}")
  .addEdge(START, "other")
  .compile();`;

test.each(NAMES)("%s is a name like any other", (name) => {
  const user = workspace({
    "key.ts": program(name, "one", `({ ["${name}"]: 2 })) // expect: parallel-write`),
    "node.ts": program("count", name, "({ count: 2 })) // expect: parallel-write count"),
    "undeclared.ts": program("count", "one", `({ total: 2, ["${name}"]: 2 })) // expect: unknown-update-key`),
    "mutated.ts": program(name, "one", `void state["${name}"].push(1)) // expect: state-mutation`),
  });
  const report = cappedReport(user);
  expectVerdict(user, report);
  expect(report.findings.map(({ keys }) => keys)).toEqual([[name], [name], ["count"], [name]]);

  for (const command of ["map", "map --format html", "explain key.ts:4"])
    expect(runCapped(user, command.split(" ")), command).toContain(name);
  runCapped(user, ["--update-baseline"]);
  expect(cappedReport(user)).toMatchObject({ findings: [], baseline: { baselined: 4, stale: 0 } });
});

test.each(INHERITED)("%s is not taken for one of LangGraph's or JavaScript's functions", (name) => {
  const user = workspace({
    "graph.ts": `import { ${name} as imported } from "@langchain/langgraph";
      import * as lodash from "lodash";
      import { z } from "zod";
      ${program(
        "count",
        "one",
        `({ count: [imported(), ${name}(), ${["lodash", "z", "z.string()", "Object", "[]", '""', "state", "new Map()", "graph"].map((owner) => `${owner}.${name}()`)}] })) // expect: parallel-write count`,
      )}`,
  });
  expectVerdict(user, cappedReport(user));
});
