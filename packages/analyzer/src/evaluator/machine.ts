import type { Gap, Graph, SubgraphCall } from "@contract-check/core";
import type { Syntax } from "../languages/javascript/compiler.ts";
import type { Parsed } from "../project/sources.ts";
import { both, guardOn, isPossible, since } from "./guards.ts";
import type { Module } from "./modules.ts";
import { type FunctionNode, locateHead } from "../languages/javascript/syntax.ts";
import type {
  Birth,
  Call,
  Element,
  Guard,
  Host,
  ListValue,
  Native,
  ObjectValue,
  Option,
  Unknown,
  Value,
} from "./values.ts";

/** The evaluator's only way to the project's files. */
export interface Files {
  parsed(file: string): Parsed;
  text(file: string): string;
  resolve(specifier: string, importer: string): string | undefined;
  /** A `langgraph.json` above the file hands its graphs to a server, which adds a checkpointer. */
  isServed(file: string): boolean;
  /** The files of the same package that contain a name. */
  mentioning(name: string, near: string): string[];
  /** A graph that is the same whichever file's graphs are being read, so that it is built once. */
  shared(key: string, build: () => Graph): Graph;
}

/** What is known about code outside the project. */
export interface Library {
  /** A short name for a package that the tables describe. */
  nameOf(specifier: string): string | undefined;
  valueOf(m: Machine, native: Native): Value;
  call(native: Native, call: Call): Value | undefined;
  /** A method of a list, a text, a promise and so on. */
  method(receiver: Value, name: string, call: Call): Value | undefined;
}

/** One symbolic call of a node, router or reducer. Its changes to older values are undone afterwards. */
export interface Run {
  undo: (() => void)[];
  /** The state object that the node was given. */
  state?: Value;
  calls: SubgraphCall[];
  modelInputs: { key: string; at: Syntax.Node }[];
  interrupts: boolean;
}

function newRun(): Run {
  return { undo: [], calls: [], modelInputs: [], interrupts: false };
}

/** Counted in expressions. Once it is spent, calls are no longer followed. */
export const FUEL = {
  file: 6_000_000,
  wiring: 400_000,
  node: 40_000,
  /** A call, made while wiring, of a function that does no wiring itself. */
  aside: 4_000,
  glance: 600,
};
export const TOO_LARGE = "the code is too large or too deeply nested to follow";
const TIDY_FROM = 12;
const MOST_OPTIONS = 300;

/** One count for all machines, as their graphs are judged together. */
let subjects = 0;

export class Machine {
  readonly modules = new Map<string, Module>();
  /** The builders and prebuilt agents made so far. */
  readonly made: Host[] = [];
  /** Calls that lead to a graph, and so are never put off. */
  readonly wanted = new Set<Syntax.Node>();
  path: Guard[] = [];
  /** Absent while graphs are being wired. */
  run: Run | undefined;
  stack: FunctionNode[] = [];
  fuel = FUEL.wiring;
  /** How deeply evaluation is nested, over all contexts. */
  depth = 0;
  /** How often code was not followed for lack of fuel. */
  starved = 0;
  spent = 0;

  constructor(
    readonly files: Files,
    readonly library: Library,
  ) {}

  get birth(): Birth {
    return { path: this.path, run: this.run };
  }

  subject(): string {
    return `#${++subjects}`;
  }

  guard(role?: Guard["role"]): Guard {
    return guardOn(this.subject(), true, undefined, { role });
  }

  unknown(cause?: Syntax.Node | Gap, facts?: Partial<Unknown>): Unknown {
    const value: Unknown = { kind: "unknown", subject: this.subject(), cause };
    return facts ? Object.assign(value, facts) : value;
  }

  /** Stands for alternatives that were given up. */
  tooLarge(at: Syntax.Node | undefined): Unknown {
    return this.unknown(at && { reason: TOO_LARGE, location: locateHead(at) });
  }

  object(at?: Syntax.Node): ObjectValue {
    return { kind: "object", cells: new Map(), rests: [], born: this.birth, at };
  }

  list(elements: Element[], facts?: Partial<ListValue>): ListValue {
    return { kind: "list", elements, born: this.birth, ...facts };
  }

  listOf(values: Value[]): ListValue {
    return this.list(values.map((value) => ({ value, when: [] })));
  }

  /** Evaluates in another context, with fuel of its own. */
  within<T>(birth: Birth, work: () => T): T {
    const { stack } = this;
    this.stack = [];
    const result = this.returnTo(birth, () => this.refuelled(work));
    this.stack = stack;
    return result;
  }

  refuelled<T>(work: () => T): T {
    const saved = this.fuel;
    const fuel = this.spent >= FUEL.file ? 0 : this.run ? FUEL.node : FUEL.wiring;
    this.fuel = fuel;
    const result = work();
    this.spent += fuel - this.fuel;
    this.fuel = saved;
    return result;
  }

  private returnTo<T>({ path, run }: Birth, work: () => T): T {
    const saved = this.birth;
    this.path = path;
    this.run = run;
    this.depth += 2;
    const result = work();
    this.depth -= 2;
    this.path = saved.path;
    this.run = saved.run;
    return result;
  }

  /** Evaluates a node, router or reducer, and then takes back what it changed. */
  inRun<T>(path: Guard[], work: (run: Run) => T): T {
    const run = newRun();
    const result = this.within({ path, run }, () => work(run));
    for (const undo of run.undo.reverse()) undo();
    return result;
  }

  /** Evaluates on the assumption that some guards hold. */
  under<T>(when: Guard[], work: () => T): T {
    const path = this.path;
    this.path = both(path, when);
    this.fuel -= path.length >> 3;
    const result = work();
    this.path = path;
    return result;
  }

  /** Whether a node is looking at something made before it ran, which other runs may have changed. */
  isShared({ born }: { born: Birth }): boolean {
    return this.run !== undefined && born.run !== this.run;
  }

  /** The alternatives of a value that are possible here. */
  options(value: Value): Option[] {
    if (value.kind !== "union") return [{ value, when: [] }];
    this.fuel -= value.options.length * (1 + (this.path.length >> 3));
    return value.options.filter((option) => isPossible(option.when, this.path));
  }

  /** Nested unions flattened, with the places of the outer options where the inner have none. */
  flatten(options: Option[]): Option[] {
    if (!options.some((option) => option.value.kind === "union")) return this.tidy(options);
    const flat = options.flatMap((outer) => {
      if (outer.value.kind !== "union") return [outer];
      const possible = outer.value.options.filter((inner) => isPossible(inner.when, outer.when));
      return possible.map((inner) => ({
        value: inner.value,
        when: both(outer.when, inner.when),
        at: inner.at ?? outer.at,
      }));
    });
    return this.tidy(flat);
  }

  union(options: Option[]): Value {
    const flat = this.flatten(options);
    const first = flat[0]?.value;
    if (first && flat.every(({ value }) => isSame(value, first))) return first;
    return { kind: "union", options: flat };
  }

  /** One of some values, with nothing known about which. */
  anyOf(values: Value[]): Value {
    const subject = this.subject();
    return this.union(values.map((value, index) => ({ value, when: [guardOn(subject, true, `${index}`)] })));
  }

  /** Applies `work` to each alternative under its own conditions. */
  each(value: Value, work: (option: Exclude<Value, { kind: "union" }>) => Value): Value {
    if (value.kind !== "union") return work(value);
    if (this.fuel < -FUEL.node) return this.tooLarge(value.options[0]?.at);
    return this.union(
      this.options(value).map(({ value: one, when }) => ({
        value: this.under(when, () => this.each(one, work)),
        when: since(when, this.path),
      })),
    );
  }

  /** Does the work that was put off behind a value. */
  force(value: Value): Value {
    if (value.kind === "unknown") return value.pending?.() ?? value;
    if (value.kind !== "union" || !value.options.some((one) => one.value.kind === "unknown" && one.value.pending))
      return value;
    return this.union(this.options(value).map((option) => ({ ...option, value: this.force(option.value) })));
  }

  /** Lets some work use only a part of the fuel that is left. */
  rationed<T>(most: number, work: () => T): T {
    const kept = Math.max(0, this.fuel - most);
    this.fuel -= kept;
    const result = work();
    this.fuel += kept;
    return result;
  }

  /** Like `force`, for a value that is good to know but not worth following far. */
  glance(value: Value): Value {
    return value.kind === "unknown" || value.kind === "union"
      ? this.rationed(FUEL.glance, () => this.force(value))
      : value;
  }

  /** Wiring has to know its values; a node can leave most of them unknown. */
  use(value: Value): Value {
    return this.run ? value : this.glance(value);
  }

  defer(cause: Syntax.Node | Gap | undefined, work: () => Value, facts?: Partial<Unknown>): Unknown {
    const birth = this.birth;
    let result: Value | undefined;
    let worthRetrying = 0;
    const pending = (): Value => {
      if (result) return result;
      if (this.fuel <= worthRetrying || this.depth > DEEPEST) return (this.starved++, deferred);
      // Seen while the work is under way, by a value that depends on itself.
      result = this.unknown(cause);
      const { fuel, starved } = this;
      const value = this.returnTo(birth, () => this.force(work()));
      // What could not be finished stays put off, for a caller that has far more fuel.
      const isFinished = this.starved === starved || fuel > FUEL.aside;
      [result, worthRetrying] = [isFinished ? value : undefined, fuel * 4];
      return result ?? deferred;
    };
    const deferred = this.unknown(cause, { ...facts, pending });
    return deferred;
  }

  /** Keeps unions small: equal values give up the conditions that tell them apart. */
  private tidy(options: Option[]): Option[] {
    if (options.length < TIDY_FROM) return options;
    this.fuel -= options.length;
    const merged = new Map<unknown, Option>();
    for (const option of options) {
      const { value } = option;
      const isPlain = value.kind === "unknown" && value.scalar && !value.origin && !value.addends;
      const identity = isPlain
        ? `${value.scalar}`
        : value.kind === "constant" && value.value !== undefined
          ? `=${JSON.stringify(value.value)}`
          : value;
      const earlier = merged.get(identity);
      if (!earlier) merged.set(identity, option);
      else {
        const widened =
          isPlain && earlier.value !== value ? { ...value, subject: this.subject(), test: undefined } : value;
        merged.set(identity, {
          ...earlier,
          value: widened,
          when: since(earlier.when, since(earlier.when, option.when)),
        });
      }
    }
    const kept = [...merged.values()];
    return kept.length <= MOST_OPTIONS
      ? kept
      : [...kept.slice(0, MOST_OPTIONS / 2), { value: this.tooLarge(kept[0]!.at), when: [] }];
  }
}

/** Levels of calls and lazy declarations; each costs a dozen frames of the real stack. */
export const DEEPEST = 160;

function isSame(one: Value, other: Value): boolean {
  return (
    one === other ||
    (one.kind === "constant" && other.kind === "constant" && one.value === other.value && one.value !== undefined)
  );
}
