import {
  behaviorsOf,
  isBlank,
  isHarnessFor,
  isUnchanged,
  isUnderstood,
  placeKey,
  writesOnlyBlanks,
} from "../behavior.ts";
import { groupBy, remember } from "../collections.ts";
import { type Dialect, dialectOf } from "../dialect.ts";
import type {
  Caller,
  Carried,
  Graph,
  GraphNode,
  Outcome,
  Payload,
  Read,
  Route,
  Router,
  StateKey,
  SubgraphCall,
  Write,
} from "../model.ts";
import { allKeys, inputOf, keysOf, outputOf, viewOf } from "../schemas.ts";
import { hostOf } from "../steps/parts.ts";
import type { Step } from "../steps/search.ts";
import { stepsOf, tasksOf } from "../steps/steps.ts";
import type { Steps } from "../steps/steps.ts";
import { cross, handedBack } from "../wall.ts";
import type { Contracts } from "./contracts.ts";

export interface Mount {
  parent: Contract;
  node: GraphNode;
  call: SubgraphCall;
}

export interface NodeWrite {
  node: GraphNode;
  outcome: Outcome;
  write: Write;
}

export interface Wall {
  goesIn: string[];
  comesOut: string[];
  staysPrivate: string[];
  dropped: string[];
}

/** One run of a node. A question that names none is about any. */
export interface Turn {
  step: Step;
  /** It is given a `Send`'s payload, and not the state. */
  isSent: boolean;
}

export type SendRoute = Route & { send: { payload: Payload } };

/** One graph with the facts that rules ask about: who writes and reads each key, and what a key can hold where. */
export class Contract {
  /** The places where other graphs use this one. */
  readonly mounts: Mount[] = [];
  private readonly answers = new Map<string, unknown>();
  private readonly effectiveWrites = new Map<GraphNode, NodeWrite[]>();

  constructor(
    readonly graph: Graph,
    readonly contracts: Contracts,
  ) {}

  get steps(): Steps {
    return stepsOf(this.graph);
  }

  get dialect(): Dialect {
    return dialectOf(this.graph);
  }

  get keys(): Map<string, StateKey> {
    return allKeys(this.graph);
  }

  /** Not a node of a graph in another file, nor the code that a test hands its own graph to. */
  get callers(): Caller[] {
    const isMount = ({ location }: Caller): boolean =>
      this.mounts.some(({ call }) => placeKey(call.location) === placeKey(location));
    return this.once("callers", () =>
      (this.graph.callers?.seen ?? []).filter(
        (caller) => !isMount(caller) && !isHarnessFor(this.graph, caller.location),
      ),
    );
  }

  /** No node can write a key beyond the writes listed. */
  get writesKnown(): boolean {
    return this.once("writesKnown", () => this.graph.wiringComplete && this.graph.nodes.every(isUnderstood));
  }

  get readsKnown(): boolean {
    return this.graph.wiringComplete && !behaviorsOf(this.graph).some((behavior) => behavior.readsUnknown);
  }

  /** A subgraph's steps are saved by its parent's checkpointer. */
  get checkpointer(): Exclude<Graph["checkpointer"], "refused"> {
    return this.once("checkpointer", () => {
      if (this.graph.checkpointer === "refused") return "absent";
      const all = [this.graph.checkpointer, ...this.mounts.map(({ parent }) => parent.checkpointer)];
      return all.includes("present") ? "present" : all.includes("possible") ? "possible" : "absent";
    });
  }

  /** The writes that bring a key something other than its own value. */
  writers(key: string): NodeWrite[] {
    const all = this.once("writers", () => {
      const writes = this.graph.nodes.flatMap(listedWrites).filter(({ write }) => this.brings(write));
      return groupBy(writes, ({ write }) => write.key);
    });
    return all.get(key) ?? [];
  }

  /** Those, and the writes that pass on something new from a `Send`'s payload. */
  private sourcesOf(key: string): NodeWrite[] {
    const isNew = ({ key: name, values }: Write): boolean => {
      const others = values.filter((value) => !isUnchanged(value, name));
      // What stands in for the key's own value is never used where the key starts with one.
      return !others.every(isBlank) && (others.length === values.length || !this.startsWithValue(name));
    };
    const relays = ({ node, write }: NodeWrite): boolean => {
      const call = callBehind(write);
      const passesOn = call ? this.entriesInto(call, write.key).length > 0 : write.via === "whole-state";
      return passesOn && this.sentEntries(node, write.key).some(isNew);
    };
    const all = this.once("relays", () => {
      const targets = this.graph.nodes.filter((node) => this.sendsTo(node).length > 0);
      return groupBy(targets.flatMap(listedWrites).filter(relays), ({ write }) => write.key);
    });
    return [...this.writers(key), ...(all.get(key) ?? [])];
  }

  readers(key: string): { reader: GraphNode | Router; read: Read }[] {
    const all = this.once("readers", () => {
      const reads = behaviorsOf(this.graph).flatMap((reader) => reader.reads.map((read) => ({ reader, read })));
      return groupBy(reads, ({ read }) => read.key);
    });
    return all.get(key) ?? [];
  }

  routersOf(node: GraphNode): Router[] {
    return (
      this.once("routers", () => groupBy(this.graph.routers, (router) => router.source)).get(
        node.part?.of ?? node.name,
      ) ?? []
    );
  }

  /** A tool that is handed something other than the state gets a payload, as a `Send`'s target does. */
  sendsTo(node: GraphNode): SendRoute[] {
    const { input: payload, of = node.name } = node.part ?? {};
    if (payload) return [{ target: node.name, location: payload.location, when: [], send: { payload, many: false } }];
    const all = this.once("sends", () => {
      const routes = behaviorsOf(this.graph).flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
      const sends = routes.filter((route): route is SendRoute => route.send !== undefined && !route.toParent);
      return groupBy(sends, (route) => route.target);
    });
    return all.get(of) ?? [];
  }

  /** False for a node that only `Send`s start: it gets their payloads instead. */
  receivesState(node: GraphNode): boolean {
    if (this.sendsTo(node).length === 0) return true;
    return this.steps.with(node).some((step) => tasksOf(step).some((task) => task.node === node && task.byEdge));
  }

  /** False where a route that could not be read may be a `Send` to this node. */
  isStartedOnlyAsSeen(given: GraphNode): boolean {
    const node = hostOf(this.graph, given);
    if (this.steps.closed && !this.isGuessedTarget(node)) return true;
    return this.graph.edges.some((edge) => edge.target === node.name) || node.handlesErrorsOf !== undefined;
  }

  private isGuessedTarget(node: GraphNode): boolean {
    const guessed = this.once("guessed", () => {
      const routes = behaviorsOf(this.graph).flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.routes));
      return new Set(routes.filter((route) => route.maySend).map((route) => route.target));
    });
    return guessed.has(node.name);
  }

  /** Whether the value that a node finds under a key is the graph's own, whole. */
  sees(node: GraphNode, key: string): boolean {
    if (this.receivesState(node) && keysOf(viewOf(this.graph, node)).has(key)) return true;
    const values = this.sentEntries(node, key).flatMap((entry) => entry.values);
    return values.some(({ carries }) => carries.some((one) => one.key === key && !one.call && one.how !== "part"));
  }

  isSent(node: GraphNode, key: string): boolean {
    return this.sentEntries(node, key).length > 0;
  }

  /** Whether a node can find any value under a key. */
  isGiven(node: GraphNode, key: string, turn?: Turn): boolean {
    if (turn?.isSent) return this.isSent(node, key) && this.isGiven(node, key);
    if (turn)
      return (
        keysOf(viewOf(this.graph, node)).has(key) && (this.isFilledIn(node, key) || this.mayFind(node, key, turn.step))
      );
    if (this.sentEntries(node, key).some((entry) => entry.via === "property")) return true;
    return this.sees(node, key) && (this.isFilledIn(node, key) || this.mayFind(node, key));
  }

  /** Whether a node finds a default under a key, and passes it on with the rest of its state. */
  private isFilledIn(node: GraphNode, name: string): boolean {
    const key = this.keys.get(name);
    if (this.dialect.storesPlainDefaults || key?.reducer) return key?.hasDefault === true;
    const view = viewOf(this.graph, node);
    const { hasDefault = false, initial } = keysOf(view).get(name) ?? {};
    // pydantic tells a field that was never set from one that holds `None`.
    return hasDefault && !(view.style === "model" && initial?.form === "null");
  }

  /** Whether a key can hold more than its default when a node starts, the caller's input included. */
  mayHold(node: GraphNode, key: string): boolean {
    return this.arrives(key) || this.comesBefore(this.sourcesOf(key), key, this.stepsFinding(node, key));
  }

  /** Whether a key can hold anything when a node starts, be it only the default of a parent or of a subgraph. */
  private mayFind(node: GraphNode, key: string, step?: Step): boolean {
    if (this.isHandedIn(key)) return true;
    const writes = [...this.sourcesOf(key), ...this.defaultsFromBelow(key)];
    return this.comesBefore(writes, key, step ? [step] : this.stepsFinding(node, key));
  }

  private isHandedIn(key: string): boolean {
    if (this.mounts.length === 0) return keysOf(inputOf(this.graph)).has(key);
    return this.once(`handed in ${key}`, () =>
      this.mounts.some(({ parent, node, call }) => parent.goesIn(node, call, key)),
    );
  }

  /** Only of subgraphs that have a result whatever they are given, as what they are given depends on this answer. */
  private defaultsFromBelow(key: string): NodeWrite[] {
    const isDefault = ({ write }: NodeWrite): boolean => {
      const call = callBehind(write);
      if (!call) return false;
      const child = this.contracts.of(call.graph);
      const hasResult = outputOf(call.graph).keys.some(({ name }) => child.writers(name).length > 0);
      return hasResult && (child.startsWithValue(write.key) || child.defaultsFromBelow(write.key).length > 0);
    };
    const defaults = (): NodeWrite[] => this.graph.nodes.flatMap(listedWrites).filter(isDefault);
    return this.once("defaults", () => groupBy(defaults(), ({ write }) => write.key)).get(key) ?? [];
  }

  /** A thread keeps its values between runs; a subgraph starts afresh. */
  private isKeptBetweenRuns(key: string): boolean {
    return this.graph.checkpointer === "present" && this.keys.get(key)?.lifetime === "stored";
  }

  /** Whether a caller, a node, a loop or a checkpointer can have put content into a key before a node starts. */
  isFilled(node: GraphNode, key: string): boolean {
    const filling = this.sourcesOf(key).filter(({ write }) => !writesOnlyBlanks(write));
    if (this.comesBefore(filling, key, this.stepsFinding(node, key))) return true;
    const given = this.callers.flatMap(({ input }) => input?.entries ?? []).filter((entry) => entry.key === key);
    if (keysOf(inputOf(this.graph)).has(key) && !given.every(writesOnlyBlanks)) return true;
    return this.once(`filled ${key}`, () =>
      this.mounts.some(({ parent, node: host, call }) =>
        parent
          .entriesInto(call, key)
          .flatMap((entry) => entry.values)
          .some(
            ({ carries, newItems }) =>
              newItems > 0 || carries.some((one) => parent.sees(host, one.key) && parent.isFilled(host, one.key)),
          ),
      ),
    );
  }

  effectsOf(node: GraphNode): NodeWrite[] {
    return remember(this.effectiveWrites, node, () => listedWrites(node).filter((one) => this.takesEffect(one)));
  }

  /** A key that is merely passed along is written only if it holds a value. */
  takesEffect({ node, write }: NodeWrite, turn?: Turn): boolean {
    if (this.keys.get(write.key)?.isManaged) return false;
    if (write.via === "property" || this.brings(write)) return true;
    const call = callBehind(write);
    return call ? this.holdsAfter(node, call, write.key, turn) : this.isGiven(node, write.key, turn);
  }

  writesOf(node: GraphNode): Write[] {
    return this.effectsOf(node).map(({ write }) => write);
  }

  wallOf(node: GraphNode, call: SubgraphCall): Wall {
    const offered = new Set(this.payloadsOf(node, call).flatMap(({ entries }) => entries.map((entry) => entry.key)));
    const goesIn = cross(offered, keysOf(inputOf(call.graph))).accepted;
    const output = handedBack(keysOf(outputOf(call.graph)).keys(), (key) => this.holdsAfter(node, call, key));
    const writes = listedWrites(node).map(({ write }) => write);
    const carried = writes.flatMap((write) =>
      write.values.flatMap((value) => value.carries.map((one) => ({ write, one }))),
    );
    const taken = carried.filter(({ one }) => one.call === call && output.includes(one.key));
    const comesOut = new Set(taken.filter(({ write }) => this.keys.has(write.key)).map(({ one }) => one.key));
    const offeredBack = taken.filter(({ write }) => write.via === "subgraph").map(({ one }) => one.key);
    const dropped = cross(new Set(offeredBack), comesOut).dropped;
    const crosses = new Set([...goesIn, ...comesOut, ...dropped]);
    return {
      goesIn,
      comesOut: [...comesOut],
      staysPrivate: cross(allKeys(call.graph).keys(), crosses).dropped,
      dropped,
    };
  }

  /** What a subgraph is offered. A mounted one that a `Send` starts is offered the payload. */
  payloadsOf(node: GraphNode, call: SubgraphCall): Payload[] {
    if (!call.mounted) return [call.input];
    return [...(this.receivesState(node) ? [call.input] : []), ...this.sendsTo(node).map(({ send }) => send.payload)];
  }

  /** The entries of a call's own input that the subgraph accepts under a key. */
  entriesInto(call: SubgraphCall, key: string): Write[] {
    return keysOf(inputOf(call.graph)).has(key) ? call.input.entries.filter((entry) => entry.key === key) : [];
  }

  private goesIn(node: GraphNode, call: SubgraphCall, key: string, turn?: Turn): boolean {
    if (!keysOf(inputOf(call.graph)).has(key)) return false;
    if (call.mounted) return this.isGiven(node, key, turn);
    return this.entriesInto(call, key).some((entry) => entry.via !== "whole-state" || this.isGiven(node, key, turn));
  }

  private holdsAfter(node: GraphNode, call: SubgraphCall, key: string, turn?: Turn): boolean {
    const child = this.contracts.of(call.graph);
    if (child.sourcesOf(key).length > 0 || this.goesIn(node, call, key, turn)) return true;
    // A run that writes no output key has no result at all, not even defaults.
    const isWritten = (name: string): boolean =>
      this.goesIn(node, call, name, turn) || child.effectsOn(name).length > 0;
    return (
      child.fillsItself(key) && (!child.writesKnown || outputOf(call.graph).keys.some(({ name }) => isWritten(name)))
    );
  }

  /** Whether a key can hold a default, its own or a subgraph's, with no input and no writer. */
  fillsItself(name: string): boolean {
    if (!this.keys.has(name)) return false;
    const isHandedBack = (): boolean => this.effectsOn(name).some(({ write }) => this.handsBackDefault(write));
    return this.startsWithValue(name) || this.once(`fills ${name}`, isHandedBack);
  }

  private startsWithValue(name: string): boolean {
    const key = this.keys.get(name);
    // In a StateSchema, an optional field starts out holding `undefined`, and that is handed back like any value.
    const startsUndefined = this.graph.state.style === "state-schema" && key?.type.optional === true && !key.reducer;
    const isStored = key?.hasDefault && !key.isManaged && (key.reducer || this.dialect.storesPlainDefaults);
    return Boolean(isStored) || startsUndefined;
  }

  effectsOn(key: string): NodeWrite[] {
    const effects = (): NodeWrite[] => this.graph.nodes.flatMap((node) => this.effectsOf(node));
    return this.once("effects", () => groupBy(effects(), ({ write }) => write.key)).get(key) ?? [];
  }

  handsBackDefault(write: Write): boolean {
    const call = callBehind(write);
    return call !== undefined && this.contracts.of(call.graph).fillsItself(write.key);
  }

  /** Whether a write brings something new, rather than handing back what the node was given. */
  brings(write: Write): boolean {
    return write.values.some((value) => {
      const [{ call, key, how } = {}, ...others] = value.carries as Partial<Carried>[];
      if (!call || key !== write.key || how !== "same" || others.length > 0) return !isUnchanged(value, write.key);
      const child = this.contracts.of(call.graph);
      if (child.writers(key).length > 0 || (write.via === "property" && !child.writesKnown)) return true;
      return this.entriesInto(call, key).some((entry) => this.brings(entry));
    });
  }

  /** The steps in which a node can find what the state holds under a key. */
  private stepsFinding(node: GraphNode, key: string): Step[] {
    const all = this.steps.with(node);
    if (this.sendsTo(node).length === 0 || this.isSent(node, key) || !this.receivesState(node)) return all;
    // No Send carries the key, so only the tasks that an edge starts can find it.
    return all.filter((step) => tasksOf(step).some((task) => task.node === node && task.byEdge));
  }

  /** Whether one of some writes of a key can be made before one of some steps. */
  private comesBefore(writes: NodeWrite[], key: string, steps: Step[]): boolean {
    if (this.isKeptBetweenRuns(key)) return writes.length > 0;
    return writes.some(
      ({ node, outcome }) =>
        this.steps.precedesAny(node, steps) && (node.outcomes.length === 1 || this.steps.leadsTo(outcome, steps)),
    );
  }

  private arrives(key: string): boolean {
    if (!keysOf(inputOf(this.graph)).has(key)) return false;
    if (this.mounts.length === 0) return true;
    return this.once(`arrives ${key}`, () =>
      this.mounts.some(({ parent, node, call }) => {
        if (!parent.goesIn(node, call, key)) return false;
        const named = parent.payloadsOf(node, call).flatMap(({ entries }) => entries);
        return named.some((entry) => entry.key === key && entry.via !== "whole-state") || parent.mayHold(node, key);
      }),
    );
  }

  private sentEntries(node: GraphNode, key: string): Write[] {
    return this.sendsTo(node).flatMap(({ send }) => send.payload.entries.filter((entry) => entry.key === key));
  }

  private once<T>(question: string, answer: () => T): T {
    return remember(this.answers, question, answer) as T;
  }
}

export function listedWrites(node: GraphNode): NodeWrite[] {
  return node.outcomes.flatMap((outcome) =>
    outcome.writes.filter((write) => !write.toParent).map((write) => ({ node, outcome, write })),
  );
}

/** The call whose whole result this write is part of. */
export function callBehind(write: Write): SubgraphCall | undefined {
  return write.via === "subgraph" ? write.values[0]?.carries[0]?.call : undefined;
}
