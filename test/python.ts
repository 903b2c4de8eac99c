import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { outputOf, testWith } from "./outside-programs.ts";

const PYTHON = process.env.LANGGRAPH_PYTHON ?? "python3";
const OPTIONS = ["-B", "-X", "utf8"];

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
  return JSON.parse(execFileSync(PYTHON, [...OPTIONS, script], options));
}

/** Starts a script that answers each line of JSON with another, for questions that depend on earlier answers. */
export function startPython(script) {
  const child = spawn(PYTHON, [...OPTIONS, script], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(question) {
      child.stdin.write(`${JSON.stringify(question)}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`${script} stopped at ${JSON.stringify(question)}`);
      return JSON.parse(value);
    },
    stop: () => void child.stdin.end(),
  };
}
