import { END, type Graph, ROOT_KEY, START } from "@contract-check/core";
import type { Functions, Methods } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import { Builder, type Compiled } from "../../../langgraph/builder.ts";
import { type DeclaredSchema, type GraphSchemas, messagesChannel } from "../../../langgraph/channels.ts";
import { optionsIn } from "../../../langgraph/settings.ts";
import { argument } from "../../../values/arguments.ts";
import { valueIn } from "../../../values/cells.ts";
import { elementsOf, forElement, itemAt } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf, openPart, propertiesOf, setting } from "../../../values/objects.ts";
import { type Call, constant, textOf, UNDEFINED, type Value } from "../../../values/values.ts";
import { SchemaValue } from "./channels.ts";
import { type ReadSchema, schemaReader, schemasGiven } from "./schemas.ts";

const NODE_OPTIONS = { ends: ["ends"], defer: ["defer"], errorHandler: ["errorHandler"] };
export const COMPILE_OPTIONS = {
  name: ["name"],
  checkpointer: ["checkpointer", "checkpointSaver"],
  pauseBefore: ["interruptBefore"],
  pauseAfter: ["interruptAfter"],
};

export class StateGraph extends Builder {
  protected override readonly methods = METHODS;
  private readonly read: ReadSchema;

  constructor(m: Machine, at: Place, schemas: (read: ReadSchema) => GraphSchemas, kind?: Graph["kind"]) {
    const read = schemaReader(m, at);
    super(m, at, () => schemas(read), kind);
    this.read = read;
  }

  override outputKeysOf({ m, args }: Call): Value | undefined {
    return setting(m, args[1], "outputKeys");
  }

  override streamsValues({ m, args }: Call): boolean {
    return textOf(setting(m, args[1], "streamMode")) === "values";
  }

  addNode(at: Place, name: Value, action: Value, actionAt?: Place, options?: Value): void {
    const input = (): DeclaredSchema | undefined => {
      const schema = setting(this.m, options, "input");
      return schema && this.read(schema);
    };
    this.add(at, { kind: "node", name, action, actionAt, options: optionsIn(this.m, options, NODE_OPTIONS), input });
  }

  compileWith(at: Place, options: Value): Compiled {
    return this.compile(at, optionsIn(this.m, options, COMPILE_OPTIONS), options.kind === "unknown");
  }
}

/** Adds the nodes of an object or of a list of tuples, and gives their names. */
function addNodes(builder: StateGraph, { m, at }: Call, nodes: Value): Value[] {
  const names: Value[] = [];
  const add = (name: Value, action: Value, actionAt?: Place, options?: Value): void => {
    names.push(name);
    builder.addNode(actionAt ?? at, name, action, actionAt, options);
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

const METHODS: Methods<StateGraph> = {
  addNode: (builder, call) => {
    const { at, args, items } = call;
    if (args.length === 1) addNodes(builder, call, argument(call, 0));
    else builder.addNode(at, argument(call, 0), args[1] ?? UNDEFINED, items[1]?.at, args[2]);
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
  setNodeDefaults: (builder, call) =>
    builder.add(call.at, { kind: "defaults", options: optionsIn(call.m, argument(call, 0), NODE_OPTIONS) }),
  compile: (builder, call) => builder.compileWith(call.at, argument(call, 0)),
};

export const BUILDERS: Functions = {
  StateGraph: ({ m, at, args }) => new StateGraph(m, at, (read) => schemasGiven(m, args, read)),
  MessageGraph: ({ m, at }) =>
    new StateGraph(m, at, (read) => ({
      state: read(new SchemaValue("built-in", objectOf(m, [[ROOT_KEY, messagesChannel()]]))),
    })),
};
