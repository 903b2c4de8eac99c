import { groupBy, remember } from "../collections.ts";
import { compatible } from "../conditions.ts";
import type { Condition, StateKey } from "../model.ts";
import type { Step, Task } from "../steps/search.ts";
import { tasksOf } from "../steps/steps.ts";
import type { Contract, NodeWrite } from "./contract.ts";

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

function canMeet(
  contract: Contract,
  first: NodeWrite,
  second: NodeWrite,
  tasks: Map<NodeWrite["node"], Task>,
): boolean {
  const [one, other] = [tasks.get(first.node)!, tasks.get(second.node)!];
  if (isInPlaceOf(one, other) || isInPlaceOf(other, one)) return false;
  // A task passes along only what it was given, and one that a Send starts has just its payload.
  const isInSends = ({ node, write }: NodeWrite): boolean =>
    write.via === "property" ||
    contract.brings(write) ||
    contract.handsBackDefault(write) ||
    contract.isSent(node, write.key);
  if ((!one.byEdge && !isInSends(first)) || (!other.byEdge && !isInSends(second))) return false;
  if (isOfTwoCalls(first, second))
    return one.several || first.node.part?.repeats === true || second.node.part?.repeats === true;
  if (one === other) {
    if (one.several && (isInSends(first) || isInSends(second))) return true;
    if (first.outcome !== second.outcome || first.write.update === second.write.update) return false;
  }
  // Tasks with payloads of their own test different values, so their conditions say nothing about each other.
  if (one !== other && !(one.byEdge && other.byEdge)) return true;
  return compatible(conditionsOf(first), conditionsOf(second));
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
  for (const step of contract.steps.all) {
    const tasks = new Map(tasksOf(step).map((task) => [task.node, task]));
    const nodes = [...tasks.keys()].sort((one, other) => order.get(one)! - order.get(other)!);
    for (const [name, writes] of groupBy(nodes.flatMap(countedWrites), ({ write }) => write.key)) {
      writes.forEach((second, index) => {
        if (found.has(second)) return;
        const first = writes.find(
          (other, position) => position <= index && canMeet(contract, other, second, tasks) && clashes(other, second),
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
