/** The state semantics of LangGraph.js, as a program. The nodes of a step run one after the other. */
import { advance, cross, handedBack, NOTHING_WAITING, START, type FinishedTask } from "@contract-check/core";
import { ledgerOf, type Ledger } from "../record/ledger.ts";
import { RunRecord, type TaskRecord } from "../record/run-record.ts";
import { Watch } from "../record/watch.ts";
import type { GraphDefinition, RouterDefinition, State } from "./definition.ts";
import { layOut, type Layout } from "./layout.ts";
import { RunError } from "./run-error.ts";
import { Command, isSend, readResult, type Send } from "./signals.ts";
import { Store, type PendingWrite } from "./store.ts";

export interface RunOptions {
  /** The run fails once a graph has taken this many steps; each subgraph counts its own. Default 25. */
  recursionLimit?: number;
}

export interface RunResult {
  /** The output keys that hold a value; undefined if none of them was ever written. */
  state: State | undefined;
  ledger: Ledger;
}

interface Task {
  node: string;
  /** The input of the graph or a `Send` payload, in place of the node's view. */
  payload?: State;
}

interface Finished extends FinishedTask {
  writes: PendingWrite[];
  sends: Send[];
}

/** Carries a `Command.PARENT` out of its graph, and through a node that invoked the graph by hand. */
class ParentExit extends Error {
  readonly command: Command;

  constructor({ update, goto }: Command) {
    super("A subgraph ended with Command.PARENT.");
    this.command = new Command({ update, goto });
  }
}

/** Runs a graph to its end. Rejects with a `RunError` that holds the ledger so far. */
export async function run(graph: GraphDefinition, input: State = {}, options: RunOptions = {}): Promise<RunResult> {
  const limit = options.recursionLimit ?? 25;
  if (!(limit >= 1)) throw new RangeError(`recursionLimit must be at least 1, not ${limit}.`);
  const root = new GraphRun(graph, limit);
  try {
    return { state: await root.run(input), ledger: ledgerOf(root.record) };
  } catch (error) {
    if (error instanceof RunError) error.ledger = ledgerOf(root.record);
    throw error;
  }
}

class GraphRun {
  readonly record: RunRecord;
  private readonly layout: Layout;
  private readonly store: Store;
  private readonly limit: number;

  constructor(graph: GraphDefinition, limit: number, caller?: TaskRecord) {
    this.layout = layOut(graph);
    this.store = new Store(this.layout.keys);
    this.record = new RunRecord(this.layout.keys, this.layout.input, caller);
    this.limit = limit;
  }

  async run(input: State): Promise<State | undefined> {
    const { wiring, output } = this.layout;
    let tasks: Task[] = [{ node: START, payload: input }];
    let waiting = NOTHING_WAITING;
    let result: State | undefined;

    for (let step = 0; tasks.length > 0; step++) {
      const finished = await this.runStep(tasks, step);
      const writes = finished.flatMap((task) => task.writes);
      this.store.apply(writes);
      this.record.endStep(step, this.store.read());
      if (writes.some((write) => output.includes(write.key))) {
        result = this.store.read(handedBack(output, (key) => this.store.has(key)));
      }
      // LangGraph counts before it looks for more work, so a run that ends in the last allowed step fails too.
      if (step >= this.limit) throw new RunError("recursion-limit", `The limit of ${this.limit} steps was reached.`);

      const advanced = advance(wiring, waiting, finished);
      const sends = finished.flatMap((task) => task.sends);
      waiting = advanced.waiting;
      tasks = [...advanced.next.map((node) => ({ node })), ...sends.map(({ node, args }) => ({ node, payload: args }))];
    }
    this.record.result = result;
    return result;
  }

  /** Every task sees the state as the step found it, and nothing is applied unless all succeed. */
  private async runStep(tasks: Task[], step: number): Promise<Finished[]> {
    const finished: Finished[] = [];
    const failures: RunError[] = [];
    let exit: ParentExit | undefined;
    for (const task of tasks) {
      try {
        finished.push(await this.runTask(task, step));
      } catch (error) {
        if (error instanceof ParentExit) exit = error;
        else if (error instanceof RunError) failures.push(error);
        else throw error;
      }
    }
    const [first, ...others] = failures;
    first?.alongside.push(...others.flatMap((other) => [other, ...other.alongside]));
    if (first) throw first;
    // A top-level graph has no parent to go to: the node writes nothing and fires no edge.
    if (exit && this.record.caller) throw exit;
    return finished;
  }

  private async runTask({ node, payload }: Task, step: number): Promise<Finished> {
    const state = payload ?? this.store.read(this.layout.nodes.get(node)?.view);
    const task = this.record.startTask(node, step, state, this.store.read(), payload !== undefined);
    const result = readResult(node === START ? state : await this.callNode(task, state));
    if (!result) {
      throw new RunError("invalid-update", `Node "${node}" returned neither an update nor a Command.`, { node });
    }
    task.returned(result);
    if (result.forParent) throw new ParentExit(result.forParent);

    const offered = result.updates.map(([key]) => key);
    const { accepted } = cross(offered, node === START ? this.layout.input : this.layout.keys);
    const writes = result.updates
      .filter(([key]) => accepted.includes(key))
      .map(([key, value]) => ({ node, key, value }));

    const router = this.layout.routers.get(node);
    const routes = [...result.routes, ...(router ? await this.callRouter(task, router, writes) : [])];
    const sends = routes.filter(isSend);
    for (const send of sends) {
      if (this.layout.nodes.has(send.node)) continue;
      throw new RunError("invalid-route", `"${node}" sends to "${send.node}", which is not a node.`, { node });
    }
    return { node, writes, sends, routes: routes.filter((route) => typeof route === "string") };
  }

  private async callNode(task: TaskRecord, state: State): Promise<unknown> {
    const { node, step } = task;
    const action = this.layout.nodes.get(node)!.run;
    const invoke = (graph: GraphDefinition, input: State): Promise<State | undefined> =>
      new GraphRun(graph, this.limit, task).run(input);
    task.mounted = typeof action !== "function";
    try {
      if (typeof action !== "function") return await invoke(action, state);
      return await new Watch(state, task.access).during(() => action(state, { step, invoke }));
    } catch (error) {
      if (error instanceof ParentExit) return error.command;
      throw error instanceof RunError ? error : RunError.thrownBy(`Node "${node}"`, error, { node });
    }
  }

  private async callRouter(
    task: TaskRecord,
    { route, pathMap }: RouterDefinition,
    writes: PendingWrite[],
  ): Promise<(string | Send)[]> {
    const { node } = task;
    const state = this.store.preview(writes);
    const choice = await new Watch(state, task.routerAccess)
      .during(() => route(state, { step: task.step }))
      .catch((error: unknown) => Promise.reject(RunError.thrownBy(`The router after "${node}"`, error, { node })));
    return [choice].flat().map((label) => {
      const target = isSend(label) || !pathMap ? label : pathMap[String(label)];
      if (isSend(target) || (typeof target === "string" && target)) return target;
      const message = `The router after "${node}" returned ${JSON.stringify(label)}, which leads nowhere.`;
      throw new RunError("invalid-route", message, { node });
    });
  }
}
