import { mapElements } from "../collections/iterating.ts";
import { callMethod, callValue } from "../evaluator/calls.ts";
import { callUnknown } from "../evaluator/unknown-calls.ts";
import { argument, callOf } from "../values/arguments.ts";
import { valueIn } from "../values/cells.ts";
import { negate } from "../values/guards.ts";
import { elementsOf } from "../values/lists.ts";
import { objectOf, propertiesOf } from "../values/objects.ts";
import { choose } from "../values/splits.ts";
import { makerOf } from "../values/unknowns.ts";
import { type Call, Host, HostFunction, UNDEFINED, type Value } from "../values/values.ts";
import { nodeRunOf } from "./node-run.ts";

export abstract class Runnable extends Host {
  abstract invoke(call: Call): Value;

  batch(call: Call): Value {
    const invoke = new HostFunction(({ m, at, args }) => this.invoke(callOf(m, at, args.slice(0, 1))));
    return call.m.list(mapElements(argument(call, 0), call, invoke));
  }

  stream(call: Call): Value | undefined {
    return call.m.listOf([this.invoke(call)]);
  }
}

export class Lambda extends Runnable {
  constructor(
    readonly invoke: (call: Call) => Value,
    override readonly madeOf?: unknown[],
    /** The function inside, where that is all there is to it. */
    readonly action?: Value,
  ) {
    super();
  }
}

/** Runs anything that LangChain accepts in the place of a runnable. */
export function runStep(step: Value, call: Call): Value {
  const { m } = call;
  return m.each(m.force(step), (one) => {
    if (one instanceof Runnable) return one.invoke(call);
    if (one.kind !== "object")
      return one.kind === "unknown" && makerOf(one) ? callMethod(one, "invoke", call) : callValue(one, call);
    if (one.instanceOf || one.cells.has("invoke")) return callMethod(one, "invoke", call);
    const branches = propertiesOf(m, one).map(([key, options]): [string, Value] => [
      key,
      runStep(valueIn(m, options), call),
    ]);
    return objectOf(m, branches, one.at);
  });
}

export function sequence(steps: Value[]): Lambda {
  const run = ({ m, at, args: [input = UNDEFINED, ...rest] }: Call): Value =>
    steps.reduce((value, step) => runStep(step, callOf(m, at, [value, ...rest])), input);
  return new Lambda(run, ["sequence", steps]);
}

/** A model is handed its input, and may read all of it. */
export function askModel(call: Call, model?: Value): Value {
  const { m, at } = call;
  const input = call.args[0] ?? UNDEFINED;
  for (const { value, many, cut } of input.kind === "object"
    ? []
    : elementsOf(m, input.kind === "unknown" && input.pending ? UNDEFINED : input)) {
    const origin = value.kind === "unknown" && many && !cut ? value.origin : undefined;
    if (origin?.depth === "item" && !origin.root.call) nodeRunOf(m)?.modelInputs.push({ key: origin.key, at });
  }
  nodeRunOf(m)?.noteModel(model);
  return callUnknown(call, model);
}

export function lambdaOf(action: Value | undefined): Lambda | undefined {
  return action && new Lambda((call) => runStep(action, call), ["lambda", action], action);
}

/** Runs a step, and the others where it fails. */
export function withFallbacks(main: Value, others: Value[]): Lambda {
  return new Lambda((call) => {
    const { m } = call;
    const failed = m.guard("catch");
    return choose(
      m,
      { yes: [negate(failed)], no: others.length > 0 ? [failed] : undefined },
      () => runStep(main, call),
      () => m.each(m.anyOf(others), (other) => runStep(other, call)),
    );
  });
}
