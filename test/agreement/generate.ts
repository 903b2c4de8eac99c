import * as fc from "fast-check";
import { END, KEY_TYPES, START } from "./graph-spec.ts";
import type {
  ActionSpec,
  GraphSpec,
  KeyName,
  KeySpec,
  MutationSpec,
  NodeSpec,
  OutcomeSpec,
  ReducerName,
  RouteSpec,
  WriteSpec,
} from "./graph-spec.ts";

export interface Case {
  graph: GraphSpec;
  inputKeys: KeyName[];
  recursionLimit: number;
  routeSeed: number;
}

/** Decisions are read off a list of numbers, and 0 is always the plainest choice, so a failing graph shrinks. */
class Tape {
  private position = 0;
  private readonly numbers: number[];

  constructor(numbers: number[]) {
    this.numbers = numbers;
  }

  below(limit: number): number {
    return (this.numbers[this.position++] ?? 0) % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) >= 100 - percent;
  }

  one<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** At least one. */
  some<T>(items: readonly T[], percent: number): T[] {
    const chosen = items.filter(() => this.chance(percent));
    return chosen.length > 0 ? chosen : [this.one(items)];
  }

  times<T>(counts: number[], make: (index: number) => T): T[] {
    return Array.from({ length: this.one(counts) }, (_, index) => make(index));
  }
}

const ALL_KEYS = Object.keys(KEY_TYPES) as KeyName[];
const REDUCERS: Record<string, (ReducerName | undefined)[]> = {
  list: [undefined, "append", "append", "append", "append", "keepLast", "unique", "latest"],
  number: [undefined, "sum", "sum", "latest"],
  text: [undefined, "latest", "latestSet"],
  record: [undefined, "merge", "merge"],
};
// Writes apply in the order of node names, capitals first, so the names must not follow the order of the nodes.
const NODE_NAMES = ["plan", "Fetch", "rank", "audit", "Write", "merge2", "merge10"];
const MAX_DEPTH = 3;

export const cases: fc.Arbitrary<Case> = fc
  .noBias(fc.array(fc.nat(8399), { maxLength: 5000, size: "max" }))
  .map((numbers) => {
    const tape = new Tape(numbers);
    return {
      recursionLimit: tape.one([12, 12, 12, 8, 4, 3]),
      routeSeed: tape.below(1000),
      inputKeys: ALL_KEYS.filter(() => tape.chance(45)),
      graph: new GraphMaker(tape, "g", 0, []).make(),
    };
  });

class GraphMaker {
  private readonly tape: Tape;
  private readonly name: string;
  private readonly depth: number;
  /** Emptied by the first `Command.PARENT`: which of two in one step wins depends on timing. */
  private parentTargets: string[];
  private readonly names: string[];
  private readonly keys: KeySpec[];
  private readonly state: KeyName[];

  constructor(tape: Tape, name: string, depth: number, parentTargets: string[]) {
    this.tape = tape;
    this.name = name;
    this.depth = depth;
    this.parentTargets = parentTargets;
    const first = tape.below(NODE_NAMES.length);
    const counts = depth === 0 ? [1, 2, 3, 3, 4, 4, 5, 6] : [1, 2, 2, 3];
    this.names = tape.times(counts, (index) => `${NODE_NAMES[(first + index) % NODE_NAMES.length]}_${name}`);
    this.keys = ALL_KEYS.map((key) => {
      const reducer = tape.one(REDUCERS[KEY_TYPES[key]]!);
      return { name: key, reducer, hasDefault: reducer !== undefined && !tape.chance(25) };
    });
    this.state = tape.some(ALL_KEYS, 65);
  }

  make(): GraphSpec {
    const { tape, names, state } = this;
    const input = tape.chance(25) ? this.schema() : undefined;
    const output = tape.chance(this.depth > 0 ? 45 : 15) ? this.schema() : undefined;
    const nodes = names.map((name, index) => this.node(name, index));
    const declared = new Set([state, input, output, ...nodes.map((node) => node.input)].flat());
    const keys = this.keys.filter((key) => declared.has(key.name));
    const graph: GraphSpec = {
      name: this.name,
      keys,
      state,
      input,
      output,
      nodes,
      edges: [],
      routers: [],
      idiom: tape.below(840),
    };
    this.wire(graph);
    return graph;
  }

  /** Mostly keys of the state, and now and then one of its own. */
  private schema(): KeyName[] {
    return [...new Set([...this.tape.some(this.state, 50), ...ALL_KEYS.filter(() => this.tape.chance(6))])];
  }

  private node(name: string, index: number): NodeSpec {
    const { tape } = this;
    const input = tape.chance(15) ? this.schema() : undefined;
    const action = this.action(index, input ?? this.state);
    return { name, action, input, defer: tape.chance(12), idiom: tape.below(840) };
  }

  private action(index: number, view: KeyName[]): ActionSpec {
    const { tape } = this;
    if (this.depth < MAX_DEPTH && tape.chance(20)) {
      const targets = [END, ...this.names.slice(index + 1)];
      const graph = new GraphMaker(tape, `${this.name}${index}`, this.depth + 1, targets).make();
      if (!tape.chance(30)) return { kind: "mount", graph };
      return { kind: "wrapper", graph, picks: tape.chance(40) ? tape.one(graph.output ?? graph.state) : undefined };
    }
    const outcomes = tape.times([1, 1, 1, 2, 2, 3], (position) => this.outcome(index, view, position > 0));
    return { kind: "code", outcomes, mutation: tape.chance(8) ? this.mutation(view) : undefined };
  }

  private mutation(view: KeyName[]): MutationSpec {
    const key = this.tape.one(view);
    const isObject = ["list", "record"].includes(KEY_TYPES[key]);
    return { key, depth: isObject && this.tape.chance(75) ? "nested" : "top" };
  }

  private outcome(index: number, view: KeyName[], isAlternative: boolean): OutcomeSpec {
    const { tape } = this;
    const keys = new Set(tape.times([0, 1, 1, 1, 2, 2], () => tape.one(tape.chance(10) ? ALL_KEYS : this.state)));
    const writes = [...keys].map((key) => this.write(key, view));
    const outcome = { throws: false, spreadsState: false, writes, goto: [], toParent: false };
    if (isAlternative && tape.chance(8)) return { ...outcome, throws: true, writes: [] };
    if (tape.chance(this.depth > 0 ? 8 : 1) && (this.depth === 0 || this.parentTargets.length > 0)) {
      const goto = this.depth > 0 ? [{ to: tape.one(this.parentTargets) }] : [];
      this.parentTargets = [];
      return { ...outcome, writes: [...keys].map((key) => ({ key, value: "fresh" })), goto, toParent: true };
    }
    return { ...outcome, spreadsState: tape.chance(6), goto: tape.chance(14) ? this.routes(index) : [] };
  }

  private write(key: KeyName, view: KeyName[]): WriteSpec {
    const { tape } = this;
    const isReduced = this.keys.some(({ name, reducer }) => name === key && reducer);
    if (isReduced && tape.chance(12)) return { key, value: "overwrite" };
    if (!isReduced && tape.chance(4)) return { key, value: "undefined" };
    return { key, value: view.includes(key) && tape.chance(20) ? "extended" : "fresh" };
  }

  private routes(from: number): RouteSpec[] {
    const { tape, names } = this;
    const later = names.slice(from + 1);
    return tape.times([1, 1, 1, 2], (): RouteSpec => {
      if (later.length > 0 && tape.chance(25)) {
        return { send: tape.one(later), payload: tape.some(this.state, 40), many: tape.chance(50) };
      }
      if (tape.chance(12)) return { to: tape.one(names) };
      return { to: tape.chance(3) ? "nowhere" : tape.one([END, ...later, ...later]) };
    });
  }

  /** Gives every node a way in from an earlier one, then adds a few more edges. */
  private wire({ edges, routers }: GraphSpec): void {
    const { tape, names } = this;
    const connect = (sources: string[], target: string): void => {
      const isNew = !edges.some((edge) => edge.target === target && String(edge.sources) === String(sources));
      if (isNew) edges.push({ sources, target });
    };
    for (const [index, source] of [START, ...names].entries()) {
      if (!tape.chance(source === START ? 15 : 25)) continue;
      const choices = tape.times([1, 2, 2, 3], () => this.routes(index - 1));
      const mutation = tape.chance(5) ? this.mutation(this.state) : undefined;
      routers.push({ source, choices, hasPathMap: tape.chance(50), mutation, idiom: tape.below(840) });
    }
    for (const [index, name] of names.entries()) {
      const earlier = names.slice(0, index);
      const isRouted = routers.some(
        ({ source, choices }) =>
          !names.slice(index).includes(source) && choices.flat().some((route) => Object.values(route).includes(name)),
      );
      const joins = index >= 2 && tape.chance(35) ? tape.some(earlier, 60) : [];
      if (joins.length > 1) connect(joins, name);
      if ((!isRouted && joins.length < 2) || tape.chance(15)) {
        connect([tape.chance(35) ? tape.one([START, ...earlier]) : (earlier.at(-1) ?? START)], name);
      }
      if (index >= 2 && tape.chance(8)) connect(tape.some(earlier, 70), name);
      if (tape.chance(30)) connect([name], END);
    }
  }
}
