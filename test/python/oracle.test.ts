import { join } from "node:path";
import { Project } from "@contract-check/analyzer";
import { Contracts } from "@contract-check/core";
import { expect } from "vitest";
import { closestDifferences } from "../compiled.ts";
import { filesIn } from "../files.ts";
import { askPython, pythonTest } from "../python.ts";
import { FOLDER } from "./programs.ts";

const PROGRAMS = filesIn(FOLDER, ["cases/*/{bad,good}.*", "{graphs,idioms}/*.py"]);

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

let analysis;
pythonTest.each(PROGRAMS)("%s is extracted as LangGraph compiles it", async (file) => {
  analysis ??= new Project(FOLDER).load();
  const graphs = new Contracts((await analysis).graphs).all.map(({ graph }) => graph);
  const own = graphs.filter(({ location }) => location.file === join(FOLDER, file));
  expect(closestDifferences(own, observe(file).compiled)).toEqual([]);
});
