import type { Caller, Location, Read, Schema, StateKey, Write } from "../model.ts";
import { placeKey } from "../behavior.ts";
import { inputOf, keysOf, outputOf, schemasOf } from "../schemas.ts";
import type { Contract } from "./contract.ts";

export interface CallerWrite {
  caller: Caller;
  write: Write;
}

export function callerWrites({ callers }: Contract, key?: string): CallerWrite[] {
  const all = callers.flatMap((caller) => (caller.input?.entries ?? []).map((write) => ({ caller, write })));
  return key === undefined ? all : all.filter(({ write }) => write.key === key);
}

export function callerReads({ callers }: Contract, key?: string): { caller: Caller; read: Read }[] {
  const all = callers.flatMap((caller) => caller.reads.map((read) => ({ caller, read })));
  return key === undefined ? all : all.filter(({ read }) => read.key === key);
}

/** The schemas whose keys a caller can write. */
export function acceptedFrom({ graph }: Contract, { action }: Caller): Schema[] {
  return action === "run" ? [inputOf(graph)] : schemasOf(graph);
}

/** The schemas whose keys a caller is shown. */
export function shownTo({ graph }: Contract, { action, seesSteps }: Caller): Schema[] {
  return action === "inspect" || seesSteps ? schemasOf(graph) : [outputOf(graph)];
}

export function keyIn(schemas: Schema[], name: string): StateKey | undefined {
  return schemas.map((schema) => keysOf(schema).get(name)).find(Boolean);
}

function maySupply({ input }: Caller, key: string): boolean {
  return input !== undefined && (!input.complete || input.entries.some((entry) => entry.key === key));
}

/** Every caller is in sight, and none gives the key. */
export function isNeverSupplied({ graph, callers }: Contract, key: string): boolean {
  const isRun = callers.some(({ action }) => action === "run");
  return graph.callers?.complete === true && isRun && !callers.some((caller) => maySupply(caller, key));
}

/** A caller that can start a further turn on a saved thread, and leaves a key out of its input. */
export function turnWithout({ graph, callers }: Contract, key: string): Caller | undefined {
  const isInput = keysOf(inputOf(graph)).has(key);
  // Whoever edits the thread between turns may be resetting the key.
  if (callers.some((caller) => caller.action === "update" && maySupply(caller, key))) return undefined;
  const continues = (caller: Caller): boolean =>
    !caller.isNewThread ||
    callers.some((other) => other !== caller && other.action === "run" && other.thread === caller.thread);
  return callers.find(
    (caller) =>
      caller.action === "run" &&
      caller.checkpointer === "present" &&
      caller.thread !== undefined &&
      continues(caller) &&
      !(isInput && maySupply(caller, key)),
  );
}

/** Whether the same code also calls a graph that has the key. */
export function servesAnotherWith(contract: Contract, key: string, location: Location): boolean {
  const { contracts } = contract;
  const isThere = (other: Contract): boolean =>
    [...callerWrites(other, key).map(({ write }) => write), ...callerReads(other, key).map(({ read }) => read)].some(
      (act) => placeKey(act.location) === placeKey(location),
    );
  return (
    contracts.hasKeySomewhere(key) &&
    contracts.all.some((other) => other !== contract && other.keys.has(key) && isThere(other))
  );
}
