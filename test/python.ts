import { execFileSync } from "node:child_process";
import { outputOf, testWith } from "./outside-programs.ts";

const PYTHON = process.env.LANGGRAPH_PYTHON ?? "python3";

const HAS_LANGGRAPH = "from importlib.util import find_spec as find; assert find('langgraph') and find('langchain')";

/** The `test` of a file that runs Python. */
export const pythonTest = testWith({
  program: "Python with LangGraph",
  isInstalled: outputOf(PYTHON, "-c", HAS_LANGGRAPH) !== undefined,
  install: "Install langgraph and langchain for some Python, and name that interpreter in LANGGRAPH_PYTHON.",
});

/** Runs a script that reads one JSON value and prints another. Starting LangGraph takes seconds, so give it all at once. */
export function askPython(script, question) {
  const options = { input: JSON.stringify(question), encoding: "utf8", maxBuffer: Infinity };
  return JSON.parse(execFileSync(PYTHON, ["-B", "-X", "utf8", script], options));
}
