import type { Graph } from "@contract-check/core";
import { nameAround } from "../ir/names.ts";
import { locateCall } from "../ir/places.ts";
import type { Builder } from "../langgraph/builder.ts";
import { isFalse } from "../langgraph/settings.ts";
import { makerOf } from "../values/unknowns.ts";
import { UNDEFINED, type Value } from "../values/values.ts";
import { surroundingsOf } from "./surroundings.ts";

function saversOf({ m, compilations, assigned }: Builder): Value[] {
  const savers = [...compilations.map(({ options }) => options("checkpointer")), assigned.get("checkpointer")];
  const given = savers.flatMap((saver) => m.options(saver ?? UNDEFINED));
  return given.map(({ value }) => value).filter((value) => value.kind !== "constant" || value.value === true);
}

export function checkpointerOf(builder: Builder): Graph["checkpointer"] {
  const { m, at, compilations, graphKind } = builder;
  if (saversOf(builder).length > 0) return "present";
  if (isFalse(builder.option("checkpointer"))) return "refused";
  const isOutOfSight =
    compilations.some(({ isOpen }) => isOpen) || (compilations.length === 0 && graphKind === "graph");
  return isOutOfSight || surroundingsOf(m).isServed(at.file.path) ? "possible" : "absent";
}

/** Where a graph is compiled, and whether its threads end with the process. A server puts its own saver in their place. */
export function storageOf(builder: Builder): Pick<Graph, "isSavedInMemory" | "compiledAt" | "compiledAs"> {
  const { m, at, compilations } = builder;
  const savers = saversOf(builder);
  const isInMemory = savers.length > 0 && savers.every((saver) => makerOf(saver)?.path.endsWith("MemorySaver"));
  const last = compilations.at(-1);
  return {
    isSavedInMemory: isInMemory && !surroundingsOf(m).isServed(at.file.path),
    compiledAt: last && locateCall(last.at),
    compiledAs: last && nameAround(last.at),
  };
}
