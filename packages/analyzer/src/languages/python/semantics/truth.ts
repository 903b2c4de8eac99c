import { guardOn } from "../../../values/guards.ts";
import { LIMITS } from "../../../values/limits.ts";
import { elementsOf, isCertain, lengthOf, sourceListOf } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { openPart, propertiesOf } from "../../../values/objects.ts";
import { isChanged } from "../../../values/observing.ts";
import { booleanOf, choose, isUndecided, type Split, splitOnTruth, truthGuard } from "../../../values/splits.ts";
import { SUBJECTS } from "../../../values/subjects.ts";
import { isScalar } from "../../../values/unknowns.ts";
import {
  ABSENT,
  constant,
  type Guard,
  type ListValue,
  type ObjectValue,
  type Option,
  type Value,
} from "../../../values/values.ts";
import { enumMemberOf } from "../builtins/enums.ts";
import { declares } from "../builtins/fields.ts";
import { splitOnKey } from "../builtins/keys.ts";

function asGuard({ yes, no }: Split): boolean | Guard {
  return yes && no ? yes[0]! : yes !== undefined;
}

function truthOfList(m: Machine, list: ListValue): boolean | Guard {
  if (list.form === "stream") return true;
  const elements = elementsOf(m, list);
  if (!list.edited && elements.some(isCertain)) return true;
  const [only] = elements;
  const source = only && elements.length === 1 && !only.cut && only.when.length === 0 ? sourceListOf(only) : undefined;
  if (source?.depth === "item")
    return isChanged(source) ? m.guard() : guardOn(SUBJECTS.part(source.root.subject, source.key));
  return only ? asGuard(splitOnTruth(m, lengthOf(m, list, only.at))) : false;
}

function truthOfDict(m: Machine, dict: ObjectValue): boolean | Guard {
  if (dict.source) return dict.source.isRoot ? guardOn(SUBJECTS.length(dict.source.root.subject)) : m.guard();
  const keys = propertiesOf(m, dict);
  if (keys.some(([, options]) => options.every(({ value }) => value !== ABSENT))) return true;
  if (openPart(m, dict) || m.isShared(dict) || keys.length > LIMITS.uncertainItems) return m.guard();
  const orHas = (earlier: Split, [key]: [string, Option[]]): Split =>
    splitOnTruth(
      m,
      choose(
        m,
        earlier,
        () => constant(true),
        () => booleanOf(m, splitOnKey(m, dict, key)),
      ),
    );
  return asGuard(keys.reduce(orHas, { no: [] }));
}

/** Empty collections are false. */
export function truth(m: Machine, value: Value): boolean | Guard {
  switch (value.kind) {
    case "constant":
      return Boolean(value.value) || enumMemberOf(value)?.equalsValue === false;
    case "list":
      return truthOfList(m, value);
    case "object": {
      const { instanceOf } = value;
      if (!instanceOf) return value.tag !== undefined || truthOfDict(m, value);
      const isSized = declares(m, instanceOf, "__bool__") || declares(m, instanceOf, "__len__");
      return !isSized || m.guard();
    }
    default:
      // It may have been filled or emptied since its last test.
      if (value.kind === "unknown" && !isScalar(value) && isChanged(value.origin)) return m.guard();
      return !isUndecided(value) || truthGuard(value);
  }
}
