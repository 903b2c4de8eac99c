import type { Node } from "../ir/nodes.ts";
import { contains, type Place } from "../ir/places.ts";
import { walk } from "../ir/walk.ts";
import type { Machine } from "./machine.ts";
import type { Guard, Value } from "./values.ts";

/** An exception by which a library steers a run, and which the program must let through. */
export interface Signal {
  /** The library's own name for it. */
  name: string;
  at: Place;
  when: Guard[];
  /** The calls that were under way when it was raised. */
  sites: Place[];
  /** The handler that takes it and never throws it on. */
  swallowedBy?: Place;
  /** It comes out of a graph that is run at this place. */
  isFromGraph: boolean;
}

export function raiseSignal(m: Machine, name: string, at: Place, isFromGraph = false): void {
  m.run?.signals.push({ name, at, isFromGraph, when: m.path, sites: [...m.sites, at] });
}

/** The signals that code in a region has raised and that are still on their way out. */
export function signalsFrom({ run }: Machine, region: Place): Signal[] {
  return (run?.signals ?? []).filter(
    ({ sites, swallowedBy }) => !swallowedBy && sites.some((site) => contains(region, site)),
  );
}

/** Runs a handler that takes some signals as `error`. They stop there, unless some path through it throws that very value. */
export function handling<T>(m: Machine, signals: Signal[], handler: Place, error: Value, work: () => T): T {
  // Any helper that the handler calls may be what throws it on.
  if (signals.length > 0) walk(handler as Node, (node) => void (node.kind === "call" && m.wanted.add(node)));
  const result = work();
  if (!m.run?.thrown.has(error)) for (const signal of signals) signal.swallowedBy = handler;
  return result;
}
