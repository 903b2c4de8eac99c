import type { Graph } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { canLimitOutput } from "../../../remedies/schema-conditions.ts";
import { type Syntax, ts } from "../compiler.ts";
import { nodesAt, propertyNamed, type Suggest, valueOf } from "./code.ts";
import { addItem, memberAccess, propertyName, surround } from "./edits.ts";
import { useExport } from "./imports.ts";
import { traceGraph } from "./trace.ts";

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

export const addOutputSchema: Suggest<"add-output-schema"> = (remedy, codebase, finding) => {
  const { graph, keys } = remedy;
  const made = nodesAt(graph.location, codebase).find(ts.isNewExpression);
  const [first, second] = made?.arguments ?? [];
  if (!made || !first || made.typeArguments || !canLimitOutput(remedy, codebase, finding)) return undefined;
  // Code that runs the subgraph on its own would lose keys of its result.
  const { reach, types } = traceGraph(made, codebase);
  if (reach === "elsewhere" || types.length > 0) return undefined;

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
  return {
    title: `Give the subgraph an output schema, so that it returns only ${names}`,
    edits: [...output.edits, ...edits],
  };
};
