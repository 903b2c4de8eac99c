import type { Carried, GraphNode, Outcome, SubgraphCall, ValueFacts } from "../model.ts";
import { replacesByReducer } from "../schemas.ts";
import type { Contract } from "./contract.ts";

/** Whether a subgraph can end with all that it was given under a key still there. */
function keepsInput(child: Contract, name: string): boolean {
  const key = child.keys.get(name);
  if (!key || key.reducer?.kind === "unknown") return false;
  const replaces = !key.reducer || replacesByReducer(key);
  const discards = (node: GraphNode, value: ValueFacts): boolean =>
    (replaces || value.form === "overwrite") && !oldValueIn(child, node, value, name);
  // A subgraph of its own can put a default in the value's place.
  const defaults = child.effectsOn(name).filter(({ write }) => child.handsBackDefault(write));
  const discarding = new Set<Outcome>(
    [...child.writers(name), ...defaults]
      .filter(({ node, write }) => write.when.length === 0 && write.values.every((value) => discards(node, value)))
      .map(({ outcome }) => outcome),
  );
  if (replaces && !child.writesKnown) return false;
  if (discarding.size === 0) return true;
  return child.steps.canEnd(({ moves }) =>
    moves.every(({ outcomes }) => outcomes.length === 0 || outcomes.some((outcome) => !discarding.has(outcome))),
  );
}

/** How a value holds all that the graph already has under a key: directly, or after a trip through a subgraph. */
export function oldValueIn(
  contract: Contract,
  node: GraphNode,
  value: ValueFacts,
  key: string,
): { call?: SubgraphCall } | undefined {
  const holds = ({ key: carried, how, call, isEmpty }: Carried): boolean => {
    if (how === "part" || isEmpty) return false;
    if (!call) return carried === key && contract.sees(node, key);
    const given = contract.entriesInto(call, carried).flatMap((entry) => entry.values);
    return (
      given.some((input) => oldValueIn(contract, node, input, key)) &&
      keepsInput(contract.contracts.of(call.graph), carried)
    );
  };
  return value.carries.find(holds);
}
