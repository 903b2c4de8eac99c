import { test } from "vitest";
import { workspace } from "../workspace.ts";
import { cappedReport, expectVerdict } from "./capped.ts";
import { HARD_CODE } from "./hard-code.ts";
import { HARD_GRAPHS } from "./hard-graphs.ts";
import { HARD_PYTHON } from "./hard-python.ts";

test.each(Object.entries({ ...HARD_CODE, ...HARD_GRAPHS, ...HARD_PYTHON }))("%s", (_, { files, ...expected }) => {
  const user = workspace(files);
  expectVerdict(user, cappedReport(user), expected);
});
