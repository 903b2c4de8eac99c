import { isBlank, isNode } from "../behavior.ts";
import { compatible } from "../conditions.ts";
import type { GraphNode, Location } from "../model.ts";
import { keysOf, outputOf, replacesByReducer } from "../schemas.ts";
import { callBehind, type Contract, type NodeWrite } from "./contract.ts";
import { conditionsOf } from "./meetings.ts";

/** A key that a node puts back to its starting value without naming it. */
export interface Reset extends NodeWrite {
  /** The write whose value is lost. Without one, it is the input's. */
  earlier?: NodeWrite;
  readAt?: Location;
}

/** A field that a new instance is not given, or the empty value of a key that a subgraph is not given. */
function isUnnamed(contract: Contract, { node, write }: NodeWrite): boolean {
  const call = callBehind(write);
  if (!call) return write.via === "default";
  const isEmpty = contract.contracts.of(call.graph).keys.get(write.key)?.reducer !== undefined;
  return (
    !contract.dialect.storesPlainDefaults &&
    isEmpty &&
    contract.handsBackDefault(write) &&
    !contract.brings(write) &&
    !contract.wallOf(node, call).goesIn.includes(write.key)
  );
}

function resetBy(contract: Contract, effect: NodeWrite): Reset[] {
  const { graph, steps } = contract;
  const { node, write } = effect;
  const key = contract.keys.get(write.key);
  if (!key || (key.reducer && !replacesByReducer(key)) || !isUnnamed(contract, effect)) return [];
  const writers = contract.writers(key.name).filter((one) => one.write.via !== "default");
  const earlier = writers.find(
    (one) =>
      one.node !== node &&
      steps.beforeFirst(node).has(one.node) &&
      !one.write.values.every(isBlank) &&
      compatible(conditionsOf(one), conditionsOf(effect)),
  );
  const later = graph.nodes.filter((other) => steps.precedes(node, other));
  // A later write may come before anything looks, and a node that reads the key may mean to use it up.
  const isRefilled = writers.some((one) => one.node !== node && later.includes(one.node));
  const readAt = contract
    .readers(key.name)
    .find(({ reader }) =>
      isNode(reader) ? later.includes(reader) : [node, ...later].some(({ name }) => name === reader.source),
    )?.read.location;
  const isResult = keysOf(outputOf(graph)).has(key.name) && !node.reads.some((read) => read.key === key.name);
  const isNeeded = earlier ? readAt || isResult : readAt && writers.length === 0 && contract.mayHold(node, key.name);
  return isNeeded && !isRefilled ? [{ ...effect, earlier, readAt }] : [];
}

export function resetsBy(contract: Contract, node: GraphNode): Reset[] {
  return contract.effectsOf(node).flatMap((effect) => resetBy(contract, effect));
}
