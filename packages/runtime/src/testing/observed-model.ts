/** Turns a recorded run into the contract model, so that the ordinary rules can judge it. */
import { behaviorWith, emptyOutcome, groupBy, START } from "@contract-check/core";
import type {
  Behavior,
  Carried,
  Condition,
  Graph,
  GraphNode,
  Location,
  Outcome,
  Payload,
  Route,
  Router,
  Schema,
  StateKey,
  SubgraphCall,
  Write,
} from "@contract-check/core";
import type { State } from "../engine/definition.ts";
import { isCommand } from "../engine/signals.ts";
import { isMessage } from "../record/copy.ts";
import { carrying, isEmpty } from "../record/provenance.ts";
import type { RunRecord, TaskRecord, WriteRecord } from "../record/run-record.ts";
import type { Access } from "../record/watch.ts";
import { isEnum, type CompiledGraph } from "./langgraph.ts";
import { factsOf, isBuiltFrom, isHandOff, itemsOf, revises, shapeOf, sharesPart } from "./observed-values.ts";

/** Stands for the caller, so that rules know which keys held something before the first node ran. */
export const CALLER = "the input";

const RENDERED = { form: "other", constant: undefined, rendered: true } as const;

let places = 0;

/** A run has no source positions, and rules tell things apart by theirs. */
function somewhere(): Location {
  places++;
  return { file: "", line: places, column: 1, endLine: places, endColumn: 1 };
}

export class ObservedModel {
  readonly runOf = new Map<Graph, RunRecord>();
  private readonly compiled: ReadonlyMap<RunRecord, CompiledGraph>;

  constructor(compiled: ReadonlyMap<RunRecord, CompiledGraph>) {
    this.compiled = compiled;
  }

  /** The wiring is the path that the run took: each task leads to the nodes of the step after its own. */
  graphOf(run: RunRecord): Graph {
    const compiled = this.compiled.get(run)!;
    const { builder } = compiled;
    const keys = new Map([...run.keys.keys()].map((name) => [name, stateKeyOf(run, name, compiled)]));
    const schemaOf = (definition: object): Schema => ({
      location: somewhere(),
      style: "unknown",
      keys: Object.keys(definition).flatMap((name) => keys.get(name) ?? []),
      complete: true,
    });
    const declared = (definition?: object): Schema | undefined =>
      definition && definition !== builder._schemaDefinition ? schemaOf(definition) : undefined;

    const byStep = groupBy(run.tasks, (task) => task.step);
    const routes = new Map([...byStep].map(([step, tasks]) => [step - 1, routesTo(tasks)]));
    const byNode = groupBy(run.tasks, (task) => task.node);
    byNode.delete(START);
    const nodes = [...byNode].map(([name, tasks]): GraphNode => {
      const { input, isErrorHandler = false } = builder.nodes[tasks[0]!.graphNode] ?? {};
      return { ...nodeOf(name, this.behaviorOf(tasks, routes, isErrorHandler)), input: declared(input) };
    });

    // A node that did not run may still write or read any key, and only a route from the last step could lead to it.
    const ran = new Set(run.tasks.map((task) => task.graphNode));
    const skipped = Object.keys(builder.nodes).filter((name) => !ran.has(name));
    const lastTasks = byStep.get(run.tasks.at(-1)?.step ?? 0) ?? [];
    const couldGoOn = lastTasks.some((task) => task.graphNode in builder.branches || isCommand(task.result?.raw));
    for (const name of skipped) {
      const outcome = { ...emptyOutcome(somewhere()), writesComplete: false };
      nodes.push({
        ...nodeOf(name, behaviorWith([outcome])),
        input: declared(builder.nodes[name]?.input),
        readsUnknown: couldGoOn,
      });
    }

    const entry = { ...emptyOutcome(somewhere()), routes: routes.get(0) ?? [] };
    const routers = [...byNode].map(([source, tasks]) => routerOf(source, tasks, emptyOutcome(somewhere())));
    const start = run.start ? [run.start] : [];
    if (run.caller) routers.push(routerOf(START, start, entry));
    else {
      nodes.push(nodeOf(CALLER, behaviorWith([{ ...entry, inCatch: true, writes: heldAtFirst(byStep.get(1)?.[0]) }])));
      routers.push(routerOf(START, start, { ...entry, routes: [{ target: CALLER, location: somewhere(), when: [] }] }));
    }

    const leadsTo = (source: string, target: string): boolean =>
      byNode
        .get(source)
        ?.every(({ step }) => routes.get(step)?.some((route) => route.target === target && !route.send)) ?? false;
    const edges = [...builder.edges]
      .filter(([source, target]) => leadsTo(source, target))
      .map(([source, target]) => ({ sources: [source], target, location: somewhere(), when: [] }));

    const location = somewhere();
    const graph: Graph = {
      dialect: "javascript",
      id: String(location.line),
      name: run.caller?.node ?? "graph",
      location,
      kind: kindOf(run),
      state: schemaOf(builder._schemaDefinition),
      input: declared(builder._inputDefinition),
      output: declared(builder._outputDefinition),
      nodes,
      edges,
      routers,
      wiringComplete: true,
      checkpointer: compiled.checkpointer === true ? "present" : "absent",
      gaps: [],
    };
    this.runOf.set(graph, run);
    return graph;
  }

  private behaviorOf(tasks: TaskRecord[], routes: Map<number, Route[]>, inCatch: boolean): Behavior {
    const calls = new Map<RunRecord, SubgraphCall>();
    for (const task of tasks) {
      for (const run of task.calls) {
        const input = payloadOf(run.start?.given ?? {}, task.given);
        calls.set(run, { graph: this.graphOf(run), location: somewhere(), mounted: task.mounted, input, shares: [] });
      }
    }
    // Each task is one path, so that a mutation is held against what the same task returned.
    const subject = `task of ${tasks[0]!.node}`;
    const pathOf = (index: number): Condition[] => [{ subject, equals: String(index), holds: true }];
    const outcomes = tasks.map((task, position): Outcome => {
      const outcome = {
        ...emptyOutcome(somewhere()),
        when: pathOf(position),
        inCatch,
        routes: routes.get(task.step) ?? [],
      };
      // A key that comes twice is from a list of updates.
      const writes = task.writes.map((write, index) => ({
        ...writeOf(write, task, calls, write.via === "whole-state" ? outcome.location : somewhere()),
        update: task.writes.slice(0, index).filter((earlier) => earlier.key === write.key).length,
      }));
      return { ...outcome, writes, mistaken: mistakeOf(task) };
    });
    const accesses = tasks.map((task) => ({ ...task.access, reads: task.reads() }));
    return { ...behaviorWith(outcomes), ...usesOf(accesses, pathOf), calls: [...calls.values()] };
  }
}

function nodeOf(name: string, behavior: Behavior): GraphNode {
  return { ...behavior, name, location: somewhere(), when: [], defer: false };
}

function routerOf(source: string, tasks: TaskRecord[], outcome: Outcome): Router {
  const uses = usesOf(tasks.map((task) => task.routerAccess));
  return { ...behaviorWith([outcome]), ...uses, source, location: somewhere(), when: [] };
}

function usesOf(accesses: Access[], pathOf?: (index: number) => Condition[]): Pick<Behavior, "reads" | "mutations"> {
  const keys = new Set(accesses.flatMap((access) => [...access.reads]));
  return {
    reads: [...keys].map((key) => ({ key, location: somewhere(), guarded: true })),
    mutations: accesses.flatMap(({ mutations, readBack }, index) =>
      mutations.map((seen) => ({
        ...seen,
        location: somewhere(),
        when: pathOf?.(index),
        isReadAfter: readBack.has(seen.key),
      })),
    ),
  };
}

function stateKeyOf(run: RunRecord, name: string, compiled: CompiledGraph): StateKey {
  const kind = run.reducerKind(name);
  const location = somewhere();
  const shape = isEnum(compiled, name)
    ? "choice"
    : shapeOf([run.tasks.at(-1)?.held[name], ...run.writesTo(name).map((write) => write.value)]);
  return {
    name,
    location,
    reducer: kind && { kind, location, isMessagesReducer: kind === "merge-by-id", ignores: [], mutations: [] },
    lifetime: "stored",
    hasDefault: run.keys.get(name)?.default !== undefined,
    type: { shape, textFields: [] },
  };
}

function routesTo(tasks: TaskRecord[]): Route[] {
  return [...groupBy(tasks, (task) => `${task.sent} ${task.node}`).values()].map((group) => {
    const { node, sent, given, held } = group[0]!;
    // A default error handler runs once for each task that failed, as a Send target does for each payload.
    const send = sent || group.length > 1 ? { payload: payloadOf(given, held), many: group.length > 1 } : undefined;
    return { target: node, location: somewhere(), when: [], send };
  });
}

/** What was handed on, in terms of the values that the sender had. */
function payloadOf(handed: State, had: State): Payload {
  const entries = Object.entries(handed).map(([key, value]): Write => {
    const source = [key, ...Object.keys(had)].find(
      (name) => Object.hasOwn(had, name) && (name === key || had[name] === value) && carrying(had[name], value),
    );
    const carried = source === undefined ? undefined : carrying(had[source], value);
    const facts = factsOf(value, carried ? [{ key: source!, how: carried.how }] : [], carried?.added ?? itemsOf(value));
    return { key, location: somewhere(), via: "property", values: [facts], when: [] };
  });
  return { entries, complete: true };
}

function heldAtFirst(task: TaskRecord | undefined): Write[] {
  const filled = Object.entries(task?.held ?? {}).filter(([, value]) => !isEmpty(value));
  return payloadOf(Object.fromEntries(filled), {}).entries;
}

function writeOf(write: WriteRecord, task: TaskRecord, calls: Map<RunRecord, SubgraphCall>, location: Location): Write {
  const { key, value, from, carries, via, overwrite } = write;
  const carried: Carried[] = [
    ...(from ? [{ key: from.key, how: from.how, call: calls.get(from.run) }] : []),
    ...(carries ? [{ key, how: carries.how }] : []),
  ];
  const added = from ? [] : (carries?.added ?? itemsOf(value));
  const facts = factsOf(value, carried, added, overwrite);
  if (revises(added, task.held[key])) facts.messageKinds?.push("revision");
  if (sharesPart(value, task.held[key])) facts.contains = [key];
  const inHand = [...task.reads()].map((name): unknown => task.given[name]);
  const isRendered = facts.form === "constant" && isBuiltFrom(value, inHand);
  return { key, location, via, values: [isRendered ? { ...facts, ...RENDERED } : facts], when: [] };
}

function mistakeOf({ result, writes }: TaskRecord): Outcome["mistaken"] {
  if (isMessage(result?.raw)) return "message";
  return !isCommand(result?.raw) && writes.some((write) => write.key === "goto" && !write.accepted)
    ? "command"
    : undefined;
}

/** LangChain's prebuilt graphs are ordinary graphs at run time, and are known only by the names that they use. */
function kindOf(run: RunRecord): Graph["kind"] {
  if (run.keys.has("activeAgent")) return "swarm";
  if (run.keys.has("jumpTo")) return "agent";
  const handedOver = run.tasks.flatMap((task) =>
    task.calls.flatMap((call) => call.tasks.flatMap((inner) => inner.parentWrites)),
  );
  return handedOver.some((write) => itemsOf(write.value).some(isHandOff)) ? "supervisor" : "graph";
}
