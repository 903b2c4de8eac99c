import type { Node } from "../ir/nodes.ts";
import { contains, type Place } from "../ir/places.ts";
import { walk } from "../ir/walk.ts";
import type { Machine } from "./machine.ts";
import { classTested } from "./subjects.ts";
import type { Unknown } from "./unknowns.ts";
import type { Guard } from "./values.ts";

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
  /** Raised by the code itself, by a graph that is run at this place, or perhaps by the tool that a wrapper runs there. */
  source: "code" | "graph" | "tool";
}

export function raiseSignal(m: Machine, name: string, at: Place, source: Signal["source"] = "code"): void {
  m.run?.signals.push({ name, at, source, when: m.path, sites: [...m.sites, at] });
}

/** The signals that code in a region has raised and that are still on their way out. */
export function signalsFrom({ run }: Machine, region: Place): Signal[] {
  return (run?.signals ?? []).filter(
    ({ sites, swallowedBy }) => !swallowedBy && sites.some((site) => contains(region, site)),
  );
}

/** The names of the classes that a signal is an instance of. */
const SIGNAL_CLASS = /\b(Graph(Interrupt|BubbleUp)|NodeInterrupt|ParentCommand|Error|(Base)?Exception|Object)(,|$)/;

/** A handler that throws on only the errors of some other class keeps a signal. */
function isThrownOn({ run }: Machine, error: Unknown): boolean {
  const isOfOtherClass = ({ subject, holds }: Guard): boolean => {
    const type = holds ? classTested(subject, error.subject) : undefined;
    return type !== undefined && !SIGNAL_CLASS.test(type);
  };
  const paths = run?.thrownOn.get(error) ?? [[]];
  return run?.thrown.has(error) === true && paths.some((path) => !path.some(isOfOtherClass));
}

/** Runs a handler that takes some signals as `error`. They stop there, unless some path through it throws that very value. */
export function handling<T>(m: Machine, signals: Signal[], handler: Place, error: Unknown, work: () => T): T {
  // Any helper that the handler calls may be what throws it on.
  if (signals.length > 0) walk(handler as Node, (node) => void (node.kind === "call" && m.wanted.add(node)));
  const result = work();
  if (!isThrownOn(m, error)) for (const signal of signals) signal.swallowedBy = handler;
  return result;
}
