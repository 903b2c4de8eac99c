import { isTestOf } from "./names.ts";
import { END } from "./model.ts";
import type { Behavior, EmptyValue, Graph, GraphNode, Location, Outcome, Router, ValueFacts, Write } from "./model.ts";

/** The target of the unmapped route that stands for a router's `undefined` or `None`. */
export const NO_ROUTE = "__nothing__";

/** Every key that it can write is known. */
export function isUnderstood(node: Behavior): boolean {
  return node.outcomes.every((outcome) => outcome.writesComplete);
}

export function behaviorsOf(graph: Graph): (GraphNode | Router)[] {
  return [...graph.nodes, ...graph.routers];
}

export function isNode(behavior: GraphNode | Router): behavior is GraphNode {
  return "name" in behavior;
}

/** What crosses between a supervisor or a swarm and its members does so by design. */
export function isTeam({ kind }: Graph): boolean {
  return kind === "supervisor" || kind === "swarm";
}

export function emptyOutcome(location: Location): Outcome {
  return { location, when: [], inCatch: false, writes: [], routes: [], writesComplete: true, routesComplete: true };
}

export function behaviorWith(outcomes: Outcome[]): Behavior {
  return { outcomes, reads: [], readsUnknown: false, mutations: [], calls: [], modelInputs: [] };
}

/** `Command.PARENT` ends the graph's run and hands over to its parent. */
export function leavesGraph(outcome: Outcome): boolean {
  return (
    outcome.toParent === true ||
    outcome.writes.some((write) => write.toParent) ||
    outcome.routes.some((route) => route.toParent)
  );
}

/** It clears a key or gives it a starting value. */
export function isBlank(value: ValueFacts): boolean {
  if (value.form === "constant") return !value.constant;
  return value.form === "empty-list" || value.form === "null" || value.form === "undefined";
}

export function emptyValueOf({ form, constant, carries, properties }: ValueFacts): EmptyValue | undefined {
  if (form === "constant") return constant === false ? "false" : undefined;
  if (form !== "other") return form === "overwrite" ? undefined : form;
  return properties?.complete && properties.names.length + carries.length === 0 ? "empty-object" : undefined;
}

/** The value is the key's own, sent back as it came. */
export function isUnchanged(value: ValueFacts, key: string): boolean {
  const [carried, ...others] = value.carries;
  return carried?.key === key && carried.how === "same" && !carried.call && others.length === 0;
}

export function writesOnlyBlanks(write: Write): boolean {
  return write.values.every(isBlank);
}

/** Results and `Send`s that lead nowhere. A guess from a path map or a type is never one. */
export function unknownRoutes(graph: Graph, behavior: Behavior): Outcome["routes"] {
  const routes = behavior.outcomes.flatMap((outcome) => outcome.routes);
  return routes.filter(({ target, unmapped, assumed, toParent }) => {
    if (assumed || toParent) return false;
    return (
      unmapped ||
      (target !== END && graph.wiringComplete && !graph.nodes.some((node) => node.name === target && !node.part))
    );
  });
}

/** A test's graph declares only the keys that the test needs, whatever else the code under test uses. */
export function isHarnessFor(graph: Graph, code: Location): boolean {
  return isTestOf(graph.location.file, code.file);
}

export function placeKey({ file, line, column }: Location): string {
  return `${file}:${line}:${column}`;
}
