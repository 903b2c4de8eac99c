import { hash } from "node:crypto";
import { remember } from "@contract-check/core";
import type { NodeCall } from "../langgraph/builder.ts";
import { Fingerprint } from "../values/fingerprint.ts";
import { FUEL } from "../values/limits.ts";
import type { Context } from "./outcomes.ts";
import type { View } from "./state-watch.ts";
import { type NodeReading, surroundingsOf } from "./surroundings.ts";

type Wired = Omit<NodeCall, "name">;

const viewTexts = new WeakMap<View["keys"], string>();

/** Where a key is declared has no bearing on what a node does with it. */
function textOfKeys(keys: View["keys"]): string {
  const placeless = (_: string, part: unknown): unknown =>
    typeof part === "object" && part !== null && "endLine" in part ? true : part;
  return remember(viewTexts, keys, () => hash("sha1", JSON.stringify([...keys.values()], placeless)));
}

function fingerprintOf(context: Context, wired: Wired, { keys, ...view }: View): Fingerprint {
  const { m, destinations, declared, isStrict } = context;
  const print = new Fingerprint(m);
  print.add([wired.action, wired.at, wired.hook, textOfKeys(keys), view, destinations, [...declared.keys()], isStrict]);
  print.add(wired.path.filter(({ subject }) => print.isNamedIn(subject)));
  return print;
}

/** Reads a costly node or tool once, however many graphs are made with it. */
export function readOnce(context: Context, wired: Wired, view: View, read: () => NodeReading): NodeReading {
  const { m, actor } = context;
  const { readings } = surroundingsOf(m);
  const at = wired.actionAt ?? wired.at;
  const site = `${at.file.path} ${at.start} ${at.end} ${actor}`;
  const keyOf = ({ text }: Fingerprint): string | undefined => text && hash("sha1", `${site} ${text}`);
  const fingerprint = (): Fingerprint => m.refuelled(() => fingerprintOf(context, wired, view));

  let print = readings.has(site) ? fingerprint() : undefined;
  const key = print && keyOf(print);
  const known = key === undefined ? undefined : readings.get(key);
  if (known) {
    for (const report of known.gaps) context.gaps.take(report);
    return known;
  }

  const { spent } = m;
  const reading = read();
  if (!reading.standsAlone || m.spent - spent < FUEL.worthKeeping) return reading;
  print ??= fingerprint();
  const kept = keyOf(print);
  // A condition on a value from the wiring means nothing in another graph.
  if (kept !== undefined && !print.isNamedIn(JSON.stringify(reading.behavior)))
    for (const name of [site, kept]) readings.set(name, reading);
  return reading;
}
