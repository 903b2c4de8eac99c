import type { Gap, Graph } from "@contract-check/core";
import { entry, type Methods } from "../collections/table.ts";
import { callUnknown } from "../evaluator/unknown-calls.ts";
import type { Place } from "../ir/places.ts";
import type { Machine } from "../values/machine.ts";
import { type Call, type Guard, Host, HostFunction, type Option, type Value } from "../values/values.ts";
import type { DeclaredSchema, GraphSchemas } from "./channels.ts";
import { nodeRunOf } from "./node-run.ts";
import type { Code } from "./parts.ts";
import { Runnable } from "./runnables.ts";
import type { OptionsOf } from "./settings.ts";

interface Made {
  at: Place;
  /** The guards under which the call is made. */
  path: Guard[];
}

export type NodeOptions = OptionsOf<"ends" | "defer" | "errorHandler">;
export type CompileOptions = OptionsOf<"name" | "checkpointer" | "pauseBefore" | "pauseAfter">;

/** The function of a node or a router. */
interface Action {
  action: Value;
  actionAt?: Place;
  /** The schema through which it sees state. */
  input?: () => DeclaredSchema | undefined;
  /** Calls it with a state, where it is not simply given that and a config. */
  run?: (action: Value, call: Call) => Option[];
  callWith?: Code["callWith"];
}

/** What becomes of a hook's result. */
export interface HookWiring {
  /** The guards under which the agent has it. */
  when: Guard[];
  jumpKey: string;
  /** The jumps that it declares, each with the node that it leads to. */
  jumps: Map<string, string>;
  mayJump?: boolean;
  /** Where the run may go although the hook jumps. */
  overruledBy?: string;
  /** The nodes, one of which follows it if it does not jump. */
  next: string[];
  ignoresUndeclaredJumps: boolean;
  hooksTakeCommands: boolean;
}

export type NodeCall = Made &
  Action & {
    kind: "node";
    name: Value;
    hook?: HookWiring;
    options?: NodeOptions;
    /** A result that is no update and has no command in it throws. */
    isStrict?: boolean;
  };
export type EdgeCall = Made & { kind: "edge"; source: Value; target: Value };
export type RouterCall = Made &
  Action & {
    kind: "router";
    source: Value;
    pathMap?: Value;
    /** Without an `input` it sees what its node sees, and not every key. */
    sharesView?: boolean;
  };
export type Wiring =
  | NodeCall
  | EdgeCall
  | RouterCall
  | (Made & { kind: "defaults"; options: NodeOptions })
  | (Made & { kind: "unread"; cause: Gap["cause"]; reason: string });

export interface Compilation extends Made {
  options: CompileOptions;
  /** The options could not be read. */
  isOpen: boolean;
  /** How many calls came before it. */
  count: number;
}

class BoundMethod extends HostFunction {
  override readonly isWired = true;
}

/** A graph, as the calls that were made on it. */
export class Builder extends Host {
  override readonly isWired = true;
  /** Its language's table. Each method is given the builder itself. */
  protected readonly methods: Methods<never> = {};
  readonly wiring: Wiring[] = [];
  readonly compilations: Compilation[] = [];
  /** Where the middleware and entrypoints are made that it takes in. */
  readonly embedded = new Set<Place>();
  readonly path: Guard[];
  readonly isMadeByNode: boolean;
  /** The calls that were under way when it was made. */
  readonly madeWithin: Place[];
  /** Options that are assigned to the compiled graph. */
  readonly assigned = new Map<"name" | "checkpointer", Value>();
  /** The key, or the list of keys, that a call asks for in the place of the output schema. */
  outputKeysOf?(call: Call): Value | undefined;
  /** Whether a call asks for the whole state after each step. */
  streamsValues?(call: Call): boolean;
  /** Outputs whose shape is known, such as an agent's structured response. */
  knownOutputs?: (call: Call) => Map<string, Value> | undefined;

  constructor(
    readonly m: Machine,
    readonly at: Place,
    readonly schemas: () => GraphSchemas,
    readonly graphKind: Graph["kind"] = "graph",
  ) {
    super();
    this.path = m.path;
    this.isMadeByNode = !m.isWiring;
    this.madeWithin = [...m.sites];
    m.made.push(this);
  }

  override method(name: string, call: Call): Value | undefined {
    return entry(this.methods, name)?.(this as never, call);
  }

  override member(_: Machine, name: string): Value | undefined {
    return entry(this.methods, name) && new BoundMethod((call) => this.method(name, call) ?? this);
  }

  override escape(at: Place): void {
    this.add(at, { kind: "unread", cause: "run-time", reason: "the builder is handed to code that could not be read" });
  }

  add(
    at: Place,
    call: { [Kind in Wiring["kind"]]: Omit<Extract<Wiring, { kind: Kind }>, keyof Made> }[Wiring["kind"]],
  ): this {
    this.wiring.push({ ...call, at, path: this.m.path });
    return this;
  }

  /** An option of the latest compilation. */
  readonly option: CompileOptions = (name) => this.compilations.at(-1)?.options(name);

  compile(at: Place, options: CompileOptions, isOpen = false): Compiled {
    if (this.m.fuel <= 0)
      this.add(at, {
        kind: "unread",
        cause: "limit",
        reason: "the code that wires this graph runs too long to follow",
      });
    this.compilations.push({ at, path: this.m.path, options, isOpen, count: this.wiring.length });
    return new Compiled(this);
  }
}

export class Compiled extends Runnable {
  override readonly changedBy = /\.(checkpointer|name)\s*=[^=]/;
  constructor(
    readonly builder: Builder,
    /** Message keys that are declared to cross on purpose. */
    readonly shares: string[] = [],
  ) {
    super();
  }

  invoke(call: Call): Value {
    return nodeRunOf(call.m)?.callGraph(this, call) ?? callUnknown(call);
  }

  override assign(name: string, value: Value): void {
    if (name === "name" || name === "checkpointer") this.builder.assigned.set(name, this.builder.m.force(value));
  }

  /** The last whole state that a graph streams is its result. What it streams in other modes is not followed, but the run is. */
  override stream(call: Call): Value | undefined {
    const { m, at } = call;
    if (!nodeRunOf(m)) return undefined;
    const result = this.invoke(call);
    return this.builder.streamsValues?.(call) ? m.listOf([result]) : m.unknown(at);
  }
}
