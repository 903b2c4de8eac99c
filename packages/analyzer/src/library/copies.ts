import { remember } from "@contract-check/core";
import { callBack } from "../evaluator/calls.ts";
import { cellOf } from "../evaluator/cells.ts";
import { elementsOf } from "../evaluator/lists.ts";
import type { Machine } from "../evaluator/machine.ts";
import { propertiesOf, spreadInto } from "../evaluator/objects.ts";
import type { Root, Unknown, Value } from "../evaluator/values.ts";
import type { Syntax } from "../languages/javascript/compiler.ts";
import { argument, type Functions } from "./table.ts";

const DEEPEST_COPY = 4;
const copies = new WeakMap<Root, Root>();

/** The same content, where a change no longer reaches state. */
function detached(root: Root): Root {
  return remember(copies, root, () => ({
    ...root,
    isCopy: true,
    observer: root.observer && { ...root.observer, mutate: (): void => undefined },
  }));
}

function detach(value: Unknown): Unknown {
  return value.origin ? { ...value, origin: { ...value.origin, root: detached(value.origin.root) } } : value;
}

export function deepCopy(m: Machine, original: Value, depth = 0): Value {
  return m.each(m.force(original), (value): Value => {
    if (value.kind === "unknown") return detach(value);
    if (value.kind !== "list" && value.kind !== "object") return value;
    if (depth > DEEPEST_COPY) return m.unknown();
    if (value.kind === "list") {
      return m.list(
        elementsOf(m, value).map((element) => ({ ...element, value: deepCopy(m, element.value, depth + 1) })),
      );
    }
    const copy = { ...m.object(value.at), rests: value.rests.map(detach), loose: value.loose };
    if (value.source) copy.source = { root: detached(value.source.root), isRoot: false };
    for (const [key, options] of propertiesOf(m, value)) {
      const copied = options.map((option) => ({ ...option, value: deepCopy(m, option.value, depth + 1) }));
      copy.cells.set(key, { ...cellOf(m, copy), options: m.flatten(copied) });
    }
    return copy;
  });
}

/** A new object with the properties of several, as a literal of spreads would give. */
export function merged(m: Machine, values: Value[], at?: Syntax.Node): ReturnType<Machine["object"]> {
  const object = m.object(at);
  for (const value of values) spreadInto(m, object, value, at);
  return object;
}

export const IMMER: Functions = {
  produce: (call) => {
    if (call.args.length < 2) return undefined;
    const draft = deepCopy(call.m, argument(call, 0));
    callBack(call, call.args[1], draft);
    return draft;
  },
};
