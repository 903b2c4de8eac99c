import { groupBy, remember } from "../collections.ts";
import { compatible } from "../conditions.ts";
import type { Condition, StateKey } from "../model.ts";
import type { Step, Task } from "../steps/search.ts";
import { tasksOf } from "../steps/steps.ts";
import type { Contract, NodeWrite, Turn } from "./contract.ts";

/** Two writes to one key in one step. They are the same write where several `Send`s start one node. */
export interface Meeting {
  key: StateKey;
  first: NodeWrite;
  second: NodeWrite;
  step: Step;
  /** They meet only if a model calls several tools at once. */
  isByModel: boolean;
}

export function conditionsOf({ node, outcome, write }: NodeWrite): Condition[] {
  return [...node.when, ...outcome.when, ...write.when];
}

/** An error handler that runs only if this very task has failed, and so has written nothing. */
function isInPlaceOf(handler: Task, task: Task): boolean {
  return !handler.several && handler.replaces?.[0] === task.node;
}

/** Whether two writes belong to two tool calls of one task. A tool's command takes the place of that task's answer. */
function isOfTwoCalls(first: NodeWrite, second: NodeWrite): boolean {
  const nodes = [first.node, second.node];
  const isOneResult = first.outcome === second.outcome && first.write.update !== second.write.update;
  return (
    !isOneResult &&
    nodes.some(({ part }) => part && part.role !== "model-wrapper") &&
    (first.node.part?.of ?? first.node.name) === (second.node.part?.of ?? second.node.name)
  );
}

/** The runs that a task stands for. Two of a kind stand for any more. */
function turnsOf({ several, byEdge, severalSent }: Task, step: Step): Turn[] {
  const first = { step, isSent: !byEdge };
  if (!several) return [first];
  // An error handler runs once for each task that fails.
  if (severalSent === undefined || !byEdge) return [first, { ...first }];
  return [first, ...Array.from({ length: severalSent ? 2 : 1 }, () => ({ step, isSent: true }))];
}

function canMeet(
  contract: Contract,
  first: NodeWrite,
  second: NodeWrite,
  step: Step,
  tasks: Map<NodeWrite["node"], Task>,
): boolean {
  const [one, other] = [tasks.get(first.node)!, tasks.get(second.node)!];
  if (isInPlaceOf(one, other) || isInPlaceOf(other, one)) return false;
  const isByModel = isOfTwoCalls(first, second);
  if (isByModel && !one.several && !first.node.part?.repeats && !second.node.part?.repeats) return false;
  const isOneResult = first.outcome === second.outcome && first.write.update !== second.write.update;
  if (one === other && !isByModel && !one.several && !isOneResult) return false;

  const agree = (): boolean => compatible(conditionsOf(first), conditionsOf(second));
  const meet = (turn: Turn, rival: Turn): boolean => {
    if (isByModel) return true;
    if (one === other) return turn !== rival || (isOneResult && agree());
    // Tasks with payloads of their own test different values, so their conditions say nothing about each other.
    return turn.isSent || rival.isSent || agree();
  };
  const turns = turnsOf(one, step);
  const rivals = one === other ? turns : turnsOf(other, step);
  return turns.some((turn) =>
    rivals.some(
      (rival) => meet(turn, rival) && contract.takesEffect(first, turn) && contract.takesEffect(second, rival),
    ),
  );
}

/** A step that a task ends by `Command.PARENT` applies no writes. */
function isAlwaysLeft({ transitions, complete }: Step): boolean {
  return (
    complete && transitions.every(({ moves }) => moves.some(({ leaves, outcomes }) => leaves && outcomes.length > 0))
  );
}

/** For each write that `counts` and can meet another, the first write that it meets and `clashes` with. */
export function meetings(
  contract: Contract,
  counts: (key: StateKey, write: NodeWrite) => boolean,
  clashes: (first: NodeWrite, second: NodeWrite) => boolean = () => true,
): Meeting[] {
  const order = new Map(contract.graph.nodes.map((node, index) => [node, index]));
  const counted = new Map<NodeWrite["node"], NodeWrite[]>();
  const countedWrites = (node: NodeWrite["node"]): NodeWrite[] =>
    remember(counted, node, () =>
      contract.effectsOf(node).filter((effect) => {
        const key = contract.keys.get(effect.write.key);
        return key !== undefined && counts(key, effect);
      }),
    );

  const found = new Map<NodeWrite, Meeting>();
  for (const step of contract.steps.all.filter((one) => !isAlwaysLeft(one))) {
    const tasks = new Map(tasksOf(step).map((task) => [task.node, task]));
    const nodes = [...tasks.keys()].sort((one, other) => order.get(one)! - order.get(other)!);
    for (const [name, writes] of groupBy(nodes.flatMap(countedWrites), ({ write }) => write.key)) {
      writes.forEach((second, index) => {
        if (found.has(second)) return;
        const first = writes.find(
          (other, position) =>
            position <= index && clashes(other, second) && canMeet(contract, other, second, step, tasks),
        );
        if (!first) return;
        const isByModel = isOfTwoCalls(first, second);
        found.set(second, { key: contract.keys.get(name)!, first, second, step, isByModel });
      });
    }
  }
  return [...found.values()];
}

/** Meetings that make LangGraph throw: on a key without a reducer, or between two `Overwrite`s. */
export function collisions(contract: Contract, clashes: (first: NodeWrite, second: NodeWrite) => boolean): Meeting[] {
  const overwrites = ({ write }: NodeWrite): boolean => write.values.some((value) => value.form === "overwrite");
  return meetings(contract, (key, effect) => (key.reducer ? overwrites(effect) : !key.droppedReducer), clashes);
}
