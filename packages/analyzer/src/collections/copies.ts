import { remember } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import { cellOf } from "../values/cells.ts";
import { LIMITS } from "../values/limits.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { propertiesOf, spreadInto } from "../values/objects.ts";
import type { Observer } from "../values/observing.ts";
import type { Unknown } from "../values/unknowns.ts";
import type { ObjectValue, Root, Value } from "../values/values.ts";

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

const shallowCopies = new WeakMap<Root, Root>();

/** A copy of a value of unknown type. What a whole value in state holds stays live; for anything deeper that cannot be told. */
export function shallowCopyOf(value: Unknown): Unknown {
  const { origin } = value;
  const observer = origin?.root.observer;
  if (!observer || origin.depth !== "whole") return detach(value);
  const mutate: Observer["mutate"] = (...change) => (change[6] === "whole" ? undefined : observer.mutate(...change));
  const root = remember(shallowCopies, origin.root, () => ({
    ...origin.root,
    isCopy: true,
    observer: { ...observer, mutate },
  }));
  return { ...value, origin: { ...origin, root } };
}

export function deepCopy(m: Machine, original: Value, depth = 0): Value {
  return m.each(m.force(original), (value): Value => {
    if (value.kind === "unknown") return detach(value);
    if (value.kind !== "list" && value.kind !== "object") return value;
    if (depth > LIMITS.copyDepth) return m.unknown();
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
export function merged(m: Machine, values: Value[], at?: Place): ObjectValue {
  const object = m.object(at);
  for (const value of values) spreadInto(m, object, value, at);
  return object;
}
