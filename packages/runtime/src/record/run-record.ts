/** What one run showed. The reference runtime and `traceGraph` both fill it in, and the ledger is made from it. */
import { isDeepStrictEqual } from "node:util";
import { START, type ReducerKind } from "@contract-check/core";
import type { KeyDefinition, State } from "../engine/definition.ts";
import { isCommand, isObject, isOverwrite, updatesOf, type NodeResult } from "../engine/signals.ts";
import { copyOf } from "./copy.ts";
import { carrying, carryingInNode, isEmpty, takenFrom, type Carrying } from "./provenance.ts";
import { reducerKindOf } from "./reducer-kind.ts";
import { noAccess } from "./watch.ts";

export interface WriteRecord {
  key: string;
  /** A copy, without its `Overwrite`. */
  value: unknown;
  overwrite: boolean;
  /** Whether the graph has the key; if not, the write is dropped. */
  accepted: boolean;
  /** Whether it differs from what the key held when the step began. */
  changes: boolean;
  /** What it holds of the value that the node was given under this key. */
  carries?: Carrying;
  /** The subgraph run whose result it is, and the key that it had there. */
  from?: { run: RunRecord; key: string; how: Carrying["how"] };
  /** It is there because a whole object was returned. */
  via: "property" | "whole-state" | "subgraph";
}

export class RunRecord {
  readonly keys: ReadonlyMap<string, KeyDefinition>;
  readonly inputKeys: ReadonlySet<string>;
  /** The task of the parent that runs this graph. */
  readonly caller?: TaskRecord;
  readonly tasks: TaskRecord[] = [];
  /** For each step that was applied, copies of the values that its written keys then held. */
  readonly applied = new Map<number, State>();
  result?: State;
  private readonly kinds = new Map<string, ReducerKind>();

  constructor(keys: ReadonlyMap<string, KeyDefinition>, inputKeys: ReadonlySet<string>, caller?: TaskRecord) {
    this.keys = keys;
    this.inputKeys = inputKeys;
    this.caller = caller;
    caller?.calls.push(this);
  }

  /** The task that writes the graph's input. */
  get start(): TaskRecord | undefined {
    return this.tasks.find((task) => task.node === START);
  }

  startTask(node: string, step: number, given: unknown, held: State, hasPayload: boolean): TaskRecord {
    const task = new TaskRecord(this, node, step, isObject(given) ? given : {}, held, hasPayload && node !== START);
    this.tasks.push(task);
    return task;
  }

  endStep(step: number, held: State): void {
    const written = this.tasks.filter((task) => task.step === step).flatMap((task) => task.writes);
    const keys = written.filter((write) => write.accepted).map((write) => write.key);
    this.applied.set(step, copyOf(Object.fromEntries(keys.map((key) => [key, held[key]]))));
  }

  writesTo(key: string): WriteRecord[] {
    return this.tasks.flatMap((task) => task.writes.filter((write) => write.key === key && write.accepted));
  }

  /** Undefined for an unreduced key. */
  reducerKind(key: string): ReducerKind | undefined {
    const reducer = this.keys.get(key)?.reducer;
    if (!reducer) return undefined;
    if (!this.kinds.has(key)) {
      const sample = this.writesTo(key).find((write) => !isEmpty(write.value));
      if (!sample) return "unknown";
      this.kinds.set(key, reducerKindOf(reducer, sample.value));
    }
    return this.kinds.get(key);
  }

  /** What the result holds of the value that came in under `key`. */
  handsBack(key: string): Carrying | undefined {
    if (!this.start || !this.inputKeys.has(key) || !Object.hasOwn(this.start.given, key)) return undefined;
    const given: unknown = this.start.given[key];
    const result: unknown = this.result?.[key];
    const later = this.writesTo(key).slice(1);
    const accumulates = !["replace", undefined].includes(this.reducerKind(key));
    if (!later.every((write) => write.carries || (accumulates && !write.overwrite))) return undefined;
    if (typeof given === "number" && given !== 0 && given !== result) return { how: "extended", added: [] };
    return carrying(given, result);
  }
}

export class TaskRecord {
  readonly run: RunRecord;
  readonly node: string;
  readonly step: number;
  /** Started by a `Send`. */
  readonly sent: boolean;
  /** The live values that it was handed. */
  readonly given: State;
  /** The live values of all the graph's keys as the step began. */
  readonly held: State;
  readonly access = noAccess();
  readonly routerAccess = noAccess();
  readonly calls: RunRecord[] = [];
  /** The graph's own name for the node, where `node` names the hook or tool that runs in it. */
  graphNode: string;
  /** It is a subgraph added as a node. */
  mounted = false;
  /** Absent while it runs, and if it threw. */
  result?: NodeResult;
  writes: WriteRecord[] = [];
  /** Written through `Command.PARENT`. */
  parentWrites: WriteRecord[] = [];
  private readonly stateObject: State;

  constructor(run: RunRecord, node: string, step: number, given: State, held: State, sent: boolean) {
    this.run = run;
    this.node = node;
    this.graphNode = node;
    this.step = step;
    this.stateObject = given;
    this.given = { ...given };
    this.held = held;
    this.sent = sent;
  }

  /** Call it before anything else can touch the values. */
  returned(result: NodeResult): void {
    this.result = result;
    this.writes = this.describe(result.updates, result.raw);
    if (result.forParent) this.parentWrites = this.describe(updatesOf(result.forParent), result.forParent);
  }

  /** The keys of its own graph that it used. Handing a key to a subgraph uses it only if something in there does. */
  reads(): Set<string> {
    if (!this.mounted) return this.access.reads;
    const inner = this.calls.flatMap((call) =>
      call.tasks
        .flatMap((task) => [...task.reads(), ...task.routerAccess.reads])
        .filter((key) => call.inputKeys.has(key)),
    );
    return new Set(inner.filter((key) => Object.hasOwn(this.given, key)));
  }

  private describe(updates: NodeResult["updates"], raw: unknown): WriteRecord[] {
    const returned = new Map(updates);
    const holdsAllOf = (source: State | undefined): boolean => {
      const keys = Object.keys(source ?? {});
      return keys.every((key) => returned.has(key)) && keys.some((key) => Object.is(returned.get(key), source?.[key]));
    };
    const wholeCall = this.calls.findLast((call) => holdsAllOf(call.result));
    const givenKeys = Object.keys(this.given);
    // A single key passes for a spread only where it leads the update, as in `{ ...state, more }`, and is not the 1
    // that a counter both holds and adds.
    const [first] = updates;
    const leads = updates.length > 1 && first?.[0] === givenKeys[0] && first?.[1] !== 1;
    const isSpread =
      (givenKeys.length > 1 || leads) && holdsAllOf(this.given) && givenKeys.every((key) => this.access.reads.has(key));
    const isWholeState = isSpread || (isCommand(raw) ? raw.update : raw) === this.stateObject;

    return updates.map(([key, update]) => {
      const overwrite = isOverwrite(update);
      const value = overwrite ? update.__overwrite__ : update;
      const from = this.sourceOf(key, value, wholeCall);
      const isGiven =
        this.node !== START && isWholeState && Object.hasOwn(this.given, key) && Object.is(value, this.given[key]);
      return {
        key,
        value: copyOf(value),
        overwrite,
        accepted: this.node === START ? this.run.inputKeys.has(key) : this.run.keys.has(key),
        changes: !isDeepStrictEqual(value, this.held[key]),
        carries: isGiven && !from ? carrying(value, value) : this.carriedBy(key, value, from),
        from,
        via:
          from && from.run === wholeCall && from.key === key && from.how === "same"
            ? "subgraph"
            : isGiven
              ? "whole-state"
              : "property",
      };
    });
  }

  private sourceOf(key: string, value: unknown, wholeCall: RunRecord | undefined): WriteRecord["from"] {
    for (const run of wholeCall ? [wholeCall, ...this.calls] : this.calls) {
      const result = run.result ?? {};
      for (const name of [key, ...Object.keys(result)].filter((name) => Object.hasOwn(result, name))) {
        const how = takenFrom(result[name], value, name === key);
        if (how) return { run, key: name, how };
      }
    }
    return undefined;
  }

  private carriedBy(key: string, value: unknown, from: WriteRecord["from"]): Carrying | undefined {
    if (!Object.hasOwn(this.given, key)) return undefined;
    const old: unknown = this.given[key];
    if (from && from.how !== "part") {
      const back = carrying(old, from.run.start?.given[from.key]) && from.run.handsBack(from.key);
      if (back || from.how === "same") return back;
    }
    if (!this.reads().has(key)) return undefined;
    // A node that writes the same thing on every turn of a loop did not build it from the state.
    const isRepeat = (task: TaskRecord): boolean =>
      task.node === this.node &&
      task.step < this.step &&
      task.writes.some((write) => write.key === key && !write.carries && isDeepStrictEqual(write.value, value));
    if (!(isObject(value) && value === old) && this.run.tasks.some(isRepeat)) return undefined;
    const others = [...this.reads()].filter((name) => name !== key).map((name): unknown => this.given[name]);
    return carryingInNode(old, value, others);
  }
}
