/** What the model must show before a schema is edited, in any language. */

import {
  allKeys,
  type Finding,
  type Graph,
  inputOf,
  isUnderstood,
  keysOf,
  outputOf,
  schemasOf,
  soundsSecret,
  type StateKey,
  type ValueFacts,
} from "@contract-check/core";
import type { Codebase, RemedyOf } from "./suggestion.ts";
import { callsOf, contractOf, graphsWithStateAt, isSamePlace, keysDeclaredAt, runsBeside, usesOf } from "./uses.ts";

/** Writes that are dropped today would throw once they reach one key in one step. */
function wouldCollide(graph: Graph, key: string): boolean {
  const subgraphs = graph.nodes.filter(({ calls }) =>
    calls.some((call) => call.mounted && keysOf(outputOf(call.graph)).has(key)),
  );
  const writers = [...usesOf(graph, key).map(({ node }) => node), ...subgraphs];
  return writers.some((writer) => runsBeside(graph, writer, writers));
}

function isUnfitToStore({ live, textFields = [] }: ValueFacts): boolean {
  const names = textFields.flatMap(({ path, variable }) => [path.at(-1) ?? "", variable ?? ""]);
  return live !== undefined || names.some(soundsSecret);
}

/** What is dropped today would go into checkpoints. LangGraph also refuses a key that is named like a node. */
export function canAddKey({ schema, key, like }: RemedyOf<"add-key">, codebase: Codebase): boolean {
  if (soundsSecret(key) || like?.type.live || like?.lifetime === "untracked") return false;
  return graphsWithStateAt(schema.location, codebase).every(
    (graph) =>
      !graph.nodes.some(({ name }) => name === key) &&
      !usesOf(graph, key).some(({ write }) => write.values.some(isUnfitToStore)) &&
      !wouldCollide(graph, key),
  );
}

/** Whether a graph has a write that counts on replacing the list, or a second reducer for it. */
function needsReplacing(graph: Graph, key: StateKey): boolean {
  const declarations = schemasOf(graph).flatMap((schema) => keysOf(schema).get(key.name) ?? []);
  if (!isSamePlace(declarations[0]!.location, key.location) || !graph.nodes.every(isUnderstood)) return true;
  if (declarations.some(({ location, reducer }) => reducer && !isSamePlace(location, key.location))) return true;
  const uses = usesOf(graph, key.name);
  const adders = uses.filter(({ write }) => write.values.some(({ form }) => form === "other")).map(({ node }) => node);
  return uses.some(({ node, write }) =>
    write.values.some(
      ({ form, carries }) =>
        (form !== "other" && !(form === "empty-list" && adders.includes(node))) ||
        carries.some(({ key: name, call }) => name === key.name && (!call || keysOf(inputOf(call.graph)).has(name))),
    ),
  );
}

export function canAppend(key: StateKey, codebase: Codebase): boolean {
  if (key.lifetime !== "stored" || key.droppedReducer) return false;
  return !keysDeclaredAt(key.location, codebase).some((declared) => needsReplacing(declared.graph, declared.key));
}

/** False where a place that runs the subgraph needs a key that would no longer come out. */
export function canLimitOutput(
  { graph, keys }: RemedyOf<"add-output-schema">,
  codebase: Codebase,
  finding: Finding,
): boolean {
  if (graph.output || keys.length === 0 || !graph.nodes.every(isUnderstood)) return false;
  if (!keys.every((key) => keysOf(graph.state).has(key))) return false;
  const meantToGo = finding.rule === "message-leak" ? finding.keys : [];
  const withheld = [...allKeys(graph).keys()].filter(
    (key) => contractOf(graph).writers(key).length > 0 && !keys.includes(key) && !meantToGo.includes(key),
  );
  return callsOf(codebase, graph.id).every(
    ({ parent, call }) => call.mounted && !withheld.some((key) => allKeys(parent).has(key)),
  );
}
