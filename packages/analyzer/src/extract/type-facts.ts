import type { TypeFacts } from "@contract-check/core";
import { locateHead } from "../ir/places.ts";
import { type DeclaredType, levelsOf, type TypeLevel } from "../langgraph/channels.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";

function shapeOf(m: Machine, levels: TypeLevel[]): TypeFacts["shape"] {
  const shapes = new Set(
    levels.map(({ shape, item }) =>
      shape === "list" && levelsOf(m, item).some((one) => one.shape === "message") ? "messages" : shape,
    ),
  );
  shapes.delete("absent");
  const [only = "other"] = shapes;
  if (shapes.size > 1) return shapes.has("text") && shapes.has("choice") && shapes.size === 2 ? "text" : "other";
  return only === "message" || only === "anything" || only === "absent" ? "other" : only;
}

/** What a saved value has to look like, where the type is of one kind. */
function formOf(m: Machine, levels: TypeLevel[], isItem = false): Pick<TypeFacts, "form" | "members"> {
  const [only, ...others] = levels.filter(({ shape }) => shape !== "absent");
  if (!only || others.some(({ shape, members, item }) => shape !== only.shape || members || item)) return {};
  const members = only.members?.().map(({ name }) => name);
  if (members?.length || only.shape === "record") return { form: "object", members };
  if (only.shape === "other" || only.shape === "anything") return {};
  if (only.shape !== "list") return { form: only.shape === "messages" ? "list of message" : only.shape };
  const item = isItem ? {} : formOf(m, levelsOf(m, only.item), true);
  return { ...item, form: item.form ? `list of ${item.form}` : "list" };
}

/** What a key's declared type says. Its members are read only where state is stored, as that is when they matter. */
export function typeFactsOf(m: Machine, type: DeclaredType | undefined, isStored: boolean): TypeFacts {
  const levels = levelsOf(m, type);
  const facts: TypeFacts = {
    shape: shapeOf(m, levels),
    textFields: [],
    ...(isStored && formOf(m, levels)),
    optional: levels.some(({ shape }) => shape === "absent"),
  };
  let budget = LIMITS.typeMembers;
  const visit = (level: TypeLevel, path: string[], depth: number): void => {
    // Deep inside a large type, an optional callback is seldom really there.
    if (depth <= 1) facts.live ??= level.live;
    if (!isStored || depth >= LIMITS.typeDepth) return;
    if (level.item) for (const inner of levelsOf(m, level.item)) visit(inner, path, depth + 1);
    for (const { name, at, type: declared, isMethod } of level.members?.() ?? []) {
      if (budget-- < 0) return;
      if (isMethod && depth === 0) facts.live ??= `an object with the method ${name}`;
      const inner = levelsOf(m, declared);
      if (at && inner.some(({ shape }) => shape === "text"))
        facts.textFields.push({ path: [...path, name], location: locateHead(at) });
      for (const one of inner) visit(one, [...path, name], depth + 1);
    }
  };
  for (const level of levels) visit(level, [], 0);
  return facts;
}
