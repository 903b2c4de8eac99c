import {
  behaviorsOf,
  type Caller,
  type Graph,
  groupBy,
  keysOf,
  placeKey,
  remember,
  ROOT_KEY,
  unique,
} from "@contract-check/core";
import { newFrame } from "../evaluator/frames.ts";
import { execute } from "../evaluator/statements.ts";
import { escape, isWatched } from "../evaluator/unknown-calls.ts";
import { mentionsOf } from "../ir/declarations.ts";
import { declaredName } from "../ir/names.ts";
import { boundNames, type CallLink, lastName, type Node, type Statement } from "../ir/nodes.ts";
import { contains, locateCall, type Place } from "../ir/places.ts";
import { ancestorsOf } from "../ir/walk.ts";
import type { Builder, Compiled } from "../langgraph/builder.ts";
import { CallerRun, type GraphUse } from "../langgraph/caller-run.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import type { Module } from "../values/semantics.ts";
import type { Tracing } from "../values/tracing.ts";
import type { Call, Value } from "../values/values.ts";
import { WatchedCall } from "./caller-calls.ts";
import { checkpointerOf } from "./checkpointers.ts";
import { Entrance, isTopLevel, type Unit, unitOf } from "./entrance.ts";
import { GraphTrail } from "./graph-trail.ts";
import { graphOf } from "./graphs.ts";
import { linkedUsesOf } from "./linked-uses.ts";
import { surroundingsOf } from "./surroundings.ts";

/** The places at which some graphs run others inside their nodes. */
function subgraphPlaces(graphs: Iterable<Graph>): Set<string> {
  const calls = [...graphs].flatMap((graph) => behaviorsOf(graph).flatMap((behavior) => behavior.calls));
  return new Set(calls.map(({ location }) => placeKey(location)));
}

/** Reads the code that runs the graphs of one file. */
export class CallerReader {
  private readonly trails = new Map<Place, GraphTrail>();
  private readonly found = new Map<string, Caller[]>();
  /** The uses that evaluation has reached with a graph. */
  private readonly confirmed = new Set<Place>();
  /** Functions that hand a result on, or take their input from outside. Their own callers may say more. */
  private readonly wrappers: Unit[] = [];
  private readonly inNodes: Set<string>;
  private readonly entrance: Entrance;

  constructor(
    private readonly m: Machine,
    private readonly tracing: Tracing,
    /** By the call that makes them. */
    private readonly graphs: Map<CallLink, Graph[]>,
  ) {
    this.inNodes = subgraphPlaces([...graphs.values()].flat());
    this.entrance = new Entrance(m);
    for (const maker of graphs.keys()) this.trails.set(maker, new GraphTrail(m, tracing, maker));
    this.readUses([...this.trails.values()].filter((trail) => this.usesOn(trail).length > 0));
    this.readAroundWrappers();
  }

  /** A graph with what is known of its callers. */
  completed(maker: CallLink, graph: Graph): Graph {
    const trail = this.trails.get(maker)!;
    const seen = this.found.get(graph.id) ?? [];
    if (seen.length === 0 && !trail.hasSaverSet) return graph;
    const isServed = surroundingsOf(this.m).isServed(maker.file.path);
    const complete = seen.length > 0 && !isServed && !trail.isLost && this.isConfirmed(trail);
    const isSaved = trail.hasSaverSet || seen.some(({ checkpointer }) => checkpointer === "present");
    const checkpointer = graph.checkpointer === "absent" && isSaved ? "possible" : graph.checkpointer;
    return { ...graph, checkpointer, callers: { seen, complete } };
  }

  private readUses(trails: GraphTrail[]): void {
    for (const { uses, calls } of trails) for (const call of [...uses, ...calls]) this.m.wanted.add(call);
    const uses = trails.flatMap((trail) => this.usesOn(trail));
    const all = unique([...trails.flatMap(({ givers }) => [...givers]), ...uses.map(unitOf)]);
    const units = all.slice(0, LIMITS.callerUnits);
    for (const trail of trails) trail.isLost ||= units.length < all.length;
    const readUnconfirmed = (): void => {
      for (const unit of units) {
        const own = uses.filter((use) => unitOf(use) === unit);
        if (own.length === 0 || own.some((use) => !this.confirmed.has(use))) this.read(unit, units);
      }
    };
    readUnconfirmed();
    // A field may be filled by a method that has to be called first.
    const storers = unique(trails.flatMap((trail) => (this.isConfirmed(trail) ? [] : [...trail.storers])));
    for (const unit of storers) this.entrance.run(unit);
    if (storers.length > 0) readUnconfirmed();
  }

  private readAroundWrappers(): void {
    const calls = unique(this.wrappers).flatMap((wrapper) =>
      linkedUsesOf(this.m, wrapper).filter(({ kind }) => kind === "call"),
    );
    for (const call of calls) this.m.wanted.add(call);
    const units = unique(calls.map(unitOf)).slice(0, LIMITS.outerCallers);
    // All that a script does is read in one go.
    for (const [first] of groupBy(units, (unit) => (isTopLevel(unit) ? unit.file : unit)).values())
      this.read(first!, units);
  }

  private usesOn({ uses }: GraphTrail): CallLink[] {
    return [...uses].filter((use) => !this.inNodes.has(placeKey(locateCall(use))));
  }

  private isConfirmed(trail: GraphTrail): boolean {
    return this.usesOn(trail).every((use) => this.confirmed.has(use));
  }

  private read(unit: Unit, units: Unit[]): void {
    const { m } = this;
    const known = new Set(this.confirmed);
    const calls: WatchedCall[] = [];
    const run = new CallerRun((compiled, call, use) => {
      const watched = this.watch(compiled, call, use, known, unit);
      if (watched) calls.push(watched);
      return watched?.result;
    });
    const work = this.workOf(unit, units);
    m.inRun(run, [], () => {
      const starved = m.starved;
      const results = work();
      const isPassedOn =
        results.some((result) => isWatched(m, result)) || calls.some(({ takesArgument }) => takesArgument);
      if (isPassedOn && unit.kind === "function" && declaredName(unit) !== undefined) this.wrappers.push(unit);
      for (const result of results) escape(result, unit);
      for (const call of calls) call.finish(m.starved > starved);
    });
  }

  private workOf(unit: Unit, units: Unit[]): () => Value[] {
    return isTopLevel(unit) ? () => this.runScript(units.filter(isTopLevel), unit) : this.entrance.opened(unit);
  }

  /** Runs the statements at the top of a module that use a graph, and those that go on with what these declare. */
  private runScript(all: Statement[], { file }: Statement): Value[] {
    const { m } = this;
    const module = m.moduleOf(file.path) as Module;
    const scope = module.scope.child();
    const names = new Set<string>();
    const results: Value[] = [];
    for (const statement of module.program.body().statements) {
      if (!all.includes(statement) && (names.size === 0 || mentionsOf(statement, () => true).isDisjointFrom(names)))
        continue;
      m.under([], () => execute(m, statement, scope, newFrame()));
      if (statement.kind !== "declare") continue;
      for (const name of statement.declarators.flatMap(({ target }) => boundNames(target))) {
        names.add(name);
        const held = module.exportedVariables().includes(name) ? scope.bindings.get(name) : undefined;
        results.push(...(held?.cell.options.map(({ value }) => value) ?? []));
      }
    }
    return results;
  }

  private watch(
    { builder }: Compiled,
    call: Call,
    use: GraphUse,
    known: Set<Place>,
    unit: Unit,
  ): WatchedCall | undefined {
    if (this.inNodes.has(placeKey(locateCall(call.at)))) return undefined;
    const graph = this.graphBehind(builder);
    if (!graph || keysOf(graph.state).has(ROOT_KEY)) return undefined;
    const watched = new WatchedCall(graph, call, use);
    this.confirmed.add(call.at);
    for (const caller of watched.callers) caller.checkpointer = this.checkpointerFor(builder, graph, call.at);
    // A call that has been read counts again only as a part of other code.
    if (!known.has(call.at) || (unitOf(call.at) !== unit && !isTopLevel(unitOf(call.at))))
      remember(this.found, graph.id, () => []).push(...watched.callers);
    return watched;
  }

  /** Reading a graph again is costly, so that is done only where one place makes several. */
  private graphBehind(builder: Builder): Graph | undefined {
    const made = this.graphs.get(builder.at as CallLink) ?? [];
    if (made.every(({ id }) => id === made[0]!.id)) return made[0];
    const id = graphOf(builder)?.id;
    return made.find((graph) => graph.id === id);
  }

  private checkpointerFor(builder: Builder, graph: Graph, at: Place): Graph["checkpointer"] {
    const own = checkpointerOf(builder);
    if (own !== "absent") return own;
    if (this.trails.get(builder.at)!.hasSaverSet) return "possible";
    const pauses = (one: Graph | undefined): boolean => one?.nodes.some((node) => node.interrupts) === true;
    // Whether it may be saved matters only to a graph that pauses, and this caller's arguments may decide that too.
    return pauses(graph) && (this.mayRunInGraph(at, 0) || !pauses(graphOf(builder))) ? "possible" : own;
  }

  /** Code that a tool or a node calls has the checkpointer of that graph, without being handed it. */
  private mayRunInGraph(place: Place, depth: number): boolean {
    const isHook = (node: Node): boolean =>
      (node.kind === "call" ? !contains(place, node) : node.kind === "function" && node.role === "method") &&
      this.tracing.runsInGraph.test((node as CallLink).name ?? "");
    if (ancestorsOf(place).some(isHook)) return true;
    const unit = unitOf(place);
    if (isTopLevel(unit)) return false;
    if (unit.kind === "function" && unit.parameters.some(({ target }) => lastName(target) === "state")) return true;
    return linkedUsesOf(this.m, unit).some((use) => depth === LIMITS.callers || this.mayRunInGraph(use, depth + 1));
  }
}
