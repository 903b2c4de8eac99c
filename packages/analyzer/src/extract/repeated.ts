import { type Behavior, behaviorsOf, type Graph, remember, type StateKey } from "@contract-check/core";
import type { NodeCall } from "../langgraph/builder.ts";
import { FUEL } from "../values/limits.ts";
import { renamingFresh } from "../values/subjects.ts";
import type { Keys } from "../values/values.ts";
import { AskedKeys } from "./asked-keys.ts";
import { Fingerprint } from "./fingerprint.ts";
import type { Context } from "./outcomes.ts";
import type { View } from "./state-watch.ts";
import { type NodeReading, surroundingsOf } from "./surroundings.ts";

type Wired = Omit<NodeCall, "name">;

/** Reads a node, with the keys that it is given and those that it may write. */
type Reader = (given: Keys, declared: Keys) => NodeReading;

const keyTexts = new WeakMap<StateKey, string>();

/** Where a key is declared has no bearing on what a node does with it. */
function textOf(key: StateKey | undefined): string | undefined {
  const placeless = (_: string, part: unknown): unknown =>
    typeof part === "object" && part !== null && "endLine" in part ? true : part;
  return key && remember(keyTexts, key, () => JSON.stringify(key, placeless));
}

const gapped = new WeakMap<Graph, boolean>();

/** Whether a graph that it runs has gaps, at any depth. One graph can be reached in very many ways. */
function hasGaps({ calls }: Behavior): boolean {
  return calls.some(({ graph }) =>
    remember(gapped, graph, () => graph.gaps.length > 0 || behaviorsOf(graph).some(hasGaps)),
  );
}

/** A copy of a behavior whose conditions are about the same values of another wiring. */
function withSubjects(behavior: Behavior, old: string[], own: string[]): Behavior {
  const names = new Map(old.map((subject, index) => [subject, own[index]!]));
  const copies = new Map<object, unknown>();
  const copy = (part: unknown, name?: string): unknown => {
    if (name === "subject") return renamingFresh(part as string, (fresh) => names.get(fresh) ?? fresh);
    if (typeof part !== "object" || part === null || name === "graph") return part;
    return remember(copies, part, () =>
      Array.isArray(part)
        ? part.map((item) => copy(item))
        : Object.fromEntries(Object.entries(part).map(([key, value]) => [key, copy(value, key)])),
    );
  };
  return copy(behavior) as Behavior;
}

/** Reads a costly node or tool once, however many graphs are made with it. */
export function readOnce(context: Context, wired: Wired, view: View, read: Reader): NodeReading {
  const { m, actor, destinations, declared, isStrict } = context;
  const { readings } = surroundingsOf(m);
  const at = wired.actionAt ?? wired.at;
  const site = `${at.file.path} ${at.start} ${at.end} ${actor}`;
  const asked = [new AskedKeys(view.keys), new AskedKeys(declared)] as const;
  const spell = (print: Fingerprint): boolean =>
    m.within({ path: [], run: undefined }, () => {
      [view.keys, declared].forEach((keys, index) => {
        const names = print.choice(() => asked[index]!.names);
        print.add([...(names ?? keys.keys())].map((name) => textOf(keys.get(name))));
      });
      print.add([wired.action, wired.at, wired.hook, { ...view, keys: undefined }, destinations, isStrict]);
      print.addModules();
      print.add(wired.path.filter(({ subject }) => print.isNamedIn(subject)));
      return print.isGood;
    });

  let compared: Fingerprint | undefined;
  const known = readings.find(site, ({ print }) => spell((compared = new Fingerprint(m, print))));
  if (known) {
    const { reading, subjects } = known;
    for (const report of reading.gaps) context.gaps.take(report);
    return { ...reading, behavior: withSubjects(reading.behavior, subjects, compared!.reached) };
  }

  const [spent, since] = [m.spent, ++m.clock];
  const reading = read(...asked);
  if (!reading.standsAlone || m.spent - spent < FUEL.worthKeeping) return reading;
  const hasCauses = reading.gaps.length > 0 || hasGaps(reading.behavior);
  const taken = new Fingerprint(m, { words: [], hasCauses }, since);
  if (!spell(taken)) return reading;
  // The graph that gets the reading goes on to adjust it.
  const kept = { ...reading, behavior: withSubjects(reading.behavior, [], []) };
  readings.keep(site, { print: taken.print, reading: kept, subjects: taken.reached });
  return reading;
}
