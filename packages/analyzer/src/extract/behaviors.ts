import {
  type Behavior,
  handOvers,
  type Mutation,
  type Outcome,
  placeKey,
  type Read,
  readsThrough,
  type StateKey,
} from "@contract-check/core";
import { resultsOf } from "../evaluator/functions.ts";
import { locateCall, locateHead, type Place } from "../ir/places.ts";
import { type NodeCall, ROOT_KEY, type RouterCall } from "../langgraph/builder.ts";
import { DeclaredNode } from "../langgraph/declared-node.ts";
import { NodeRun } from "../langgraph/node-run.ts";
import { Lambda, runStep } from "../langgraph/runnables.ts";
import { callOf } from "../values/arguments.ts";
import { rootObject, rootValue } from "../values/objects.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { SOME_OBJECT } from "../values/unknowns.ts";
import type { Observer, Option, Root, Value } from "../values/values.ts";
import { type Context, nodeOutcomes, routerOutcomes } from "./outcomes.ts";
import { invokeGraph } from "./subgraph-calls.ts";

export const STATE = SUBJECTS.named("state");

/** The keys that a node or router is given. */
export interface View {
  keys: ReadonlyMap<string, StateKey>;
  complete: boolean;
  known?: Root["known"];
}

/** Collects what code does with its state argument. */
class StateWatch implements Observer {
  private readonly places = new Map<Place, Set<string>>();
  private readonly guarded = new Set<string>();
  /** Keys of other inputs that the same code can take. */
  private readonly foreign = new Set<string>();
  readonly mutations = new Map<string, Mutation>();
  escaped = false;

  constructor(private readonly view: View) {}

  get reads(): Read[] {
    return [...this.places].flatMap(([place, keys]) =>
      [...keys].map((key) => ({ key, location: locateHead(place), guarded: this.guarded.has(key) })),
    );
  }

  // Arrow functions, since a deep copy of the state takes them over one by one.
  read = (key: string, at: Place): void => {
    if (!this.view.keys.has(key) && (this.foreign.has(key) || key in Object.prototype || key === "__interrupt__"))
      return;
    this.places.set(at, (this.places.get(at) ?? new Set<string>()).add(key));
  };

  guard = (key: string, isProbe = false): void => {
    this.guarded.add(key);
    if (isProbe && !this.view.keys.has(key)) this.foreign.add(key);
  };

  escape = (): void => void (this.escaped = true);

  mutate = (key: string, depth: Mutation["depth"], operation: string, at: Place): void => {
    const location = locateHead(at);
    this.mutations.set(`${placeKey(location)} ${key}`, { key, location, depth, operation });
  };
}

/** The function inside wrappers that do nothing else, so that its returns keep their places. */
function innermost(context: Context, action: Value): Value {
  const value = context.m.force(action);
  return (value instanceof Lambda || value instanceof DeclaredNode) && value.action
    ? innermost(context, value.action)
    : value;
}

/** A value that the node has changed in place is no longer what it was given. */
function markChanged(outcomes: Outcome[], mutations: Mutation[]): void {
  const changed = new Set(mutations.filter(({ depth }) => depth === "nested").map(({ key }) => key));
  if (changed.size === 0) return;
  for (const carried of outcomes.flatMap(({ writes }) =>
    writes.flatMap(({ values }) => values.flatMap(({ carries }) => carries)),
  )) {
    if (carried.how === "same" && !carried.call && changed.has(carried.key)) carried.how = "extended";
  }
}

/** Calls a node or a router with a symbolic state. */
export function behaviorOf(context: Context, wired: NodeCall | RouterCall, view: View): Behavior {
  const { m, gaps, actor } = context;
  const at = wired.actionAt ?? wired.at;
  const watch = new StateWatch(view);
  const root: Root = { subject: STATE, ...view, observer: watch };
  const run = new NodeRun(invokeGraph);
  return m.inRun(run, wired.path, () => {
    run.state = view.keys.has(ROOT_KEY) ? rootValue(root, ROOT_KEY) : rootObject(m, root);
    const call = callOf(m, at, [run.state, m.unknown(at, SOME_OBJECT)]);
    const action = innermost(context, wired.action);
    const results: Option[] = m.under([], () =>
      action.kind === "function" ? resultsOf(action, call) : [{ value: runStep(action, call), when: [] }],
    );
    const outcomes = (wired.kind === "node" ? nodeOutcomes : routerOutcomes)(context, results, at);
    if (m.fuel <= 0) gaps.add("limit", `${actor} is too large to follow to its end`, locateCall(wired.at));
    const mutations = [...watch.mutations.values()];
    markChanged(outcomes, mutations);
    return {
      outcomes: [...outcomes, ...run.calls.flatMap(({ graph }) => handOvers(graph))],
      reads: [...watch.reads, ...run.calls.flatMap(readsThrough)],
      readsUnknown: watch.escaped,
      mutations,
      calls: run.calls,
      modelInputs: run.modelInputs.map(({ key, at: place }) => ({ key, location: locateCall(place) })),
      interrupts: run.interrupts || run.calls.some(({ graph }) => graph.nodes.some((node) => node.interrupts)),
    };
  });
}
