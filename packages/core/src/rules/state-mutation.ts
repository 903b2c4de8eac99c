import { behaviorsOf, isNode } from "../behavior.ts";
import type { Fault } from "../finding.ts";
import type { GraphNode, Mutation, Router } from "../model.ts";
import { hasAllKeys } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, place, quote, sentence } from "./wording.ts";

const REORDERING = new Set(["sort", "reverse"]);

function describe(
  behavior: GraphNode | Router,
  { key, depth, operation, location }: Mutation,
): Pick<Fault, "message" | "help" | "severity" | "remedies"> {
  const who = sentence(actor(behavior));
  const update = isNode(behavior) ? "return it in the node's update" : "write it in the node before this router";
  if (depth === "nested") {
    const reorders = REORDERING.has(operation);
    return {
      message: `${who} changes ${quote(key)} in place (${operation}). The change bypasses reducers and the updates stream, and reaches everything that holds the value.`,
      help: reorders ? `Copy the list first: [...list].${operation}(…).` : `Build a new value and ${update}.`,
      remedies: reorders ? [{ kind: "copy-before-mutating", at: location, method: operation }] : [],
    };
  }
  const returned =
    operation !== "delete" && behavior.outcomes.some(({ writes }) => writes.some((write) => write.key === key));
  if (returned) {
    return {
      severity: "warning",
      message: `${who} assigns to ${quote(key)} on its state argument. The value counts only because the node also returns it.`,
      help: `Keep the value in a local variable and ${update}.`,
    };
  }
  const change = operation === "delete" ? "deletes" : "assigns to";
  return {
    message: `${who} ${change} ${quote(key)} on its state argument, which is a copy, so the change is lost.`,
    help: `Leave the argument as it is and ${update}.`,
  };
}

export const stateMutation: Rule = {
  id: "state-mutation",
  summary: "A node or router changes its state argument instead of returning an update",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    for (const behavior of behaviorsOf(contract.graph)) {
      // A payload belongs to its task, and changes to it do not reach state.
      if (isNode(behavior) && !contract.receivesState(behavior)) continue;
      for (const mutation of behavior.mutations) {
        const description = describe(behavior, mutation);
        // A returned key that the graph lacks is dropped, which unknown-update-key reports at the same place.
        if (description.severity === "warning" && !contract.keys.has(mutation.key) && hasAllKeys(contract.graph))
          continue;
        yield {
          ...description,
          keys: [mutation.key],
          node: actorName(behavior),
          location: mutation.location,
          related: [place(`it runs as ${actor(behavior)}`, behavior.location)],
        };
      }
    }
  },
};
