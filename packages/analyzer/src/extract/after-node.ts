import { type Behavior, replacesByReducer, unique, type ValueFacts } from "@contract-check/core";
import { guardOn } from "../values/guards.ts";
import type { Machine } from "../values/machine.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { constant, type Guard, type Keys, type Value } from "../values/values.ts";
import { STATE } from "./state-watch.ts";

const SPEAKERS = ["HumanMessage", "AIMessage", "SystemMessage", "ToolMessage"];

/** All that a node can write to a key, if it writes the key every time. */
function alwaysWritten({ outcomes }: Behavior, key: string): ValueFacts[] | undefined {
  const writes = outcomes.map((outcome) =>
    outcome.writesComplete ? outcome.writes.filter((write) => write.key === key) : [],
  );
  const isCertain = writes.length > 0 && writes.every((some) => some.length === 1 && some[0]!.when.length === 0);
  return isCertain ? writes.flatMap(([write]) => write!.values) : undefined;
}

/** What a router finds because its node has just run: who cannot have spoken last. */
export function guardsAfter(node: Behavior): Guard[] {
  const speakers = alwaysWritten(node, "messages")?.map((value) => value.lastMessage ?? "");
  if (!speakers?.every((speaker) => SPEAKERS.includes(speaker))) return [];
  const silent = SPEAKERS.filter((speaker) => !speakers.includes(speaker));
  return silent.map((speaker) =>
    guardOn(SUBJECTS.instance(SUBJECTS.item(SUBJECTS.part(STATE, "messages"), -1), speaker), false),
  );
}

/** The keys in which a node always leaves one of a few names for its router. */
export function namesAfter(m: Machine, node: Behavior, keys: Keys): Map<string, Value> {
  const known = new Map<string, Value>();
  for (const { key: name } of node.outcomes[0]?.writes ?? []) {
    const key = keys.get(name);
    const names =
      key && (!key.reducer || replacesByReducer(key))
        ? alwaysWritten(node, name)?.map((value) => value.constant)
        : undefined;
    if (names?.every((one) => typeof one === "string" && one !== ""))
      known.set(name, m.anyOf(unique(names).map(constant)));
  }
  return known;
}
