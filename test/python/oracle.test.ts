import { join } from "node:path";
import { expect } from "vitest";
import { filesIn } from "../files.ts";
import { askPython, pythonTest } from "../python.ts";
import { FOLDER } from "./programs.ts";

const PROGRAMS = filesIn(FOLDER, ["cases/*/{bad,good}.*", "graphs/*.py"]);

let observed;
function observe(file) {
  observed ??= askPython(
    join(import.meta.dirname, "observe.py"),
    PROGRAMS.map((one) => join(FOLDER, one)),
  );
  return observed[PROGRAMS.indexOf(file)];
}

pythonTest.each(PROGRAMS)("%s behaves on LangGraph as its header says", (file) => {
  expect(observe(file).surprises).toEqual([]);
});
