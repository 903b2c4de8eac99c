import { END, type Graph, START } from "@contract-check/core";
import { valueIn } from "../evaluator/cells.ts";
import { elementsOf, forElement, itemAt } from "../evaluator/lists.ts";
import type { Machine } from "../evaluator/machine.ts";
import { objectOf, openPart, propertiesOf, setting } from "../evaluator/objects.ts";
import { type Call, constant, type Guard, Host, HostFunction, UNDEFINED, type Value } from "../evaluator/values.ts";
import { invokeGraph } from "../extract/subgraph-calls.ts";
import type { Syntax } from "../languages/javascript/compiler.ts";
import { messagesChannel, SchemaValue } from "./channels.ts";
import { Runnable } from "./runnables.ts";
import { argument, entry, type Functions, type Methods } from "./table.ts";

/** The one key of a `MessageGraph`, whose nodes get and return messages instead of objects. */
export const ROOT_KEY = "__root__";

interface Made {
  at: Syntax.Node;
  /** The guards under which the call is made. */
  path: Guard[];
}

export type NodeCall = Made & { kind: "node"; name: Value; action: Value; actionAt?: Syntax.Node; options?: Value };
export type EdgeCall = Made & { kind: "edge"; source: Value; target: Value };
export type RouterCall = Made & {
  kind: "router";
  source: Value;
  action: Value;
  actionAt?: Syntax.Node;
  pathMap?: Value;
};
export type Wiring =
  | NodeCall
  | EdgeCall
  | RouterCall
  | (Made & { kind: "defaults"; options: Value })
  | (Made & { kind: "unread"; reason: string });

class BoundMethod extends HostFunction {
  override readonly isWired = true;
}

/** A `StateGraph`, as the calls that were made on it. */
export class Builder extends Host {
  override readonly isWired = true;
  readonly wiring: Wiring[] = [];
  readonly compilations: (Made & { options: Value; count: number })[] = [];
  readonly path: Guard[];
  readonly isMadeByNode: boolean;
  /** Keys of a prebuilt agent that neither go in nor come out. */
  hidesKey?: (name: string) => boolean;

  constructor(
    readonly m: Machine,
    readonly at: Syntax.Node,
    readonly args: Value[],
    readonly graphKind: Graph["kind"] = "graph",
  ) {
    super();
    this.path = m.path;
    this.isMadeByNode = m.run !== undefined;
    m.made.push(this);
  }

  override method(name: string, call: Call): Value | undefined {
    return entry(METHODS, name)?.(this, call);
  }

  override member(_: Machine, name: string): Value | undefined {
    const method = entry(METHODS, name);
    return method && new BoundMethod((call) => method(this, call) ?? this);
  }

  override escape(at: Syntax.Node): void {
    this.add(at, { kind: "unread", reason: "the builder is handed to code that could not be read" });
  }

  add(
    at: Syntax.Node,
    call: { [Kind in Wiring["kind"]]: Omit<Extract<Wiring, { kind: Kind }>, keyof Made> }[Wiring["kind"]],
  ): this {
    this.wiring.push({ ...call, at, path: this.m.path });
    return this;
  }

  /** An option of the latest `compile`. */
  option(name: string): Value | undefined {
    return setting(this.m, this.compilations.at(-1)?.options, name);
  }

  compile(at: Syntax.Node, options: Value): Compiled {
    if (this.m.fuel <= 0)
      this.add(at, { kind: "unread", reason: "the code that wires this graph runs too long to follow" });
    this.compilations.push({ at, path: this.m.path, options, count: this.wiring.length });
    return new Compiled(this);
  }
}

export class Compiled extends Runnable {
  constructor(
    readonly builder: Builder,
    /** Message keys that are declared to cross on purpose. */
    readonly shares: string[] = [],
  ) {
    super();
  }

  invoke(call: Call): Value {
    return invokeGraph(this, call);
  }

  /** What a graph streams depends on a mode. */
  protected override stream(): undefined {
    return undefined;
  }

  override member(_: Machine, name: string): Value | undefined {
    return name === "graph" ? this : undefined;
  }
}

/** Adds the nodes of an object or of a list of tuples, and gives their names. */
function addNodes(builder: Builder, { m, at }: Call, nodes: Value): Value[] {
  const names: Value[] = [];
  const add = (name: Value, action: Value, actionAt?: Syntax.Node, options?: Value): void => {
    names.push(name);
    builder.add(actionAt ?? at, { kind: "node", name, action, actionAt, options });
  };
  m.each(nodes, (one) => {
    if (one.kind === "object") {
      for (const [name, options] of propertiesOf(m, one)) add(constant(name), valueIn(m, options), options[0]!.at);
      const open = openPart(m, one);
      if (open) add(open, open);
    } else {
      for (const element of elementsOf(m, one, at)) {
        const [name, action, options] = [0, 1, 2].map((index) => itemAt(m, m.force(element.value), index, at));
        forElement(m, element, () => add(name!, action!, element.at, options));
      }
    }
    return UNDEFINED;
  });
  return names;
}

const METHODS: Methods<Builder> = {
  addNode: (builder, call) => {
    const { at, args, items } = call;
    if (args.length === 1) addNodes(builder, call, argument(call, 0));
    else
      builder.add(at, {
        kind: "node",
        name: argument(call, 0),
        action: args[1] ?? UNDEFINED,
        actionAt: items[1]?.at,
        options: args[2],
      });
    return builder;
  },
  addSequence: (builder, call) => {
    const names = addNodes(builder, call, argument(call, 0));
    names.slice(1).forEach((target, index) => builder.add(call.at, { kind: "edge", source: names[index]!, target }));
    return builder;
  },
  addEdge: (builder, call) =>
    builder.add(call.at, { kind: "edge", source: argument(call, 0), target: argument(call, 1) }),
  setEntryPoint: (builder, call) =>
    builder.add(call.at, { kind: "edge", source: constant(START), target: argument(call, 0) }),
  setFinishPoint: (builder, call) =>
    builder.add(call.at, { kind: "edge", source: argument(call, 0), target: constant(END) }),
  addConditionalEdges: (builder, call) => {
    const { m, at, args, items } = call;
    const named = args.length === 1 ? ["source", "path", "pathMap"].map((name) => setting(m, args[0], name)) : args;
    const [source = m.unknown(at), action = m.unknown(at), pathMap] = named;
    return builder.add(at, { kind: "router", source: m.force(source), action, actionAt: items[1]?.at, pathMap });
  },
  setNodeDefaults: (builder, call) => builder.add(call.at, { kind: "defaults", options: argument(call, 0) }),
  compile: (builder, call) => builder.compile(call.at, argument(call, 0)),
};

export const BUILDERS: Functions = {
  StateGraph: ({ m, at, args }) => new Builder(m, at, args),
  MessageGraph: ({ m, at }) =>
    new Builder(m, at, [new SchemaValue("built-in", objectOf(m, [[ROOT_KEY, messagesChannel()]]))]),
};
