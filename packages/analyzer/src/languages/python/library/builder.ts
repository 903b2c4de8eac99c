import { END, type Graph, START } from "@contract-check/core";
import type { Functions, Methods } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import {
  Builder,
  Compiled,
  type CompileOptions,
  type NodeOptions,
  type RouterCall,
} from "../../../langgraph/builder.ts";
import { type DeclaredSchema, type GraphSchemas, messagesChannel } from "../../../langgraph/channels.ts";
import { Lambda } from "../../../langgraph/runnables.ts";
import { except } from "../../../values/guards.ts";
import { elementsOf, forElement, itemAt } from "../../../values/lists.ts";
import type { Machine } from "../../../values/machine.ts";
import { keyElements, openPart } from "../../../values/objects.ts";
import { type Call, constant, isNullish, textOf, UNDEFINED, type Value } from "../../../values/values.ts";
import { given, givenAt, option } from "../builtins/arguments.ts";
import { enumMemberOf } from "../builtins/enums.ts";
import { declares } from "../builtins/fields.ts";
import { nameOf, Partial } from "../builtins/functions.ts";
import { truth } from "../semantics/truth.ts";
import { runAction } from "./actions.ts";
import { commandRoutes, type Hints, hintsOf, literalRoutes } from "./hints.ts";
import { rootSchema, Schemas } from "./schemas.ts";
import { NamedToolNode } from "./tools.ts";

export class StateGraph extends Builder {
  protected override readonly methods = METHODS;
  private readonly reader: Schemas;

  constructor(m: Machine, at: Place, schemas: (reader: Schemas) => GraphSchemas, kind?: Graph["kind"]) {
    const reader = new Schemas(m, at);
    super(m, at, () => schemas(reader), kind);
    this.reader = reader;
  }

  /** `call` holds its options, if it has any. */
  addNode(at: Place, name: Value, action: Value, actionAt?: Place, call?: Call): this {
    const { m } = this;
    const named = (...names: string[]): Value | undefined => call && option(call, -1, ...names);
    const input = (): DeclaredSchema | undefined => {
      const declared = named("input_schema", "input");
      const schema = declared ? this.reader.read(declared, at) : this.viewIn(hintsOf(m, action, false));
      return schema === this.schemas().state ? undefined : schema;
    };
    const options: NodeOptions = (which) => {
      if (which !== "ends") return named(which === "defer" ? "defer" : "error_handler");
      const listed = named("destinations");
      if (!listed) return commandRoutes(m, hintsOf(m, action, false));
      return listed.kind === "object" ? m.list(keyElements(m, listed, at)) : listed;
    };
    return this.add(at, { kind: "node", name, action, actionAt, options, input, run: runAction, isStrict: true });
  }

  /** `first` is the position of the router among the arguments. */
  addRouter(call: Call, source: Value, first: number): this {
    const { m, at } = call;
    const action = given(call, first, "path", "condition") ?? m.unknown(at);
    const listed = given(call, first + 1, "path_map", "conditional_edge_mapping") ?? UNDEFINED;
    const isMap = (one: Value): boolean => one.kind !== "constant" && !(one.kind === "list" && one.form);
    const mapOf = (one: Value): Value | undefined => {
      if (!isMap(one)) return literalRoutes(m, hintsOf(m, action, true));
      // LangGraph passes over an empty map.
      return one.kind === "object" && truth(m, one) === false ? undefined : one;
    };
    const pathMap = m.defer(at, () => m.each(listed, (one) => mapOf(one) ?? UNDEFINED));
    const input = (): DeclaredSchema | undefined => this.viewIn(hintsOf(m, action, true));
    const run: RouterCall["run"] = (router, inner) => {
      const results = runAction(router, inner);
      return isNullish(m.force(pathMap))
        ? results.map((result) => ({ ...result, value: this.asPrinted(result.value) }))
        : results;
    };
    const actionAt = givenAt(call, first, "path", "condition");
    return this.add(at, { kind: "router", source, action, actionAt, pathMap, input, run, sharesView: true });
  }

  /** Without a path map, a route is matched as it prints. Only a `StrEnum`'s member prints as its value. */
  private asPrinted(route: Value): Value {
    const member = enumMemberOf(route);
    if (!member || member.printsValue || declares(this.m, member.type, "__str__")) return route;
    const names = this.wiring.flatMap((call) => (call.kind === "node" ? [call.name] : []));
    const isAddedAsText = names.some((name) => !enumMemberOf(name) && textOf(name) === textOf(route));
    return isAddedAsText ? constant(`${member.type.node.name}.${member.name}`) : route;
  }

  private viewIn({ state }: Hints): DeclaredSchema | undefined {
    return state && this.reader.annotated(state.type, state.at);
  }
}

const COMPILE_OPTIONS = {
  name: "name",
  checkpointer: "checkpointer",
  pauseBefore: "interrupt_before",
  pauseAfter: "interrupt_after",
};

/** `checkpointer` is the position of that option among the arguments. */
export function compiledBy(builder: Builder, call: Call, checkpointer = -1): Compiled {
  const { m, at, keywords } = call;
  builder.outputKeysOf = (run) => option(run, -1, "output_keys");
  builder.streamsValues = (run) => textOf(given(run, -1, "stream_mode")) === "values";
  const options: CompileOptions = (name) =>
    option(call, name === "checkpointer" ? checkpointer : -1, COMPILE_OPTIONS[name]);
  return builder.compile(at, options, keywords !== undefined && openPart(m, keywords) !== undefined);
}

/** What a node is called when it is added without a name. A sequence does not ask a runnable for its own. */
function defaultName(m: Machine, action: Value, at: Place, inSequence = false): Value {
  return m.each(m.force(action), (one) => {
    if (one instanceof Compiled)
      return inSequence ? constant("CompiledStateGraph") : (one.builder.option("name") ?? constant("LangGraph"));
    if (one instanceof NamedToolNode) return inSequence ? constant("ToolNode") : one.name;
    if (one instanceof Lambda && one.action)
      return inSequence ? constant("RunnableLambda") : defaultName(m, one.action, at);
    const name =
      one instanceof Partial ? "partial" : one.kind === "object" ? one.instanceOf?.node.name : nameOf(m, one);
    return name === undefined ? (one.kind === "unknown" ? one : m.unknown(at)) : constant(name);
  });
}

function addSequence(builder: StateGraph, call: Call): StateGraph {
  const { m, at } = call;
  let earlier: Value | undefined;
  for (const element of elementsOf(m, given(call, 0, "nodes") ?? UNDEFINED, at)) {
    const node = m.force(element.value);
    const [name, action] =
      node.kind === "list"
        ? [m.force(itemAt(m, node, 0, at)), itemAt(m, node, 1, at)]
        : [defaultName(m, node, at, true), node];
    const source = earlier;
    forElement(m, element, () => {
      builder.addNode(element.at ?? at, name, action, element.at);
      if (source) builder.add(at, { kind: "edge", source, target: name });
    });
    // Where a node may be left out, the next one follows the one before it.
    earlier =
      element.when.length === 0 || !source
        ? name
        : m.union([
            { value: name, when: element.when },
            ...except([], element.when).map((when) => ({ value: source, when })),
          ]);
  }
  return builder;
}

function required(call: Call, index: number, name: string): Value {
  return given(call, index, name) ?? call.m.unknown(call.at);
}

const METHODS: Methods<StateGraph> = {
  add_node: (builder, call) => {
    const { m, at } = call;
    const [first, action] = [given(call, 0, "node", "key") ?? m.unknown(at), option(call, 1, "action")];
    const isNamed =
      action && (call.args.length > 1 || call.keywords?.cells.has("action") || textOf(first) !== undefined);
    return isNamed
      ? builder.addNode(at, first, action, givenAt(call, 1, "action"), call)
      : builder.addNode(at, defaultName(m, first, at), first, givenAt(call, 0, "node"), call);
  },
  add_sequence: addSequence,
  add_edge: (builder, call) =>
    builder.add(call.at, {
      kind: "edge",
      source: required(call, 0, "start_key"),
      target: required(call, 1, "end_key"),
    }),
  set_entry_point: (builder, call) =>
    builder.add(call.at, { kind: "edge", source: constant(START), target: required(call, 0, "key") }),
  set_finish_point: (builder, call) =>
    builder.add(call.at, { kind: "edge", source: required(call, 0, "key"), target: constant(END) }),
  add_conditional_edges: (builder, call) =>
    builder.addRouter(call, given(call, 0, "source", "start_key") ?? call.m.unknown(call.at), 1),
  set_conditional_entry_point: (builder, call) => builder.addRouter(call, constant(START), 0),
  set_node_defaults: (builder, call) =>
    builder.add(call.at, {
      kind: "defaults",
      options: (name) => (name === "errorHandler" ? option(call, -1, "error_handler") : undefined),
    }),
  validate: (builder) => builder,
  compile: (builder, call) => compiledBy(builder, call, 0),
};

function schemasGiven(call: Call, reader: Schemas): GraphSchemas {
  const schema = (index: number, ...names: string[]): DeclaredSchema | undefined => {
    const value = option(call, index, ...names);
    return value && reader.read(value, givenAt(call, index, ...names));
  };
  const [input, output] = [schema(-1, "input_schema", "input"), schema(-1, "output_schema", "output")];
  return { state: schema(0, "state_schema", "schema") ?? input ?? reader.read(UNDEFINED), input, output };
}

export const BUILDERS: Functions = {
  StateGraph: (call) => new StateGraph(call.m, call.at, (reader) => schemasGiven(call, reader)),
  MessageGraph: ({ m, at }) => new StateGraph(m, at, () => ({ state: rootSchema(messagesChannel().facts, at) })),
};
