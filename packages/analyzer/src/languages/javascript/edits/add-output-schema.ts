import { allKeys, type Graph, isUnderstood, keysOf } from "@contract-check/core";
import { type Syntax, ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import { nodesAt, propertyNamed, valueOf } from "./code.ts";
import { addItem, type Edit, memberAccess, propertyName, surround } from "./edits.ts";
import { useExport } from "./imports.ts";
import type { Suggest } from "./suggest.ts";
import { contractOf, graphsOf } from "./uses.ts";

/** The state's own fields are used again: LangGraph refuses one key with two reducer functions. */
function outputFor(
  graph: Graph,
  state: Syntax.Expression,
  keys: string[],
): { text: string; edits: Edit[] } | undefined {
  const name = state.getText();
  const fields = (value: (key: string) => string): string =>
    `{ ${keys.map((key) => `${propertyName(key)}: ${value(key)}`).join(", ")} }`;
  const { style } = graph.state;
  if (style === "zod") return { text: `${name}.pick(${fields(() => "true")})`, edits: [] };
  if (style !== "annotation" && style !== "state-schema") return undefined;
  const maker = useExport(state, style === "annotation" ? "Annotation" : "StateSchema");
  if (!maker) return undefined;
  const text =
    style === "annotation"
      ? `${maker.name}.Root(${fields((key) => `${name}.spec${memberAccess(key)}`)})`
      : `new ${maker.name}(${fields((key) => `${name}.fields${memberAccess(key)}`)})`;
  return { text, edits: maker.edits };
}

/** Whether a place where the subgraph runs needs a key that would no longer come out. `faulty` keys are meant to go. */
function isNeededElsewhere(child: Graph, keys: string[], faulty: string[], project: Project): boolean {
  const written = [...allKeys(child).keys()].filter((key) => contractOf(child).writers(key).length > 0);
  const withheld = written.filter((key) => !keys.includes(key));
  const isTaken = (parent: Graph): boolean => withheld.some((key) => allKeys(parent).has(key) && !faulty.includes(key));
  return graphsOf(project).some((parent) =>
    parent.nodes.some(({ calls }) =>
      calls.some((call) => call.graph.id === child.id && (!call.mounted || isTaken(parent))),
    ),
  );
}

export const addOutputSchema: Suggest<"add-output-schema"> = ({ graph, keys }, project, finding) => {
  const [first, second] = nodesAt(graph.location, project).find(ts.isNewExpression)?.arguments ?? [];
  if (!first || graph.output || keys.length === 0 || !graph.nodes.every(isUnderstood)) return undefined;
  if (!keys.every((key) => keysOf(graph.state).has(key))) return undefined;
  if (isNeededElsewhere(graph, keys, finding.rule === "message-leak" ? finding.keys : [], project)) return undefined;

  const options = [first, second].find((one) => one && ts.isObjectLiteralExpression(one)) as
    Syntax.ObjectLiteralExpression | undefined;
  const state = options === first ? valueOf(propertyNamed(options, "state", "stateSchema")) : first;
  // The state is named a second time, so it has to be a name. A named second argument may be options or a context.
  if (!state || !ts.isIdentifier(state) || (second && !options)) return undefined;
  const output = outputFor(graph, state, keys);
  if (!output) return undefined;
  // Releases before 1.0 ignore an `output` in the second argument, and know an Annotation only as `stateSchema`.
  const label = graph.state.style === "annotation" ? "stateSchema" : "state";
  const edits = options
    ? addItem(options, options.properties, `output: ${output.text}`)
    : surround(first, `{ ${label}: `, `, output: ${output.text} }`);
  const names = keys.map((key) => JSON.stringify(key)).join(", ");
  return { title: `Give the subgraph an output schema with only ${names}`, edits: [...output.edits, ...edits] };
};
