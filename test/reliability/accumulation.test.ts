import { test } from "vitest";
import { workspace } from "../workspace.ts";
import { cappedReport, expectVerdict } from "./capped.ts";
import { graphWith, times } from "./programs.ts";

const HEAP_MB = 300;

/** Each line doubles the number of values that `problems` can have. */
const GROWTH = {
  "a list by spreading": ["[]", (at) => `problems = [...problems, "p${at}"]`],
  "a list by concat": ["[]", (at) => `problems = problems.concat("p${at}")`],
  "a list by push": ["[]", (at) => `problems.push("p${at}")`],
  "an object by spreading": ["{}", (at) => `problems = { ...problems, p${at}: true }`],
  "an object by Object.assign": ["{}", (at) => `problems = Object.assign({}, problems, { p${at}: true })`],
  "a text by +=": ['""', (at) => `problems += "p${at} "`],
  "a text by a template": ['""', (at) => `problems = \`\${problems} p${at}\``],
};

test.each(Object.entries(GROWTH))("200 conditions that each extend %s hide no later fault", (_, [start, extend]) => {
  const work = `(state) => {
    let problems = ${start};
    ${times(200, (at) => `if (state.pick[${at}]) ${extend(at)};`)}
    return { answer: problems, stray: 1 }; // expect: unknown-update-key stray
  }`;
  const user = workspace({ "graph.ts": graphWith({ work }) });
  expectVerdict(user, cappedReport(user, { heap: HEAP_MB }));
});
