import { behaviorsOf, behaviorWith, emptyOutcome, isUnderstood, leavesGraph } from "./behavior.ts";
import { unique } from "./collections.ts";
import type { Behavior, Graph, Location, Outcome, Read, Schema, SubgraphCall, Write } from "./model.ts";
import { inputOf, keysOf, outputOf } from "./schemas.ts";
import { stepsOf } from "./steps/steps.ts";
import { cross } from "./wall.ts";

/** The keys of its input that a graph looks at, and whether it may look at others. */
export function inputsRead(graph: Graph): { keys: string[]; unknown: boolean } {
  const behaviors = behaviorsOf(graph);
  const read = unique(behaviors.flatMap(({ reads }) => reads.map(({ key }) => key)));
  const input = inputOf(graph);
  const unknown = behaviors.some((behavior) => behavior.readsUnknown) || !graph.wiringComplete;
  const keys = cross(unknown ? keysOf(input).keys() : read, keysOf(input)).accepted;
  return { keys, unknown: unknown && !input.complete };
}

/** The keys of its caller's state that a subgraph looks at. */
export function readsThrough({ graph, input, location }: SubgraphCall): Read[] {
  const passed = new Set(input.entries.filter(({ via }) => via === "whole-state").map(({ key }) => key));
  return cross(inputsRead(graph).keys, passed).accepted.map((key) => ({
    key,
    location,
    guarded: true,
    bySubgraph: true,
  }));
}

/** What the parent sees when the child leaves through `Command.PARENT`. */
export function handOvers(child: Graph): Outcome[] {
  const outcomes = child.nodes.flatMap((node) => node.outcomes).filter(leavesGraph);
  return outcomes.map((outcome) => ({
    ...outcome,
    when: [],
    toParent: false,
    writes: outcome.writes.filter((write) => write.toParent).map((write) => ({ ...write, toParent: false })),
    routes: outcome.routes.filter((route) => route.toParent).map((route) => ({ ...route, toParent: false })),
  }));
}

/** Whether every run leaves through `Command.PARENT`, so that there is never a result. */
export function alwaysHandsOver(child: Graph): boolean {
  return handOvers(child).length > 0 && stepsOf(child).closed && !stepsOf(child).canEnd();
}

function carriedWrite(key: string, location: Location, call?: SubgraphCall): Write {
  const values: Write["values"] = [{ form: "other", carries: [{ key, how: "same", call }], newItems: 0 }];
  return { key, location, via: call ? "subgraph" : "whole-state", values, when: [] };
}

/** What a compiled graph does when it is added as a node. */
export function mountBehavior(child: Graph, parentView: Schema, location: Location, shares: string[] = []): Behavior {
  const entries = parentView.keys.map(({ name }) => carriedWrite(name, location));
  const call: SubgraphCall = {
    graph: child,
    location,
    mounted: true,
    input: { entries, complete: parentView.complete },
    shares,
  };
  const output = outputOf(child);
  const outcomes = handOvers(child);
  if (!alwaysHandsOver(child)) {
    outcomes.unshift({
      ...emptyOutcome(location),
      writes: output.keys.map(({ name }) => carriedWrite(name, location, call)),
      writesComplete: output.complete,
      routesComplete: child.nodes.every(isUnderstood),
    });
  }
  return {
    ...behaviorWith(outcomes),
    reads: readsThrough(call),
    readsUnknown: inputsRead(child).unknown,
    calls: [call],
    interrupts: child.nodes.some((node) => node.interrupts),
  };
}
