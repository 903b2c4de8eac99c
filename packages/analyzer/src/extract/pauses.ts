import { type Behavior, type Condition, type Graph, type GraphNode, handOvers } from "@contract-check/core";
import { lastName, type Node, ofKind, ungrouped } from "../ir/nodes.ts";
import { contains, locateCall, locateHead, type Place } from "../ir/places.ts";
import { ancestorsOf, walk } from "../ir/walk.ts";
import type { Builder } from "../langgraph/builder.ts";
import type { NodeRun } from "../langgraph/node-run.ts";
import { PARENT, PAUSE } from "../langgraph/signals.ts";
import { common, toConditions } from "../values/guards.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { raiseSignal, type Signal } from "../values/signals.ts";
import { keysBehind, keyTested } from "../values/subjects.ts";
import { textOf, UNDEFINED } from "../values/values.ts";
import { unitOf } from "./entrance.ts";

/** A subgraph pauses, and hands over to its parent, by throwing through the node that runs it. */
export function raiseSignalsOf(m: Machine, child: Graph, at: Place): void {
  const pauses = child.nodes.some((node) => node.interrupts && !node.swallowed?.length);
  if (pauses) raiseSignal(m, PAUSE, at, "graph");
  if (handOvers(child).length > 0) raiseSignal(m, PARENT, at, "graph");
}

/** A name that cannot be read may be any node's. */
export function markStaticPauses({ m, option }: Builder, nodes: GraphNode[]): void {
  const [before, after] = [option("pauseBefore"), option("pauseAfter")].map((given) =>
    elementsOf(m, given ?? UNDEFINED).map(({ value }) => textOf(value)),
  );
  for (const node of nodes) {
    const isNamed = (name: string | undefined): boolean => name === undefined || name === node.name;
    if ([...before!, ...after!].some(isNamed)) node.pausesWhen = undefined;
    node.interrupts ||= before!.some(isNamed);
    if (!node.interrupts && after!.some(isNamed)) node.interrupts = node.stopsAfter = true;
  }
}

/** A loop that retries keeps the error in a variable, and throws that when it gives up. */
function isThrownLater(handler: Place): boolean {
  const kept = new Set<string | undefined>();
  walk(handler as Node, (node) => void (node.kind === "assign" && kept.add(lastName(node.target))));
  kept.delete(undefined);
  let isThrown = false;
  walk(unitOf(handler), (node) => {
    const thrown = ungrouped(ofKind(node, "throw")?.value);
    isThrown ||= thrown !== undefined && kept.has(lastName(ofKind(thrown, "operation")?.first ?? thrown));
  });
  return isThrown;
}

function isSwallowed(m: Machine, signal: Signal): boolean {
  const { swallowedBy, sites } = signal;
  if (!swallowedBy || isThrownLater(swallowedBy)) return false;
  const body = ofKind(ancestorsOf(swallowedBy)[0], "try")?.body;
  const call = ofKind(body && sites.find((site) => contains(body, site)), "call");
  return !(call && m.semantics.tracing?.comesLater?.(signal, call));
}

function pauseConditions({ signals, state }: NodeRun): Condition[] | undefined {
  const paths = signals.filter(({ name }) => name === PAUSE).map(({ when }) => when);
  const root = state?.kind === "object" ? state.source?.root : undefined;
  if (!root || paths.length === 0) return undefined;
  return toConditions(common(paths)).map((condition) => ({
    ...condition,
    tests: keyTested(condition.subject, root.subject, keysBehind(condition.subject, root.subject, root.keys)),
  }));
}

export function pausesIn(m: Machine, run: NodeRun): Pick<Behavior, "pauses" | "pausesWhen" | "swallowed"> {
  const own = run.signals.filter(({ name, source }) => name === PAUSE && source === "code");
  const swallowed = run.signals
    .filter((signal) => isSwallowed(m, signal))
    .map(({ name, at, source, swallowedBy }) => ({
      signal: source === "tool" ? source : name === PAUSE ? ("pause" as const) : ("parent" as const),
      location: locateCall(at),
      handler: swallowedBy!.kind === "call" ? locateCall(swallowedBy!) : locateHead(swallowedBy!),
    }));
  return { pauses: own.map(({ at }) => locateCall(at)), pausesWhen: pauseConditions(run), swallowed };
}
