/** The parts of a compiled LangGraph that a trace relies on. test/trace.test.ts holds them to the real library. */
import { START } from "@contract-check/core";
import type { KeyDefinition, ReducerFunction, State } from "../engine/definition.ts";
import { isObject } from "../engine/signals.ts";

export interface TaskConfig {
  metadata: { langgraph_step: number; langgraph_triggers?: string[] };
  configurable: {
    __pregel_task_id: string;
    /** `fresh` applies the task's own writes first, as for a router. */
    __pregel_read: (keys: string[], fresh?: boolean) => State;
    __pregel_send: (writes: [channel: string, value: unknown][]) => void;
  };
}

export interface Runnable {
  lg_is_pregel?: boolean;
  invoke(input: unknown, config: TaskConfig): Promise<unknown>;
}

export interface CompiledNode {
  bound: Runnable;
  /** The first writes the node's update; the rest follow its edges and call its routers. */
  getWriters(): Runnable[];
}

interface Channel {
  lc_graph_name: string;
  operator?: ReducerFunction;
  reducer?: ReducerFunction;
  initialValueFactory?: () => unknown;
  guard?: boolean;
  accumulate?: boolean;
  unique?: boolean;
}

export interface CompiledGraph {
  nodes: Record<string, CompiledNode>;
  checkpointer?: unknown;
  builder: {
    edges: Iterable<[string, string]>;
    channels: Record<string, Channel>;
    nodes: Record<string, { input?: object; isErrorHandler?: boolean }>;
    branches: Record<string, object>;
    _schemaDefinition: object;
    _inputDefinition: object;
    _outputDefinition: object;
    _schemaRuntimeDefinition?: { fields?: State; shape?: State };
  };
  _streamIterator(this: CompiledGraph, input: unknown, options?: { streamMode?: unknown }): AsyncGenerator<unknown>;
}

/** A compiled `StateGraph` with named keys. */
export function isCompiledGraph(value: unknown): value is CompiledGraph {
  const { builder, nodes } = (value ?? {}) as Partial<CompiledGraph>;
  return isObject(builder?.channels) && !("__root__" in builder.channels) && nodes?.[START] !== undefined;
}

export function keysOf({ builder }: CompiledGraph): Map<string, KeyDefinition> {
  return new Map(
    Object.entries(builder.channels).map(([name, channel]) => [
      name,
      { reducer: reducerOf(channel), default: channel.initialValueFactory },
    ]),
  );
}

function reducerOf(channel: Channel): ReducerFunction | undefined {
  const { lc_graph_name: kind, operator, reducer, guard, accumulate, unique } = channel;
  if (operator) return operator;
  if (reducer) return (current, update): unknown => reducer(current, [update]);
  if (kind === "Topic" && accumulate && !unique) return (current, update): unknown => [current ?? [], update].flat();
  if (kind === "AnyValue" || guard === false) return (_current, update): unknown => update;
  // Any other channel merges in a way of its own.
  return kind === "LastValue" || guard ? undefined : () => undefined;
}

/** Whether zod declares the key as an enum. A union of literal types leaves no trace at run time. */
export function isEnum({ builder }: CompiledGraph, key: string): boolean {
  const schema = builder._schemaRuntimeDefinition;
  let field = (schema?.fields ?? schema?.shape)?.[key] as { _def?: { innerType?: object }; enum?: object } | undefined;
  while (field?._def?.innerType) field = field._def.innerType;
  return field?.enum !== undefined;
}
