import { isDeepStrictEqual } from "node:util";
import { START } from "@contract-check/core";
import { defineValue } from "./copy.ts";
import { isEmpty } from "./provenance.ts";
import type { RunRecord, TaskRecord, WriteRecord } from "./run-record.ts";
import type { SeenMutation } from "./watch.ts";

export type LedgerEvent =
  /** `after` is what the key held when the step was over. */
  | { event: "wrote"; value: unknown; reducer?: string; overwrite?: true; after: unknown }
  /** The graph has no such key; `from` says whose key it was. */
  | { event: "dropped"; value: unknown; from: "input" | "node" | "subgraph" }
  /** `value`, which `writer` wrote, is gone and nothing read it. */
  | { event: "replaced-unread"; value: unknown; writer: string }
  /** The write holds what the key already had, and its reducer adds that again. */
  | { event: "echoed"; value: unknown }
  | { event: "collided"; value: unknown; others: string[] }
  /** A `send-target` edited its payload, which is a copy. */
  | ({ event: "mutated"; by: "node" | "router" | "send-target" } & Omit<SeenMutation, "key">);

export type LedgerEntry = {
  key: string;
  /** The nodes that lead from the top-level graph into this subgraph. */
  graph: string[];
  /** Counted in that graph. Step 0 writes its input. */
  step: number;
  node: string;
} & LedgerEvent;

export interface LedgerStep {
  graph: string[];
  step: number;
  nodes: string[];
  entries: LedgerEntry[];
}

export interface Ledger {
  /** In the order in which they ended, so a subgraph's steps come before the step that holds it. */
  steps: LedgerStep[];
  /** The same entries, for each key. */
  keys: Record<string, LedgerEntry[]>;
}

interface Written {
  task: TaskRecord;
  write: WriteRecord;
}

export function ledgerOf(run: RunRecord): Ledger {
  const ledger: Ledger = { steps: stepsOf(run, []), keys: {} };
  for (const entry of ledger.steps.flatMap((step) => step.entries)) {
    if (!Object.hasOwn(ledger.keys, entry.key)) defineValue(ledger.keys, entry.key, []);
    ledger.keys[entry.key]?.push(entry);
  }
  return ledger;
}

function stepsOf(run: RunRecord, graph: string[]): LedgerStep[] {
  const steps: LedgerStep[] = [];
  const unread = new Map<string, Written>();
  for (const step of new Set(run.tasks.map((task) => task.step))) {
    const tasks = run.tasks.filter((task) => task.step === step);
    const entries: LedgerEntry[] = [];
    const note = ({ node }: TaskRecord, key: string, event: LedgerEvent): void => {
      entries.push({ key, graph, step, node, ...event });
    };

    for (const task of tasks) {
      steps.push(...task.calls.flatMap((call) => stepsOf(call, [...graph, task.node])));
      for (const key of task.reads()) unread.delete(key);
      for (const [key, event] of sideEffectsOf(task)) note(task, key, event);
    }

    const written = tasks.flatMap((task) =>
      task.writes.filter((write) => write.accepted).map((write) => ({ task, write })),
    );
    const after = run.applied.get(step);
    for (const own of written) {
      const rivals = written.filter((other) => other !== own && other.write.key === own.write.key);
      const events = after ? appliedEvents(own, after[own.write.key], unread) : collisionEvents(own, rivals);
      for (const event of events) note(own.task, own.write.key, event);
    }
    steps.push({ graph, step, nodes: tasks.map((task) => task.node), entries });
  }
  return steps;
}

function* sideEffectsOf(task: TaskRecord): Generator<[key: string, event: LedgerEvent]> {
  for (const access of [task.access, task.routerAccess]) {
    for (const { key, ...mutation } of access.mutations) {
      yield [
        key,
        {
          event: "mutated",
          by: access === task.routerAccess ? "router" : task.sent ? "send-target" : "node",
          ...mutation,
        },
      ];
    }
  }
  // A subgraph's input schema is there to keep keys out.
  if (task.node === START && task.run.caller) return;
  const lost = [...task.writes.filter((write) => !write.accepted), ...(task.run.caller ? [] : task.parentWrites)];
  for (const { key, value, via } of lost) {
    yield [key, { event: "dropped", value, from: task.node === START ? "input" : via === "subgraph" ? via : "node" }];
  }
}

function* appliedEvents(own: Written, after: unknown, unread: Map<string, Written>): Generator<LedgerEvent> {
  const { task, write } = own;
  const { key, value, overwrite, carries } = write;
  const reducer = overwrite ? undefined : task.run.keys.get(key)?.reducer;
  const kind = reducer && task.run.reducerKind(key);
  yield {
    event: "wrote",
    value,
    ...(reducer && { reducer: ["", "reducer", "value"].includes(reducer.name) ? kind : reducer.name }),
    ...(overwrite && { overwrite }),
    after,
  };

  if (carries && !isEmpty(value) && (kind === "append" || kind === "sum")) yield { event: "echoed", value };

  const earlier = unread.get(key);
  const replaces = !reducer || (kind === "replace" && !isDeepStrictEqual(earlier?.write.value, after));
  if (
    earlier &&
    replaces &&
    !isDeepStrictEqual(earlier.write.value, value) &&
    (!carries || earlier.task.step === task.step)
  ) {
    yield { event: "replaced-unread", value: earlier.write.value, writer: earlier.task.node };
  }
  if (task.node === START || task.routerAccess.reads.has(key) || isEmpty(value)) unread.delete(key);
  else if (write.changes || !earlier) unread.set(key, own);
}

function* collisionEvents({ task, write }: Written, rivals: Written[]): Generator<LedgerEvent> {
  const isReduced = task.run.keys.get(write.key)?.reducer !== undefined;
  const clashing = rivals.filter((rival) => !isReduced || (write.overwrite && rival.write.overwrite));
  if (clashing.length > 0) {
    yield { event: "collided", value: write.value, others: clashing.map((rival) => rival.task.node) };
  }
}
