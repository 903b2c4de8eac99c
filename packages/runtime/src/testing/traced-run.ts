import { AsyncLocalStorage } from "node:async_hooks";
import { compareText, remember, START } from "@contract-check/core";
import type { State } from "../engine/definition.ts";
import { isObject, isSend, readResult, type Send } from "../engine/signals.ts";
import { RunRecord, type TaskRecord } from "../record/run-record.ts";
import { Watch } from "../record/watch.ts";
import { actorOf, reading, readsOwnState } from "./agents.ts";
import { keysOf, type CompiledGraph, type CompiledNode, type Runnable, type TaskConfig } from "./langgraph.ts";
import { LIBRARY, runAs, takeTurn } from "./turns.ts";

export interface Scope {
  /** Every graph run of one trace, the top-level one first. */
  runs: Map<RunRecord, CompiledGraph>;
  /** The task whose code is running. */
  task?: TaskRecord;
}

export const scopes = new AsyncLocalStorage<Scope | undefined>();

/** An object that behaves as `original` does, apart from `changes`. The original is left as it is. */
function overlay<T extends object>(original: T, changes: Partial<T>): T {
  return Object.assign(Object.create(original) as T, changes);
}

/** With several stream modes, a chunk names its own. */
function valuesIn(chunk: unknown, mode: unknown): unknown {
  if (mode === "values") return chunk;
  return Array.isArray(mode) && Array.isArray(chunk) && chunk[0] === "values" ? chunk[1] : undefined;
}

/** One run of one real graph, recorded through a stand-in whose nodes report what they get and return. */
export class TracedRun {
  readonly standIn: CompiledGraph;
  private readonly record: RunRecord;
  private readonly scope: Scope;
  private readonly tasks = new Map<string, TaskRecord>();
  /** A thread numbers its steps across runs. */
  private firstStep?: number;
  private open?: { step: number; read: () => State };

  constructor(graph: CompiledGraph, scope: Scope) {
    this.scope = scope;
    this.record = new RunRecord(keysOf(graph), new Set(Object.keys(graph.builder._inputDefinition)), scope.task);
    scope.runs.set(this.record, graph);
    const nodes = Object.entries(graph.nodes).map(([name, node]) => [name, this.tracedNode(name, node)] as const);
    this.standIn = overlay(graph, { nodes: Object.fromEntries(nodes) });
  }

  /** Passes the run's chunks on. With `values`, the last of them is the result. */
  async *follow(chunks: AsyncGenerator<unknown>, mode: unknown): AsyncGenerator<unknown> {
    const next = (): Promise<IteratorResult<unknown>> =>
      this.scope.task ? runAs(LIBRARY, () => chunks.next()) : chunks.next();
    let result: State | undefined;
    try {
      for (let chunk = await next(); !chunk.done; chunk = await next()) {
        const values = valuesIn(chunk.value, mode);
        if (isObject(values) && !("__interrupt__" in values)) result = { ...values };
        yield chunk.value;
      }
      this.endStep();
      this.record.result = result;
    } catch (error) {
      const isBetweenSteps = this.record.tasks.every((task) => task.result || task.step !== this.open?.step);
      if (isBetweenSteps && isObject(error) && error.name === "GraphRecursionError") this.endStep();
      throw error;
    } finally {
      // Into the order in which their writes apply.
      this.record.tasks.sort(
        (one, other) =>
          one.step - other.step || +one.sent - +other.sent || (one.sent ? 0 : compareText(one.node, other.node)),
      );
      await chunks.return(undefined);
    }
  }

  private tracedNode(name: string, node: CompiledNode): CompiledNode {
    const getWriters = (): Runnable[] =>
      node.getWriters().map((writer, index) =>
        overlay(writer, {
          invoke: (input, config) => {
            const task = this.taskOf(name, input, config);
            const result = index === 0 && readResult(input);
            if (result) task.returned(result);
            return scopes.run(undefined, () => callWriter(writer, task, input, config));
          },
        }),
      );
    if (name === START) return overlay(node, { getWriters });

    const invoke: Runnable["invoke"] = (input, config) => {
      const keys = readsOwnState(input) ? [...this.record.keys.keys()].filter((key) => key !== "jumpTo") : undefined;
      const state = keys && config.configurable.__pregel_read(keys);
      const task = this.taskOf(name, input, config, state);
      const given = state ? reading(state, config) : config;
      const call = (): Promise<unknown> => scopes.run({ ...this.scope, task }, () => node.bound.invoke(input, given));
      task.mounted = node.bound.lg_is_pregel === true;
      if (task.mounted) return call();
      const watch = new Watch(state ?? (input as State), task.access);
      watch.onRead = () => takeTurn(watch);
      return runAs(watch, () => watch.during(call));
    };
    return overlay(node, { getWriters, bound: overlay(node.bound, { invoke }) });
  }

  /** `state` is what the task works on, where that is not its input. */
  private taskOf(node: string, input: unknown, { configurable, metadata }: TaskConfig, state?: State): TaskRecord {
    return remember(this.tasks, configurable.__pregel_task_id, () => {
      this.firstStep ??= metadata.langgraph_step - (node === START ? 0 : 1);
      const step = metadata.langgraph_step - this.firstStep;
      const read = (): State => configurable.__pregel_read([...this.record.keys.keys()]);
      if (this.open?.step !== step) this.endStep();
      this.open = { step, read };
      const isSent = metadata.langgraph_triggers?.includes("__pregel_push") ?? false;
      const hasPayload = isSent && !state && !node.includes("error_handler__");
      const name = this.record.keys.has("jumpTo") ? actorOf(node, input) : node;
      const task = this.record.startTask(name, step, state ?? input, read(), hasPayload);
      task.graphNode = node;
      return task;
    });
  }

  private endStep(): void {
    if (this.open) this.record.endStep(this.open.step, this.open.read());
  }
}

/** A writer that reads the state is calling a router, which is watched until it has chosen. */
function callWriter(writer: Runnable, task: TaskRecord, input: unknown, config: TaskConfig): Promise<unknown> {
  const { __pregel_read: read, __pregel_send: send } = config.configurable;
  let watch: Watch | undefined;
  const router = { check: () => watch?.check(), forgive: () => watch?.forgive() };
  const configurable: TaskConfig["configurable"] = {
    ...config.configurable,
    __pregel_read: (keys, fresh) => {
      takeTurn(LIBRARY);
      const state = read(keys, fresh);
      watch = new Watch(state, task.routerAccess);
      takeTurn(router);
      return state;
    },
    __pregel_send: (writes) => {
      watch?.stop();
      for (const [, value] of writes) if (isSend(value)) copyPayload(value);
      send(writes);
    },
  };
  return runAs(router, () => writer.invoke(input, { ...config, configurable }).finally(() => watch?.stop()));
}

/** A `Send` copies plain objects only, and so passed over a state that was being watched when it was made. */
function copyPayload(send: Send): void {
  const { args } = new (send.constructor as typeof Send)(send.node, send.args);
  Object.assign(send, { args });
}
