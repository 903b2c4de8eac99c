import { deepCopy, merged } from "../../../collections/copies.ts";
import { flattened, range, withoutRepeats } from "../../../collections/reading.ts";
import { assignInto, fromEntries, propertyList } from "../../../collections/records.ts";
import { type Functions, sharedBy } from "../../../collections/table.ts";
import { callBack, callMethod } from "../../../evaluator/calls.ts";
import { getMember, setMember } from "../../../evaluator/members.ts";
import { argument, callWith } from "../../../values/arguments.ts";
import { elementsOf, itemAt } from "../../../values/lists.ts";
import { copyObject, ownProperty, propertiesOf, setProperty } from "../../../values/objects.ts";
import { noteGuard, noteMutation } from "../../../values/observing.ts";
import { choose, fact, splitOnNullish } from "../../../values/splits.ts";
import {
  ABSENT,
  type Call,
  constant,
  type Element,
  numberOf,
  textOf,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";

/** The names given after the object, alone or in lists. */
function namesIn(call: Call): string[] | undefined {
  const names = flattened(call, call.items.slice(1)).map(({ value }) => textOf(value));
  return names.every((name) => name !== undefined) ? names : undefined;
}

function pathIn(call: Call): string[] | undefined {
  return namesIn({ ...call, items: call.items.slice(0, 2) })?.flatMap((name) => name.match(/[^.[\]]+/g) ?? []);
}

function follow(call: Call, path: string[]): Value {
  return path.reduce((value, key) => getMember(call.m, value, key, call.at), argument(call, 0));
}

function setAt(call: Call, value: Value, operation: string): Value | undefined {
  const path = pathIn(call);
  if (path?.length)
    setMember(call.m, follow(call, path.slice(0, -1)), constant(path.at(-1)), value, call.at, operation);
  return path && argument(call, 0);
}

function listed(call: Call, change: (elements: Element[]) => Element[], edited = false): Value {
  return call.m.list(change(elementsOf(call.m, argument(call, 0), call.at)), { edited });
}

const asMethod = (name: string) => (call: Call) =>
  callMethod(argument(call, 0), name, callWith(call.m, call.at, call.items.slice(1)));
const changing = (name: string) => (call: Call) =>
  call.m.each(argument(call, 0), (target) => (noteMutation(target, name, call.at), target));
const cut = (elements: Element[]): Element[] => elements.map((element) => ({ ...element, cut: "slice" }));

export const LODASH: Functions = {
  ...Object.fromEntries(
    "map flatMap filter find forEach reduce some every concat slice reverse"
      .split(" ")
      .map((name) => [name, asMethod(name)]),
  ),
  ...Object.fromEntries("remove pull pullAll pullAt".split(" ").map((name) => [name, changing(name)])),
  ...Object.fromEntries(
    "assign merge extend defaults".split(" ").map((name) => [name, (call: Call) => assignInto(call, name)]),
  ),
  cloneDeep: (call) => deepCopy(call.m, argument(call, 0)),
  clone: (call) =>
    call.m.each(argument(call, 0), (one) =>
      one.kind === "object" ? merged(call.m, [one], call.at) : call.m.list(elementsOf(call.m, one, call.at)),
    ),
  pick: (call) => {
    const { m, at } = call;
    const [names, source] = [namesIn(call), argument(call, 0)];
    const picked = m.object(at);
    const isClosed = source.kind === "object" && !source.source && source.rests.length === 0;
    const present = isClosed ? names?.filter((name) => propertiesOf(m, source).some(([key]) => key === name)) : names;
    for (const name of present ?? [])
      setProperty(
        m,
        picked,
        name,
        (source.kind === "object" && ownProperty(m, source, name, at)) || getMember(m, source, name, at),
        at,
      );
    return names && picked;
  },
  omit: (call) => {
    const names = namesIn(call);
    return names && copyObject(call.m, merged(call.m, [argument(call, 0)], call.at), names);
  },
  get: (call) => {
    const path = pathIn(call);
    if (!path) return undefined;
    noteGuard(call.m, follow(call, path.slice(0, 1)));
    const value = follow(call, path);
    return call.args[2]
      ? choose(
          call.m,
          splitOnNullish(call.m, value),
          () => call.args[2]!,
          () => value,
        )
      : value;
  },
  set: (call) => setAt(call, call.args[2] ?? UNDEFINED, "set"),
  unset: (call) => setAt(call, ABSENT, "delete"),
  ...sharedBy("uniq uniqBy uniqWith", (call: Call) => listed(call, withoutRepeats)),
  ...sharedBy("union unionBy unionWith", (call: Call) =>
    call.m.list(
      withoutRepeats(
        flattened(
          call,
          call.items.filter(({ value }) => value.kind !== "function" && value.kind !== "constant"),
        ),
      ),
    ),
  ),
  ...sharedBy("sortBy orderBy shuffle", (call: Call) => listed(call, (elements) => elements, true)),
  ...sharedBy("take takeRight drop dropRight tail initial", (call: Call) => listed(call, cut, true)),
  compact: (call) =>
    listed(call, (elements) => elements.filter(({ value }) => value.kind !== "constant" || value.value)),
  flatten: (call) => listed(call, (elements) => flattened(call, elements)),
  castArray: (call) => call.m.list(flattened(call, call.items)),
  ...sharedBy("first head", (call: Call) => itemAt(call.m, argument(call, 0), 0, call.at)),
  last: (call) => itemAt(call.m, argument(call, 0), -1, call.at),
  range: (call) => (call.args.length === 1 ? range(call, numberOf(call.args[0]), constant) : undefined),
  mapValues: (call) =>
    fromEntries(
      call,
      propertyList(call, argument(call, 0), (key, value) =>
        call.m.listOf([key, callBack(call, call.args[1], value, key)]),
      ),
    ),
  ...sharedBy(
    "isEmpty isNil",
    (call: Call) => (noteGuard(call.m, argument(call, 0)), fact(call.m, undefined, call.at)),
  ),
  ...sharedBy("memoize once", (call: Call) => argument(call, 0)),
};
