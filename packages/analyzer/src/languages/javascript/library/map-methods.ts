import { mapColumn, mapGet } from "../../../collections/maps.ts";
import type { Methods } from "../../../collections/table.ts";
import { callBack } from "../../../evaluator/calls.ts";
import { argument, callOf } from "../../../values/arguments.ts";
import { elementsOf, itemAt } from "../../../values/lists.ts";
import { setComputed, setProperty } from "../../../values/objects.ts";
import { booleanOf, fact, inverted, splitOnNullish } from "../../../values/splits.ts";
import { ABSENT, HostFunction, type ObjectValue, UNDEFINED } from "../../../values/values.ts";
import { listMethod } from "./list-methods.ts";

export const ON_MAPS: Methods<ObjectValue> = {
  get: mapGet,
  has: (map, call) =>
    call.m.isWiring
      ? booleanOf(call.m, inverted(splitOnNullish(call.m, mapGet(map, call))))
      : fact(call.m, undefined, call.at),
  set: (map, call) => (setComputed(call.m, map, argument(call, 0), call.args[1] ?? UNDEFINED, call.at), map),
  delete: (map, call) => {
    const key = argument(call, 0);
    const { m } = call;
    if (key.kind === "constant") setComputed(m, map, key, ABSENT);
    else for (const name of map.cells.keys()) m.under([m.guard()], () => setProperty(m, map, name, ABSENT));
    return fact(call.m, undefined, call.at);
  },
  clear: (map, { m }) => {
    for (const name of map.cells.keys()) setProperty(m, map, name, ABSENT);
    return UNDEFINED;
  },
  keys: (map, call) => mapColumn(map, call, 0),
  values: (map, call) => mapColumn(map, call, 1),
  entries: (map, { m, at }) => m.list(elementsOf(m, map, at)),
  forEach: (map, call) => {
    const { m, at } = call;
    const swapped = new HostFunction(({ args: [pair] }) =>
      callBack(call, call.args[0], itemAt(m, pair!, 1, at), itemAt(m, pair!, 0, at)),
    );
    return listMethod(m.list(elementsOf(m, map, at)), "forEach", callOf(m, at, [swapped]));
  },
};
