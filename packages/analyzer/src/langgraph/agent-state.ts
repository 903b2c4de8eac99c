import type { Place } from "../ir/places.ts";
import type { DeclaredKey, DeclaredSchema, GraphSchemas } from "./channels.ts";
import type { Middleware } from "./middleware.ts";

function inForce(first: DeclaredKey, other: DeclaredKey, remedy: string): DeclaredKey {
  const { reducer, dropped } = first.facts;
  if (reducer || dropped || typeof other.facts.reducer !== "object") return first;
  const cause = "the agent takes this declaration of the key, which has none";
  return { ...first, facts: { ...first.facts, dropped: { cause, remedy, declaredAt: other.at } } };
}

/** The schemas of an agent. The first declaration of a key is in force, and the library's `own` come last. */
export function mergedState(
  at: Place,
  declarations: DeclaredSchema[],
  own: DeclaredKey[],
  crosses: (key: DeclaredKey, way: "in" | "out") => boolean,
): GraphSchemas {
  const keys = new Map<string, DeclaredKey>();
  for (const key of [...declarations.flatMap((schema) => schema.keys ?? []), ...own]) {
    const first = keys.get(key.name);
    const remedy = own.includes(key)
      ? "Leave the key out: the agent declares it itself."
      : "Declare the key once, with its reducer, and use that declaration in each schema.";
    keys.set(key.name, first ? inForce(first, key, remedy) : key);
  }
  const open = declarations.find((schema) => schema.open)?.open;
  const all = [...keys.values()];
  const schemaOf = (some: DeclaredKey[]): DeclaredSchema => ({ style: "built-in", at, keys: some, open });
  return {
    state: { ...schemaOf(all), ignored: declarations.flatMap(({ ignored = [] }) => ignored) },
    input: schemaOf(all.filter((key) => crosses(key, "in"))),
    output: schemaOf(all.filter((key) => crosses(key, "out"))),
  };
}

/** The schemas that some middleware declare. One that could not be read may declare any key. */
export function declarationsOf(middleware: Middleware[]): DeclaredSchema[] {
  return middleware.flatMap(({ schema, unread, at }) => {
    const declared = schema?.();
    return declared ? [declared] : unread ? [{ style: "unknown" as const, at, open: unread }] : [];
  });
}

/** The keys of an agent's state that a middleware is shown: its own, and some that each is. */
export function viewFor(middleware: Middleware, state: DeclaredSchema, shown: string[]): DeclaredSchema {
  const [own] = declarationsOf([middleware]);
  const names = new Set([...shown, ...(own?.keys ?? []).map(({ name }) => name)]);
  const keys = state.keys?.filter(({ name }) => names.has(name));
  return { style: "built-in", at: own?.at ?? middleware.at, keys, open: own?.open };
}
