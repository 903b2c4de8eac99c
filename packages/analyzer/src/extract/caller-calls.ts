import { allKeys, type Caller, type Graph, hasAllKeys, keysOf, outputOf, type Payload } from "@contract-check/core";
import { escape } from "../evaluator/unknown-calls.ts";
import { assignsMember } from "../ir/assignments.ts";
import { declaredName } from "../ir/names.ts";
import { codeAt, contains, locateCall, type Place } from "../ir/places.ts";
import { ancestorsOf, wholeOf } from "../ir/walk.ts";
import type { GraphUse } from "../langgraph/caller-run.ts";
import { COMMAND } from "../langgraph/signals.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { objectOf, openPart, rootObject, setting } from "../values/objects.ts";
import { subjectOf } from "../values/splits.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { storyOf } from "../values/unknowns.ts";
import { type Call, isNullish, type ObjectValue, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { StateWatch } from "./state-watch.ts";
import { entriesOf } from "./writes.ts";

/** The function around a call, or else its file. */
function nameAt(at: Place): string {
  const names = ancestorsOf(at).map((node) => (node.kind === "function" ? declaredName(node) : undefined));
  return names.find((name) => name !== undefined) ?? at.file.path.split("/").at(-1)!;
}

/** Whether a name is made up by the very function, and the very lap, that makes a call. */
function isMadeUpFor(id: Value, at: Place): boolean {
  const cause = id.kind === "unknown" && id.cause && !("reason" in id.cause) ? id.cause : undefined;
  const around = ancestorsOf(at).find(({ kind }) => kind === "function" || kind === "each" || kind === "repeat");
  return (
    cause !== undefined &&
    contains(around ?? wholeOf(at.file), cause) &&
    /uuid|random|nanoid|\bnow\(|\btime\(/i.test(codeAt(cause))
  );
}

function threadIn({ m, at }: Call, config: Value | undefined): Pick<Caller, "thread" | "isNewThread"> {
  const holder = (value: Value | undefined, name: string): Value | undefined =>
    value?.kind === "object" ? (setting(m, value, name) ?? openPart(m, value)) : value;
  const id = holder(holder(config && m.force(config), "configurable"), "thread_id");
  if (!id || isNullish(id)) return {};
  // The same alternatives, such as `given ?? uuid()`, are the same thread.
  const ids = m.options(id).map(({ value }) => value);
  const thread = ids.map((value) => subjectOf(value) ?? SUBJECTS.fresh()).join();
  return { thread, isNewThread: ids.every((value) => isMadeUpFor(value, at)) };
}

function inputsOf(m: Machine, { input = UNDEFINED, isBatch }: GraphUse): Value[] {
  const given = isBatch ? elementsOf(m, input).map(({ value }) => value) : [input];
  return given.flatMap((one) => m.options(m.force(one)).map(({ value }) => value));
}

function payloadIn(m: Machine, updates: Value[], at: Place): Payload {
  const read = updates.map((update) => entriesOf(m, update, at));
  return { entries: read.flatMap(({ writes }) => writes), complete: read.every(({ open }) => !open) };
}

const WITH_STATE = new Set([undefined, "values", "updates", "debug", "checkpoints", "tasks"]);

/** One use of a graph, with what it is given and what becomes of its result. */
export class WatchedCall {
  /** One for each way in which it is used, where its input is either new or a command. */
  readonly callers: Caller[] = [];
  readonly result: Value;
  /** Its input is, or holds all of, an argument of the function around it. */
  readonly takesArgument: boolean;
  private readonly watch: StateWatch;
  private isOpaque = false;

  constructor(
    private readonly graph: Graph,
    private readonly call: Call,
    private readonly use: GraphUse,
  ) {
    const { m, at } = call;
    const inputs = inputsOf(m, use);
    this.takesArgument = inputs.some((one) => storyOf(one.kind === "object" ? openPart(m, one) : one, "given"));
    const isCommand = (value: Value): boolean => value.kind === "object" && value.tag === COMMAND;
    const resumes = inputs.filter((value) => isCommand(value) || isNullish(value));
    const fresh = inputs.filter((value) => !resumes.includes(value));
    const updates = resumes.map(
      (value) => setting(m, value, "update") ?? (value.kind === "object" ? openPart(m, value) : undefined) ?? UNDEFINED,
    );
    const common = { name: nameAt(at), location: locateCall(at), ...threadIn(call, use.config) };
    const add = (action: Caller["action"], input?: Payload): void =>
      void this.callers.push({ ...common, action, input, reads: [], readsUnknown: false, seesSteps: this.seesSteps });
    if (use.action !== "run") add(use.action, use.input && payloadIn(m, inputs, at));
    if (use.action === "run" && (fresh.length > 0 || resumes.length === 0)) add("run", payloadIn(m, fresh, at));
    if (use.action === "run" && resumes.length > 0) add("resume", payloadIn(m, updates, at));

    const output = outputOf(graph);
    const isOutput = use.gives === "state";
    const view = {
      keys: isOutput ? keysOf(output) : allKeys(graph),
      complete: isOutput ? output.complete : hasAllKeys(graph),
    };
    this.watch = new StateWatch(m, view);
    this.result = this.resultFrom((caller) =>
      rootObject(m, { subject: SUBJECTS.fresh(), ...view, observer: this.watch, caller }, at),
    );
  }

  /** Notes the reads, once the code around the call has run. */
  finish(isCutShort: boolean): void {
    const { escaped } = this.watch;
    // Code that takes any value also has a branch for a list, and a result that is kept may be added to.
    const isForeign = (key: string): boolean =>
      (key in Array.prototype && key !== "values") || /^-?\d+$/.test(key) || assignsMember(this.call.at.file, key);
    const reads = this.watch.reads.filter(({ key }) => allKeys(this.graph).has(key) || !isForeign(key));
    Object.assign(this.callers[0]!, { reads, readsUnknown: escaped || this.isOpaque || isCutShort });
  }

  private get seesSteps(): boolean {
    const { gives, mode = UNDEFINED } = this.use;
    const modes = mode.kind === "list" ? elementsOf(this.call.m, mode).map(({ value }) => value) : [mode];
    return gives === "events" || (gives === "stream" && modes.some((one) => WITH_STATE.has(textOf(one))));
  }

  private resultFrom(state: (caller?: Caller) => Value): Value {
    const { m, at } = this.call;
    const { action, gives, mode, isBatch, isWrapped, config = UNDEFINED } = this.use;
    const [caller] = this.callers;
    const many = (value: Value): Value => m.list([{ value, when: [], many: true }], { form: "stream" });
    const open = (properties: [string, Value][]): ObjectValue => {
      const object = objectOf(m, properties, at);
      object.rests = [m.unknown(at)];
      return object;
    };
    const named = mode ? textOf(mode) : gives === "stream" ? "updates" : "values";
    // The tag keeps its `values` from being taken for the method of a dict.
    if (gives === "snapshot")
      return { ...open(Object.entries({ values: state(caller), config })), tag: "StateSnapshot" };
    if (!isWrapped && named === "values" && gives === "state") return isBatch ? many(state()) : state(caller);
    if (!isWrapped && named === "values" && gives === "stream") return many(state(caller));
    if (!isWrapped && named === "updates" && gives === "stream")
      return many(open(this.graph.nodes.map(({ name }) => [name, state()])));
    this.isOpaque = action !== "update" && (gives !== "stream" || this.seesSteps);
    escape(config, at);
    return m.unknown(at);
  }
}
