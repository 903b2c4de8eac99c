import { callMethod, callValue } from "../../../evaluator/calls.ts";
import { methodOf } from "../../../evaluator/classes.ts";
import { resultsOf } from "../../../evaluator/functions.ts";
import { Lambda, Runnable, runStep } from "../../../langgraph/runnables.ts";
import { callOf } from "../../../values/arguments.ts";
import { valueIn } from "../../../values/cells.ts";
import { both, except } from "../../../values/guards.ts";
import { elementsOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf, propertiesOf } from "../../../values/objects.ts";
import { SOME_OBJECT } from "../../../values/unknowns.ts";
import { type Call, type ListValue, type Option, UNDEFINED, type Value } from "../../../values/values.ts";
import { signatureOf } from "../builtins/functions.ts";

/** The parameters that LangGraph fills in by name. */
const INJECTED = /^(config|runtime|writer|store|previous)$/;

/** A call with the input, and with whatever else the function asks for. */
function callFor(action: Value, { m, at, args }: Call): Call {
  const names = (signatureOf(m, action, true)?.parameters.slice(1) ?? []).flatMap(({ keyword }) => keyword ?? []);
  const injected = names
    .filter((name) => INJECTED.test(name))
    .map((name): [string, Value] => [name, m.unknown(at, SOME_OBJECT)]);
  return { ...callOf(m, at, args.slice(0, 1)), keywords: injected.length > 0 ? objectOf(m, injected) : undefined };
}

/** What a generator yields is added up where it can be, as lists can. Otherwise the last one counts. */
function gathered(m: Machine, stream: ListValue): Option[] {
  const yielded = elementsOf(m, stream);
  if (yielded.length > 0 && yielded.every(({ value }) => value.kind === "list")) {
    const items = yielded.flatMap(({ value, when, many }) =>
      elementsOf(m, value).map((item) => ({ ...item, when: both(when, item.when), many: many || item.many })),
    );
    return [{ value: m.list(items), when: [], at: yielded[0]!.at }];
  }
  return yielded.reduce<Option[]>(
    (earlier, { value, when, at }) =>
      m.flatten([
        ...earlier.flatMap((one) => except(one.when, when).map((rest) => ({ ...one, when: rest }))),
        { value, when, at },
      ]),
    [{ value: UNDEFINED, when: [] }],
  );
}

function resultOf(action: Value, call: Call): Value {
  const { m, at } = call;
  return m.each(action, (one) => {
    if (one instanceof Runnable || one.kind === "unknown") return runStep(one, call);
    if (one.kind !== "object") return callValue(one, callFor(one, call));
    if (one.instanceOf)
      return methodOf(m, one.instanceOf, one, "__call__", at)
        ? callValue(one, callFor(one, call))
        : callMethod(one, "invoke", call);
    const branches = propertiesOf(m, one).map(([key, options]): [string, Value] => [
      key,
      runnableOf(valueIn(m, options)).invoke(call),
    ]);
    return objectOf(m, branches, one.at);
  });
}

/** Runs anything that LangGraph accepts as a node, a router or a step of a chain. */
export function runAction(given: Value, call: Call): Option[] {
  const { m } = call;
  const action = m.force(given);
  const results =
    action.kind === "function"
      ? resultsOf(action, callFor(action, call))
      : m.flatten([{ value: resultOf(action, call), when: [] }]);
  return results.flatMap((result) =>
    result.value.kind === "list" && result.value.form === "stream"
      ? gathered(m, result.value).map((last) => ({ ...last, when: both(result.when, last.when) }))
      : [result],
  );
}

export function runnableOf(action: Value): Lambda {
  return new Lambda((call) => call.m.union(runAction(action, call)), ["action", action], action);
}
