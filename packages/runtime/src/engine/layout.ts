import { END, START, type Wiring } from "@contract-check/core";
import type {
  GraphDefinition,
  KeyDefinition,
  NodeDefinition,
  RouterDefinition,
  SchemaDefinition,
} from "./definition.ts";
import { RunError } from "./run-error.ts";

/** A definition that has been checked, with its shorthands spelt out. */
export interface Layout {
  /** The keys of all its schemas: a node may write any of them. */
  keys: Map<string, KeyDefinition>;
  input: Set<string>;
  output: string[];
  nodes: Map<string, { run: NodeDefinition["run"]; view: string[] }>;
  routers: Map<string, RouterDefinition>;
  wiring: Wiring;
}

export function layOut(graph: GraphDefinition): Layout {
  if (!graph?.state || !graph.nodes) refuse('A graph needs "state" and "nodes".');
  const keys = new Map<string, KeyDefinition>();
  const state = declare(keys, graph.state);
  const input = new Set(graph.input ? declare(keys, graph.input) : state);
  const output = graph.output ? declare(keys, graph.output) : state;

  const nodes: Layout["nodes"] = new Map();
  const deferred = new Set<string>();
  for (const [name, given] of Object.entries(graph.nodes)) {
    if (name === START || name === END || keys.has(name)) refuse(`The name "${name}" is taken and cannot name a node.`);
    const node = (given?.["run" as keyof typeof given] ? given : { run: given }) as NodeDefinition;
    if (typeof node.run !== "function" && !node.run?.nodes) refuse(`Node "${name}" is neither a function nor a graph.`);
    nodes.set(name, { run: node.run, view: node.input ? declare(keys, node.input) : state });
    if (node.defer) deferred.add(name);
  }

  const edges = (graph.edges ?? []).map(([from, target]) => ({ sources: [...new Set([from].flat())], target }));
  const routers: Layout["routers"] = new Map();
  for (const [source, router] of Object.entries(graph.routers ?? {})) {
    routers.set(source, typeof router === "function" ? { route: router } : router);
  }

  const sources = [...edges.flatMap((edge) => edge.sources), ...routers.keys()];
  const mapped = [...routers.values()].flatMap((router) => Object.values(router.pathMap ?? {}));
  for (const name of sources) {
    if (name !== START && !nodes.has(name)) refuse(`An edge starts at "${name}", which is not a node.`);
  }
  for (const name of [...edges.map((edge) => edge.target), ...mapped]) {
    if (name !== END && !nodes.has(name)) refuse(`An edge ends at "${name}", which is not a node.`);
  }
  if (!sources.includes(START)) refuse("No edge or router leaves START.");
  return { keys, input, output, nodes, routers, wiring: { edges, nodes: new Set(nodes.keys()), deferred } };
}

/** The first declaration of a key holds. A later one may leave its reducer out, but not bring another. */
function declare(keys: Layout["keys"], schema: SchemaDefinition): string[] {
  const entries: [string, KeyDefinition][] = Array.isArray(schema)
    ? schema.map((name: string) => [name, {}])
    : Object.entries(schema as Record<string, KeyDefinition>);
  for (const [name, key] of entries) {
    const earlier = keys.get(name);
    if (!earlier) keys.set(name, key ?? {});
    else if (key?.reducer && key.reducer !== earlier.reducer) refuse(`Two schemas give "${name}" different reducers.`);
  }
  return entries.map(([name]) => name);
}

function refuse(message: string): never {
  throw new RunError("invalid-graph", message);
}
