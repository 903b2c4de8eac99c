import { behaviorsOf, isBlank, isNode, isUnchanged, placeKey } from "../behavior.ts";
import { compatible } from "../conditions.ts";
import type { Fault } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";
import type { GraphNode, Mutation, Outcome, Router, ValueFacts } from "../model.ts";
import { accumulates, hasAllKeys, isPlainRoot, replacesByReducer } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, place, quote, sentence } from "./wording.ts";

type Description = Pick<Fault, "message" | "help" | "severity" | "remedies" | "variant"> & { without?: Outcome };

const REORDERING = new Set(["sort", "reverse"]);
const INSERTING = new Set(["push", "unshift", "splice", "append", "extend", "insert", "+="]);
const DELETING = new Set(["delete", "pop"]);

/** The returns that can follow a mutation, by whether they carry it. */
function returnsAfter(
  node: GraphNode,
  { key, when = [] }: Mutation,
  carries: (value: ValueFacts) => boolean,
): { carrying: Outcome[]; others: Outcome[] } {
  const following = node.outcomes.filter((outcome) => compatible(outcome.when, when));
  const hasIt = ({ writes }: Outcome): boolean =>
    writes.some((write) => write.key === key && compatible(write.when, when) && write.values.some(carries));
  // What a node gives up after an error is not its own path.
  return { carrying: following.filter(hasIt), others: following.filter((one) => !hasIt(one) && !one.inCatch) };
}

/** Whether a value, sent to the key's reducer, makes an edit official and doubles nothing. */
function carriesEdit(contract: Contract, { key: name, operation }: Mutation, value: ValueFacts): boolean {
  const key = contract.keys.get(name);
  if (!key?.reducer || replacesByReducer(key) || value.form === "overwrite") return true;
  if (accumulates(key)) return false;
  // A plain object has no id yet, so the messages reducer keeps the pushed one and adds it again.
  // Where the state is returned as it was edited, the value does not tell what was put into it.
  const mayBeMessage = value.lastMessage || (contract.dialect.editsAndReturns && value.newItems === 0);
  if (key.reducer.isMessagesReducer && INSERTING.has(operation) && !mayBeMessage) return false;
  return value.carries.some((one) => one.key === key.name && !one.call) || value.contains?.includes(key.name) === true;
}

/** Whether a reducer, or a node in the same step, has the value that a node edits. */
function isShared(contract: Contract, node: GraphNode, name: string): boolean {
  const key = contract.keys.get(name);
  if (key?.reducer && !replacesByReducer(key)) return true;
  return contract.steps.with(node).some(({ tasks }) => tasks.length > 1 || tasks[0]?.several);
}

/** An edit of a container that is the code's own copy. It is harmless where the code goes on to use that copy. */
function editOfCopy(behavior: GraphNode | Router, { key, operation, when = [] }: Mutation): Description | undefined {
  const following = behavior.outcomes.filter((outcome) => compatible(outcome.when, when));
  const holds = ({ carries, contains }: ValueFacts): boolean =>
    carries.some((one) => one.key === key) || !!contains?.includes(key);
  const isReturned = following.some(({ writes }) =>
    writes.some((write) => write.key === key || write.values.some(holds)),
  );
  if (isReturned || behavior.modelInputs.some((input) => input.key === key)) return undefined;
  return {
    variant: "lost-edit",
    severity: following.every((outcome) => outcome.writesComplete) ? undefined : "warning",
    message: `${sentence(actor(behavior))} changes ${quote(key)} in place (${operation}), but is given a copy of that value, so the change is lost.`,
    help: `Build a new value and ${isNode(behavior) ? "return it in the node's update" : "write it in the node before this router"}.`,
  };
}

function nestedEdit(
  contract: Contract,
  behavior: GraphNode | Router,
  mutation: Mutation,
  strict: boolean,
): Description | undefined {
  const { key, operation, location } = mutation;
  const edit = `${sentence(actor(behavior))} changes ${quote(key)} in place (${operation})`;
  const update = isNode(behavior) ? "return it in the node's update" : "write it in the node before this router";
  const repair: Pick<Fault, "help" | "remedies"> = REORDERING.has(operation)
    ? {
        help: `Copy the list first: ${contract.dialect.words.reorderCopy(operation)}.`,
        remedies: [{ kind: "copy-before-mutating", at: location, method: operation }],
      }
    : { help: `Build a new value and ${update}.` };
  const returns =
    isNode(behavior) && returnsAfter(behavior, mutation, (value) => carriesEdit(contract, mutation, value));
  if (!returns || returns.carrying.length === 0) {
    return {
      message: `${edit}. The change bypasses reducers and the updates stream, and reaches everything that holds the value.`,
      ...repair,
    };
  }
  if (contract.dialect.editsAndReturns && !strict && !isShared(contract, behavior, key)) return undefined;
  return {
    severity: "warning",
    message: `${edit} and then returns it${returns.others.length > 0 ? ", on some paths" : ""}. The update carries the change, but the old value has changed too, for a retry, a parallel node and the caller.`,
    ...repair,
  };
}

function assignment(
  { dialect }: Contract,
  node: GraphNode,
  mutation: Mutation,
  strict: boolean,
): Description | undefined {
  const { key, operation, isReadAfter, pausesAfter } = mutation;
  const change = `${sentence(actor(node))} ${DELETING.has(operation) ? "deletes" : "assigns to"} ${quote(key)} on its state argument`;
  const help = "Keep the value in a local variable, and return it in the node's update if the state is to have it.";
  const { carrying, others } = returnsAfter(
    node,
    mutation,
    (value) => !DELETING.has(operation) && !isUnchanged(value, key),
  );
  if (carrying.length === 0) {
    const isRestored = node.mutations.some((other) => other.key === key && other.restores);
    if (!isReadAfter && !isRestored) return lost(node, mutation);
    const message = `${change} and does not return it. The change holds only inside this node, and later nodes do not see it.`;
    return { severity: "warning", message, help };
  }
  if (pausesAfter) {
    return {
      message: `${change} and pauses before it returns, so the state that is saved and shown during the pause lacks the change.`,
      help: "Write the key in a node of its own, before the one that pauses.",
    };
  }
  // Where one return has it under a condition, the test is most often a helper's flag, which the path to it has set.
  const isOwnReturn = ({ location }: Outcome): boolean =>
    carrying.every((one) => placeKey(one.location) !== placeKey(location));
  // Running off the end, which is placed at the function's head, most often follows a loop of retries.
  const isBelow = ({ location }: Outcome): boolean =>
    location.file !== mutation.location.file || location.line > mutation.location.line;
  const without = others.find((other) => !dialect.editsAndReturns || (isOwnReturn(other) && isBelow(other)));
  if (without) {
    const message = `${change}, which is a copy, and returns it on only some paths. On the others the change is lost.`;
    return { severity: "warning", message, help, without };
  }
  if (!strict) return undefined;
  return { severity: "warning", message: `${change}. The value counts only because the node also returns it.`, help };
}

function lost(behavior: GraphNode | Router, { key, operation }: Mutation): Description {
  const update = isNode(behavior)
    ? `return the value in ${behavior.part ? "the update of a Command" : "the node's update"}`
    : "write the key in the node before this router";
  return {
    message: `${sentence(actor(behavior))} ${DELETING.has(operation) ? "deletes" : "assigns to"} ${quote(key)} on its state argument, which is a copy, so the change is lost.`,
    help: `Leave the argument as it is and ${update}.`,
  };
}

/** A default that no write can take away again. */
function isAlwaysSet(contract: Contract, name: string): boolean {
  const key = contract.keys.get(name);
  const isUnset = (value: ValueFacts): boolean => isBlank(value) && value.form !== "empty-list";
  if (!key?.hasDefault || (key.initial && isUnset(key.initial))) return false;
  if (key.reducer && !replacesByReducer(key)) return key.reducer.kind !== "unknown";
  const keepsIt = (value: ValueFacts): boolean =>
    !isUnset(value) || (key.reducer?.ignores as string[] | undefined)?.includes(value.form) === true;
  return key.initial !== undefined && contract.writers(name).every(({ write }) => write.values.every(keepsIt));
}

function describe(
  contract: Contract,
  behavior: GraphNode | Router,
  mutation: Mutation,
  strict: boolean,
): Description | undefined {
  const { key, depth, restores, ifUnset } = mutation;
  // Changing a root is one of the two ways to update it.
  if (isPlainRoot(contract.keys.get(key))) return undefined;
  if (mutation.isOnCopy) return editOfCopy(behavior, mutation);
  if (depth === "nested") return nestedEdit(contract, behavior, mutation, strict);
  // Taking a container that is made if need be, in order to edit it, is that edit.
  const isForEdit = behavior.mutations.some((other) => other.key === key && other.depth === "nested");
  if (mutation.operation === "setdefault" && isForEdit) return undefined;
  if (ifUnset && isAlwaysSet(contract, key)) return undefined;
  // Putting the value back is part of the change that came before.
  if (restores && behavior.mutations.some((other) => other.key === key && other.depth === "top" && !other.restores))
    return undefined;
  if (!isNode(behavior)) return lost(behavior, mutation);
  // A returned key that the graph lacks is dropped, which unknown-update-key reports at the same place.
  const isDropped = !contract.keys.has(key) && hasAllKeys(contract.graph);
  if (isDropped && returnsAfter(behavior, mutation, () => true).carrying.length > 0) return undefined;
  return assignment(contract, behavior, mutation, strict);
}

export const stateMutation: Rule = {
  id: "state-mutation",
  summary: "A node or router changes its state argument instead of returning an update",
  severity: "error",
  preset: "recommended",
  *check(contract, { strict }) {
    for (const behavior of behaviorsOf(contract.graph)) {
      // A payload belongs to its task, and changes to it do not reach state.
      if (isNode(behavior) && !contract.receivesState(behavior)) continue;
      for (const mutation of behavior.mutations) {
        const found = describe(contract, behavior, mutation, strict);
        if (!found) continue;
        const { without, ...description } = found;
        yield {
          ...description,
          keys: [mutation.key],
          node: actorName(behavior),
          location: mutation.location,
          related: [
            ...(without ? [place("this return leaves it out", without.location)] : []),
            place(`it runs as ${actor(behavior)}`, behavior.location),
          ],
        };
      }
    }
  },
};
