import type { CallLink, Node, Target } from "../ir/nodes.ts";
import type { Machine } from "./machine.ts";
import type { Module } from "./semantics.ts";
import type { Signal } from "./signals.ts";

/** The steps from a value to the graph in it: names of members, `CALLED` and `ANY_ITEM`. With none, it is the graph. */
export type Access = string[];

export const CALLED = "()";
export const ANY_ITEM = "[]";

/** Where a module puts something that it takes from another. */
export type Taken = { access: Access } & (
  { local: string } | { value: Node } | { target: Target } | { isPassedOn: true }
);

/**
 * What a member of a builder or a compiled graph does: `use` runs it or touches a thread, `same` gives it again, `inert`
 * does neither, and `saver` holds its checkpointer.
 */
export type GraphMember = "use" | "same" | "inert" | "saver";

/** What it takes to trace a graph through a language's names, before anything is evaluated. */
export interface Tracing {
  members: Record<string, GraphMember>;
  /** Matches the names of calls whose arguments may run inside a graph, and of methods that do. */
  runsInGraph: RegExp;
  /** The names under which a method is given its instance or class, where that is a parameter. */
  receivers?: string[];
  /** The unary operators whose result is, or holds, their operand. */
  passesOn?: string[];
  /** The ways from a whole module to a graph in one of its variables. */
  exportsOf(module: Module, local: string, access: Access): Access[];
  takenBy(m: Machine, importer: Module, exporter: Module, access: Access): Taken[];
  /** Whether a signal is raised only after the call that leads to it has returned. */
  comesLater?(signal: Signal, call: CallLink): boolean;
}
