import { createHash } from "node:crypto";
import { behaviorsOf, type Graph, placeKey, remember, START } from "@contract-check/core";
import { nameAround } from "../ir/names.ts";
import { contains, locateHead } from "../ir/places.ts";
import { ancestorsOf } from "../ir/walk.ts";
import type { Builder } from "../langgraph/builder.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { textOf } from "../values/values.ts";
import { checkpointerOf, storageOf } from "./checkpointers.ts";
import { Gaps } from "./gaps.ts";
import { publicNameOf } from "./public-name.ts";
import { markStaticPauses } from "./pauses.ts";
import { SchemaReader } from "./schemas.ts";
import { surroundingsOf } from "./surroundings.ts";
import { WiringReader } from "./wiring.ts";

/** The place where a graph is made, and all that can differ between two graphs made there. */
function identify(graph: Omit<Graph, "id">): string {
  const behaviors = behaviorsOf(graph as Graph).map(({ location, outcomes, calls }) => [
    placeKey(location),
    outcomes.map(({ location: place, writes, routes }) => [
      placeKey(place),
      writes.map(({ key, values }) => [key, values.map(({ form, messageKinds }) => [form, messageKinds])]),
      routes.map(({ target }) => target),
    ]),
    calls.map((call) => call.graph.id),
  ]);
  const schemas = [graph.state, graph.input, graph.output].map((schema) =>
    schema?.keys.map(({ name, reducer }) => [name, reducer?.kind]),
  );
  const wiring = [graph.nodes.map(({ name }) => name), graph.edges.map(({ sources, target }) => [sources, target])];
  return `${placeKey(graph.location)}#${createHash("sha1")
    .update(JSON.stringify([schemas, wiring, behaviors]))
    .digest("hex")}`;
}

function build(builder: Builder): Graph {
  const { m, at } = builder;
  const gaps = new Gaps();
  const checkpointer = checkpointerOf(builder);
  const reader = new SchemaReader(builder, gaps, checkpointer === "present" || checkpointer === "possible");
  const schemas = reader.ofGraph();
  const { nodes, edges, routers, complete } = new WiringReader(builder, schemas, reader, gaps);

  markStaticPauses(builder, nodes);
  // LangGraph would refuse such a graph, so more likely some of its wiring was not seen.
  const lacksStart = ![...edges.flatMap(({ sources }) => sources), ...routers.map(({ source }) => source)].includes(
    START,
  );
  // Nothing can have been added to a builder that is compiled on the spot.
  const isBare =
    builder.wiring.length === 0 && builder.compilations.some((compilation) => contains(compilation.at, at));
  const lacking = isBare ? undefined : nodes.length === 0 ? "nodes" : lacksStart ? "an edge from START" : undefined;
  if (lacking && complete)
    gaps.add("not-found", `no code was found that adds ${lacking} to this graph`, locateHead(at));
  const graph = {
    name: textOf(builder.option("name")) ?? nameAround(at),
    publicName: publicNameOf(builder),
    location: locateHead(at),
    kind: builder.graphKind,
    dialect: m.semantics.dialect,
    ...schemas,
    nodes,
    edges,
    routers,
    wiringComplete: complete && !lacking,
    checkpointer,
    embeds: builder.embedded.size > 0 ? [...builder.embedded].map(locateHead) : undefined,
    ...storageOf(builder),
    gaps: gaps.all,
  };
  return { ...graph, id: identify(graph) };
}

const graphs = new WeakMap<Builder, { calls: number; graph: Graph }>();
const underWay = new WeakMap<Machine, Builder[]>();

/** Whether a graph is being built further up, or one that was made in the same place by a node as it ran. */
function containsItself(builder: Builder, outer: Builder[]): boolean {
  const alike = outer.filter(({ at }) => at === builder.at);
  return alike.includes(builder) || alike.length >= (builder.isMadeByNode ? 1 : LIMITS.nestedGraphs);
}

/** The model of what a builder holds now. It is `undefined` from inside the graph itself. */
export function graphOf(builder: Builder): Graph | undefined {
  const { m, at, wiring, compilations, path } = builder;
  const calls = wiring.length + compilations.length + builder.assigned.size;
  const known = graphs.get(builder);
  if (known?.calls === calls) return known.graph;
  const outer = remember(underWay, m, () => []);
  if (m.depth > LIMITS.depth || containsItself(builder, outer)) return undefined;

  outer.push(builder);
  const make = (): Graph => m.within({ path, run: undefined }, () => build(builder));
  // A builder at the top of a module is one object, whichever file asks for it.
  const isFixed = !ancestorsOf(at).some(
    ({ kind }) => kind === "function" || kind === "class" || kind === "each" || kind === "repeat",
  );
  const places = [builder, ...wiring, ...compilations].map((call) => call.at.end);
  const graph = isFixed
    ? surroundingsOf(m).shared(`${at.file.path} ${places.join()} ${builder.assigned.size}`, make)
    : make();
  outer.pop();
  graphs.set(builder, { calls, graph });
  return graph;
}
