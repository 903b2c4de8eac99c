import { type Behavior, handOvers, type Mutation, type Outcome, readsThrough, ROOT_KEY } from "@contract-check/core";
import { resultsOf } from "../evaluator/functions.ts";
import { locateCall } from "../ir/places.ts";
import type { NodeCall, RouterCall } from "../langgraph/builder.ts";
import { DeclaredNode } from "../langgraph/declared-node.ts";
import { NodeRun } from "../langgraph/node-run.ts";
import { Lambda, runStep } from "../langgraph/runnables.ts";
import { callOf } from "../values/arguments.ts";
import { rootObject, rootValue } from "../values/objects.ts";
import { keysAmong, keysBehind, keyTested } from "../values/subjects.ts";
import { SOME_OBJECT } from "../values/unknowns.ts";
import type { Option, Root, Value } from "../values/values.ts";
import { type Context, nodeOutcomes, routerOutcomes } from "./outcomes.ts";
import { pausesIn } from "./pauses.ts";
import { readOnce } from "./repeated.ts";
import { STATE, StateWatch, type View } from "./state-watch.ts";
import { invokeGraph } from "./subgraph-calls.ts";
import type { NodeReading } from "./surroundings.ts";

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

function markDecidingKeys(outcomes: Outcome[], { keys }: View): void {
  for (const { when, routes } of outcomes)
    for (const condition of [...when, ...routes.flatMap((route) => route.when)]) {
      condition.keys = keysBehind(condition.subject, STATE, keys);
      if (!condition.keys) condition.involves = keysAmong(condition.subject, STATE, keys);
      condition.tests = keyTested(condition.subject, STATE, condition.keys);
    }
}

type Wired = Omit<NodeCall, "name"> | RouterCall;
type OutcomeReader = (context: Context, results: Option[]) => Outcome[];

export function behaviorOf(context: Context, wired: Wired, view: View, outcomesOf?: OutcomeReader): Behavior {
  const read = (keys = view.keys, declared = context.declared): NodeReading =>
    readingOf({ ...context, declared }, wired, { ...view, keys }, outcomesOf);
  const { behavior, modelFiles } = wired.kind === "node" ? readOnce(context, wired, view, read) : read();
  for (const file of modelFiles) context.modelFiles.add(file);
  return behavior;
}

/** Calls a node or a router with a symbolic state. */
function readingOf(context: Context, wired: Wired, view: View, outcomesOf?: OutcomeReader): NodeReading {
  const { m, gaps, actor, parts } = context;
  const reported = gaps.reports.length;

  let ranParts = false;
  const at = wired.actionAt ?? wired.at;
  const watch = new StateWatch(m, view);
  const root: Root = { subject: STATE, ...view, observer: watch };
  const run = new NodeRun(invokeGraph);
  run.runParts = parts && ((...given) => ((ranParts = true), parts.read(...given)));
  return m.inRun(run, wired.path, () => {
    run.state = view.keys.has(ROOT_KEY)
      ? rootValue(root, ROOT_KEY)
      : { ...rootObject(m, root), instanceOf: view.instanceOf };
    const plain = callOf(m, at, [run.state, m.unknown(at, SOME_OBJECT)]);
    const call = wired.callWith?.(plain) ?? plain;
    const action = innermost(context, wired.action);
    const results: Option[] = m.under(
      [],
      () =>
        wired.run?.(action, call) ??
        (action.kind === "function" ? resultsOf(action, call) : [{ value: runStep(action, call), when: [] }]),
    );
    const outcomes =
      outcomesOf?.(context, results) ?? (wired.kind === "node" ? nodeOutcomes : routerOutcomes)(context, results, at);

    if (m.fuel <= 0) gaps.add("limit", `${actor} is too large to follow to its end`, locateCall(wired.at));
    else if (run.cutShort)
      gaps.add(
        run.cutShort.cause,
        `${actor} is not followed into this call: ${run.cutShort.reason}`,
        run.cutShort.location,
      );
    const mutations = watch.mutationsIn(run);
    markDecidingKeys(outcomes, view);
    markChanged(outcomes, mutations);
    const behavior: Behavior = {
      outcomes: [...outcomes, ...run.calls.flatMap(({ graph }) => handOvers(graph))],
      reads: [...watch.reads, ...run.calls.flatMap(readsThrough)],
      uses: watch.uses,
      readsUnknown: watch.escaped,
      mutations,
      calls: run.calls,
      modelInputs: run.modelInputs.map(({ key, at: place }) => ({ key, location: locateCall(place) })),
      ...pausesIn(m, run),
      interrupts: run.interrupts || run.calls.some(({ graph }) => graph.nodes.some((node) => node.interrupts)),
    };

    return {
      behavior,
      modelFiles: [...run.modelFiles, (action.kind === "function" ? action.node : at).file],
      gaps: gaps.reports.slice(reported),
      standsAlone: !ranParts && !context.commands?.length,
    };
  });
}
