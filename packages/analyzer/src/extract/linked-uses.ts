import { posix } from "node:path";
import type { Place } from "../ir/places.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { classAround, type Unit } from "./entrance.ts";
import { usesOf } from "./sites.ts";
import { surroundingsOf } from "./surroundings.ts";

/** The files that import one, directly or through a few others. */
function dependentsOf(m: Machine, home: string): Set<string> {
  const found = new Set<string>();
  let latest = [home];
  for (let hops = 0; hops < LIMITS.barrels; hops++) {
    latest = [...new Set(latest.flatMap((file) => surroundingsOf(m).importersOf(file))).difference(found)];
    for (const file of latest) found.add(file);
  }
  return found;
}

/** The uses of a unit in files that can get at it. Unrelated files have a `run` or a `main` of their own. */
export function linkedUsesOf(m: Machine, unit: Unit): Place[] {
  // An instance can get anywhere.
  if (classAround(unit)) return usesOf(m, unit);
  const home = unit.file.path;
  const { name } = posix.parse(home);
  let dependents: Set<string> | undefined;
  // An import that cannot be resolved still names the file.
  return usesOf(
    m,
    unit,
    (file) => namesFile(m.files.text(file), name) || (dependents ??= dependentsOf(m, home)).has(file),
  );
}

function namesFile(text: string, name: string): boolean {
  return new RegExp(String.raw`\b(from|import|require)\b.*\b${RegExp.escape(name)}\b`).test(text);
}
