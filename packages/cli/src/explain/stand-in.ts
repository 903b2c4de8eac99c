/** Builds a graph for the reference runtime that does with placeholders what the model says the real one does. */
import {
  allKeys,
  compatible,
  emptyValueOf,
  groupBy,
  hasAllKeys,
  inputOf,
  outputOf,
  scenarios,
  viewOf,
} from "@contract-check/core";
import type {
  Behavior,
  Condition,
  Graph,
  GraphNode,
  Outcome,
  Route,
  Schema,
  SubgraphCall,
  Write,
} from "@contract-check/core";
import { Command, END, Overwrite, Send, START } from "@contract-check/runtime";
import type { GraphDefinition, NodeContext, RouterFunction, State } from "@contract-check/runtime";
import { formOf, itemsOf, keyDefinitionOf, placeholder } from "./placeholders.ts";

/** An outcome with each of its tests decided. */
export type Option = Pick<Outcome, "writes" | "routes">;

/** Decides everything that the model leaves open. */
export interface Director {
  pick<T>(choices: readonly T[]): T;
  /** May throw, to end the run. */
  choose(options: Option[], graph: Graph, step: number): Option;
  /** The one of a node's tools and wrappers that is to run with it, if any. */
  partAmong(parts: GraphNode[]): GraphNode | undefined;
  /** A name for the next new value of a writer. */
  label(key: string, writer: string): string;
}

/** What one task has to make its values from. */
interface Task {
  writer: string;
  state: State;
  results: Map<SubgraphCall, State | undefined>;
}

const namesOf = (schema: Schema): string[] => schema.keys.map(({ name }) => name);

export class StandIn {
  /** By the name of its node, a part that is started whenever that node is. */
  private readonly parts = new Map<string, GraphNode>();

  constructor(
    private readonly graph: Graph,
    private readonly director: Director,
  ) {}

  definition(): GraphDefinition {
    const { graph } = this;
    const scenario = this.director.pick(scenarios([...graph.nodes, ...graph.edges, ...graph.routers]).all);
    const present = within(scenario, graph.nodes);
    for (const [host, parts] of groupBy(present, ({ part }) => part?.of)) {
      const chosen = host === undefined ? undefined : this.director.partAmong(parts);
      if (chosen) this.parts.set(host!, chosen);
    }
    const nodes = [...present.filter(({ part }) => !part), ...this.parts.values()];
    const exists = (name: string): boolean => [START, END].includes(name) || nodes.some((node) => node.name === name);
    const edges = within(scenario, graph.edges).filter((edge) => [...edge.sources, edge.target].every(exists));
    const routers = within(scenario, graph.routers).filter((router) => exists(router.source));

    // Where a schema could not be read, a key that is not listed may well exist.
    const written = nodes.flatMap((node) => node.outcomes.flatMap((outcome) => outcome.writes));
    const unlisted = hasAllKeys(graph) ? [] : written.map(({ key }) => [key, {}] as const);
    const listed = [...allKeys(graph)].map(([name, key]) => [name, keyDefinitionOf(graph, key)] as const);
    return {
      state: Object.fromEntries([...unlisted, ...listed]),
      input: namesOf(inputOf(graph)),
      output: namesOf(outputOf(graph)),
      nodes: Object.fromEntries(
        nodes.map((node) => {
          const mounted = node.calls.find((call) => call.mounted);
          const run = mounted
            ? this.inner(mounted)
            : (state: State, context: NodeContext) => this.runNode(node, state, context);
          return [node.name, { run, input: namesOf(viewOf(graph, node)), defer: node.defer }];
        }),
      ),
      edges: edges.flatMap(({ sources, target }) => this.withPart(target).map((name) => [sources, name] as const)),
      routers: Object.fromEntries(
        [...groupBy(routers, (router) => router.source)].map(([source, own]): [string, RouterFunction] => [
          source,
          (state, { step }) =>
            own.flatMap((router) => {
              const task = { writer: source, state, results: new Map() };
              return this.destinations(this.begin(router, state, step).routes, task);
            }),
        ]),
      ),
    };
  }

  private withPart(name: string): string[] {
    const part = this.parts.get(name);
    return part ? [name, part.name] : [name];
  }

  private inner(call: SubgraphCall): GraphDefinition {
    return new StandIn(call.graph, this.director).definition();
  }

  private async runNode(node: GraphNode, state: State, context: NodeContext): Promise<Command> {
    const { writes, routes } = this.begin(node, state, context.step);
    const task: Task = { writer: node.name, state, results: new Map() };
    for (const call of node.calls) {
      task.results.set(call, await context.invoke(this.inner(call), this.objectOf(call.input.entries, task)));
    }
    const toParent = [...writes, ...routes].some((part) => part.toParent);
    const update = this.entriesOf(writes, task);
    return new Command({ update, goto: this.destinations(routes, task), graph: toParent ? Command.PARENT : undefined });
  }

  /** Reads and mutates as the code does, and settles on one way for it to return. */
  private begin({ reads, mutations, outcomes }: Behavior, state: State, step: number): Option {
    const options = outcomes.flatMap(({ writes, routes }) =>
      scenarios([...writes, ...routes]).all.map((scenario) => ({
        writes: within(scenario, writes),
        routes: within(scenario, routes),
      })),
    );
    const option = this.director.choose(options.length > 0 ? options : [{ writes: [], routes: [] }], this.graph, step);
    for (const { key } of reads) Reflect.get(state, key);
    for (const { key, depth } of mutations) {
      const value: unknown = state[key];
      if (depth === "top") state[key] = "<assigned>";
      else if (Array.isArray(value)) value.push("<edit>");
      else if (value instanceof Object) Object.assign(value, { "<edit>": step });
    }
    return option;
  }

  private destinations(routes: Route[], task: Task): (string | Send)[] {
    return routes.flatMap(({ target, send }): (string | Send)[] => {
      if (!send) return this.withPart(target);
      return this.withPart(target).flatMap((name) =>
        Array.from({ length: send.many ? 2 : 1 }, () => new Send(name, this.objectOf(send.payload.entries, task))),
      );
    });
  }

  private objectOf(writes: Write[], task: Task): State {
    return Object.fromEntries(this.entriesOf(writes, task));
  }

  /** A later write of one update replaces an earlier one, as in an object literal. */
  private entriesOf(writes: Write[], task: Task): [string, unknown][] {
    const entries = new Map<string, [string, unknown]>();
    for (const write of writes) {
      const value = this.valueOf(write, task);
      const isPassedAlongEmpty = write.via !== "property" && value === undefined;
      if (!isPassedAlongEmpty) entries.set(`${write.update} ${write.key}`, [write.key, value]);
    }
    return [...entries.values()];
  }

  private valueOf({ key, values, via }: Write, { writer, state, results }: Task): unknown {
    const facts = values.length > 0 ? this.director.pick(values) : UNREAD;
    const { form, constant, carries, newItems } = facts;
    if (emptyValueOf(facts) === "empty-object") return {};
    if (form === "null") return null;
    if (form === "undefined") return undefined;
    if (form === "empty-list") return [];
    const shape = formOf(this.graph, key, allKeys(this.graph).get(key));
    if (form === "constant" && shape !== "object") return constant;

    const held = carries.map((one): unknown => (one.call ? results.get(one.call) : state)?.[one.key]);
    const fresh = (count: number): string[] => Array.from({ length: count }, () => this.director.label(key, writer));
    let value: unknown;
    const isSame = carries.length === 1 && carries[0]?.how === "same" && (held[0] !== undefined || via !== "property");
    // A value that was edited in place before the state was returned is still the same object.
    if (isSame || (via === "whole-state" && carries.length > 0)) value = held[0];
    else if (shape === "number" && typeof held[0] === "number") value = held[0] + 1;
    else if (shape === "list" && carries.length > 0) {
      const old = held.flatMap((list, index) => itemsOf(list).slice(carries[index]?.how === "part" ? 1 : 0));
      value = [...old, ...fresh(newItems)];
    } else value = placeholder(shape, fresh(Math.max(1, newItems)));
    return form === "overwrite" ? new Overwrite(value) : value;
  }
}

const UNREAD: Write["values"][number] = { form: "other", carries: [], newItems: 1 };

function within<T extends { when: Condition[] }>(scenario: Condition[], parts: T[]): T[] {
  return parts.filter((part) => compatible(part.when, scenario));
}
