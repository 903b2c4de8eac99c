import { type Gap, remember } from "@contract-check/core";
import { locateHead, type Place } from "../ir/places.ts";
import type { Exit } from "./exits.ts";
import { both, guardOn, isPossible, since } from "./guards.ts";
import type { Journal } from "./journal.ts";
import { FUEL, LIMITS, TOO_LARGE } from "./limits.ts";
import { PutOff } from "./put-off.ts";
import type { Run } from "./run.ts";
import type { Files, Module, Semantics } from "./semantics.ts";
import { EQUALS, SUBJECTS } from "./subjects.ts";
import { anonymityOf, storyOf, type Unknown, type UnknownFacts, unknownValue } from "./unknowns.ts";
import type {
  Birth,
  Cell,
  Closure,
  Element,
  Guard,
  Host,
  ListValue,
  ObjectValue,
  Option,
  Single,
  Value,
} from "./values.ts";

/** Where evaluation stands: the path taken, the run, and the fuel that is left. */
export class Machine {
  readonly modules = new Map<string, Module>();
  /** The wired values made so far. */
  readonly made: Host[] = [];
  /** Calls that lead to a graph, and so are never put off. */
  readonly wanted = new Set<Place>();
  /** The variables of modules that other modules have assigned, by file and name. */
  readonly patched = new Map<string, Cell>();
  path: Guard[] = [];

  run: Run | undefined;
  /** The functions that are under way, each with the path on which it was entered. */
  stack: { closure: Closure; entry: Guard[] }[] = [];
  /** Those that are open, outermost first. */
  readonly journals: Journal[] = [];
  /** It moves on when a journal, a call or a node's reading begins. */
  clock = 0;
  exits: Exit[] = [];
  /** How many blocks with a handler are under way. */
  attempts = 0;
  /** The calls that are under way. */
  readonly sites: Place[] = [];
  fuel = FUEL.wiring;
  /** How deeply evaluation is nested, over all contexts. */
  depth = 0;
  /** How many pieces of work that were put off are under way. */
  catchingUp = 0;
  /** How often code was not followed for lack of fuel. */
  starved = 0;
  spent = 0;

  constructor(
    readonly files: Files,
    readonly semantics: Semantics,
  ) {}

  /** `Run` tells how the two differ. */
  get isWiring(): boolean {
    return this.run === undefined;
  }

  /** The module of a file, or the unknown value that stands for one that cannot be read. */
  moduleOf(file: string): Module | Unknown {
    const { program, gap } = this.files.parsed(file);
    return program && !gap ? remember(this.modules, file, () => this.semantics.open(this, program)) : this.unknown(gap);
  }

  /** Set during work that was put off. What that makes is as old as its call, so a loop that has begun since allows for changes to it. */
  pastTime: number | undefined;

  get birth(): Birth {
    return { path: this.path, run: this.run, time: this.run ? (this.pastTime ?? this.clock) : 0 };
  }

  guard(role?: Guard["role"]): Guard {
    return guardOn(SUBJECTS.fresh(), true, undefined, { role });
  }

  unknown(cause?: Place | Gap, facts?: UnknownFacts): Unknown {
    return unknownValue(cause, facts);
  }

  /** Stands for alternatives that were given up. */
  tooLarge(at: Place | undefined): Unknown {
    return this.unknown(at && { cause: "limit", reason: TOO_LARGE, location: locateHead(at) });
  }

  object(at?: Place): ObjectValue {
    return { kind: "object", cells: new Map(), rests: [], born: this.birth, at };
  }

  list(elements: Element[], facts?: Partial<ListValue>): ListValue {
    return { kind: "list", elements, born: this.birth, ...facts };
  }

  listOf(values: Value[]): ListValue {
    return this.list(values.map((value) => ({ value, when: [] })));
  }

  /** Evaluates in another context, with fuel of its own. */
  within<T>(birth: Omit<Birth, "time">, work: () => T): T {
    const { stack, attempts, exits, catchingUp } = this;
    Object.assign(this, { stack: [], attempts: 0, exits: [], catchingUp: 0 });
    const result = this.returnTo(birth, () => this.refuelled(work));
    Object.assign(this, { stack, attempts, exits, catchingUp });
    return result;
  }

  refuelled<T>(work: () => T, most = this.run?.fuel ?? FUEL.wiring): T {
    const saved = this.fuel;
    const fuel = this.spent >= FUEL.file ? 0 : most;
    this.fuel = fuel;
    const result = work();
    this.spent += fuel - this.fuel;
    this.fuel = saved;
    return result;
  }

  returnTo<T>({ path, run, time }: Omit<Birth, "time"> & Partial<Birth>, work: () => T): T {
    const saved = this.birth;
    const { pastTime } = this;
    this.pastTime = time;
    this.path = path;
    this.run = run;
    this.depth += 2;
    const result = work();
    this.depth -= 2;
    this.path = saved.path;
    this.run = saved.run;
    this.pastTime = pastTime;
    return result;
  }

  /** Evaluates a node, router or reducer, and then takes back what it changed. */
  inRun<T>(run: Run, path: Guard[], work: () => T): T {
    const result = this.within({ path, run }, work);
    run.end();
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
    const subject = SUBJECTS.fresh();
    return this.union(
      values.map((value, index) => ({ value, when: [guardOn(subject, true, EQUALS.alternative(index))] })),
    );
  }

  /** Applies `work` to each alternative under its own conditions. */
  each(value: Value, work: (option: Single) => Value): Value {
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
    if (value.kind === "unknown") return value.pending?.value() ?? value;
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

  /** Wiring has to know its values. A node can leave them unknown until it has worked them out, and may have changed them. */
  use(value: Value): Value {
    if (this.isWiring) return this.glance(value);
    return value.kind === "unknown" && value.pending?.isDoneIn(this.run) ? this.force(value) : value;
  }

  defer(cause: Place | Gap | undefined, work: () => Value, inputs?: unknown[], facts?: UnknownFacts): Unknown {
    return new PutOff(this, cause, work, inputs, facts).standIn;
  }

  /** Keeps unions small: equal values give up the conditions that tell them apart. */
  private tidy(options: Option[]): Option[] {
    if (options.length < LIMITS.tidyFrom) return options;
    this.fuel -= options.length;
    const merged = new Map<unknown, Option>();
    for (const option of options) {
      const { value } = option;
      const anonymity = anonymityOf(value);
      const isConstant = value.kind === "constant" && value.value !== undefined;
      const identity = anonymity ?? (isConstant ? `=${JSON.stringify(value.value)}` : value);
      const earlier = merged.get(identity);
      if (!earlier) merged.set(identity, option);
      else {
        const widened =
          anonymity && value.kind === "unknown" && earlier.value !== value
            ? { ...value, subject: SUBJECTS.fresh(), story: storyOf(value, "combined") }
            : value;
        merged.set(identity, {
          ...earlier,
          value: widened,
          when: since(earlier.when, since(earlier.when, option.when)),
        });
      }
    }
    const kept = [...merged.values()];
    return kept.length <= LIMITS.options
      ? kept
      : [...kept.slice(0, LIMITS.options / 2), { value: this.tooLarge(kept[0]!.at), when: [] }];
  }
}

function isSame(one: Value, other: Value): boolean {
  return (
    one === other ||
    (one.kind === "constant" && other.kind === "constant" && one.value === other.value && one.value !== undefined)
  );
}
