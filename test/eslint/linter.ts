import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { CHECKOUT } from "../workspace.ts";

export const PLUGIN_URL = pathToFileURL(join(CHECKOUT, "dist", "eslint.js")).href;
export const { default: plugin } = await import(PLUGIN_URL);

export function linter(cwd, ...configs) {
  const typeScript = { files: ["**/*.{ts,tsx,mts,cts}"], languageOptions: { parser: tseslint.parser } };
  const overrideConfig = [typeScript, ...(configs.length > 0 ? configs : [plugin.configs.recommended])];
  return new ESLint({ cwd, overrideConfigFile: true, overrideConfig });
}

export const rulesIn = (results) =>
  results.flatMap(({ messages }) => messages.map(({ ruleId, message }) => ruleId?.split("/")[1] ?? message));

const LEVELS = [undefined, "warning", "error"];
const line = (file, at, rule, text) => `${file}:${at.line}:${at.column}-${at.endLine}:${at.endColumn} ${rule} ${text}`;

export const eslintLines = (results, cwd) =>
  results
    .flatMap(({ filePath, messages }) =>
      messages.map((one) =>
        line(
          relative(cwd, filePath).replaceAll("\\", "/"),
          one,
          `${LEVELS[one.severity]} ${one.ruleId?.split("/")[1]}`,
          one.message,
        ),
      ),
    )
    .sort();

export const cliLines = ({ findings }) =>
  findings
    .map(({ location, severity, rule, message, help }) =>
      line(location.file, location, `${severity} ${rule}`, `${message} ${help}`),
    )
    .sort();

/** A graph whose schema, node and wiring are three files. It has no fault. */
export const SPREAD_OUT = {
  "package.json": '{ "type": "module" }',
  "state.js": `import { Annotation } from "@langchain/langgraph";
export const State = Annotation.Root({ items: Annotation(), summary: Annotation() });
`,
  "nodes/research.js": `export function research(state) {
  return { summary: state.items.join() };
}
`,
  "graph.js": `import { START, StateGraph } from "@langchain/langgraph";
import { research } from "./nodes/research.js";
import { State } from "./state.js";
export const graph = new StateGraph(State).addNode("research", research).addEdge(START, "research").compile();
`,
};
export const NODE = "nodes/research.js";
export const MUTATING = SPREAD_OUT[NODE].replace("items.join", "items.sort().join");
