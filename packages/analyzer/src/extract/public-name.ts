import { declarationsOf } from "../ir/declarations.ts";
import { ofKind, type Program, ungrouped } from "../ir/nodes.ts";
import { contains } from "../ir/places.ts";
import type { Builder } from "../langgraph/builder.ts";
import { textOf } from "../values/values.ts";
import { surroundingsOf } from "./surroundings.ts";

/** The name under which `langgraph.json` serves a graph: the export that it names is, or leads to, the graph's variable or function. */
function servedName({ m, at, compilations }: Builder): string | undefined {
  for (const place of [...compilations.map((compilation) => compilation.at), at]) {
    const entries = surroundingsOf(m).servedAs(place.file.path);
    if (entries.length === 0) continue;
    const { values } = declarationsOf((place.file as Program).body());
    const holds = (name: string | undefined): boolean => {
      const declarator = name === undefined ? undefined : values.get(name)?.declarator;
      return declarator !== undefined && contains(declarator, place);
    };
    const served = entries.find(({ exported }) => {
      const value = ungrouped(values.get(exported)?.declarator.value);
      return holds(exported) || holds(ofKind(value?.kind === "chain" ? value.head : value, "name")?.name);
    });
    if (served) return served.name;
  }
  return undefined;
}

export function publicNameOf(builder: Builder): string | undefined {
  return textOf(builder.assigned.get("name")) ?? servedName(builder);
}
