import { isNode, isUnderstood } from "../behavior.ts";
import { implies } from "../conditions.ts";
import { START } from "../model.ts";
import type { GraphNode, Router, Use } from "../model.ts";
import { hasAttributes, inputOf, keysOf, viewOf } from "../schemas.ts";
import { isNeverSupplied } from "./callers.ts";
import type { Contract, Mount } from "./contract.ts";
import { linksOf } from "./links.ts";
import { conditionsOf } from "./meetings.ts";

function mayWrite(contract: Contract, node: GraphNode, key: string): boolean {
  return (
    !isUnderstood(node) ||
    contract.writers(key).some((writer) => writer.node === node) ||
    contract.writesOf(node).some((write) => write.key === key && contract.handsBackDefault(write))
  );
}

function isWithheldAt({ parent, node, call }: Mount, key: string): boolean {
  const payloads = [call.input, ...parent.sendsTo(node).map(({ send }) => send.payload)];
  if (!parent.isStartedOnlyAsSeen(node) || payloads.some((payload) => !payload.complete)) return false;
  const entries = payloads.flatMap((payload) => payload.entries).filter((entry) => entry.key === key);
  if (entries.length === 0) return true;
  const isWritten = parent.graph.nodes.some(
    (other) => mayWrite(parent, other, key) && (parent.checkpointer !== "absent" || parent.steps.precedes(other, node)),
  );
  return entries.every((entry) => entry.via === "whole-state") && !isWritten && startsUnset(parent, key);
}

/** Whether a key holds nothing when a first run starts. A caller that is not in sight may give any key of the input. */
function startsUnset(contract: Contract, key: string): boolean {
  const { graph, mounts } = contract;
  const input = inputOf(graph);
  if (contract.keys.get(key)?.hasDefault !== false || !input.complete || !graph.wiringComplete) return false;
  if (!keysOf(input).has(key)) return true;
  return mounts.length > 0 ? mounts.every((mount) => isWithheldAt(mount, key)) : isNeverSupplied(contract, key);
}

/** The nodes that can have run when a node or router first looks at the state. */
function ranBefore(contract: Contract, reader: GraphNode | Router): GraphNode[] | undefined {
  const { graph, steps } = contract;
  const name = isNode(reader) ? reader.name : reader.source;
  const node = graph.nodes.find((one) => one.name === name);
  if (name !== START && (!node || node.handlesErrorsOf || steps.with(node).length === 0)) return undefined;
  // A route may be one that only a later turn of the thread takes.
  const isSaved =
    graph.checkpointer === "present" || (graph.checkpointer === "possible" && contract.mounts.length === 0);
  if (isSaved && !linksOf(graph).mustFollow([START]).has(name)) return graph.nodes;
  return node ? [...steps.beforeFirst(node), ...(isNode(reader) ? [] : [node])] : [];
}

/** What a node or router does with keys, and the fields without which its state cannot be built. */
export function usesOf({ graph }: Contract, reader: GraphNode | Router): Use[] {
  const view = viewOf(graph, reader);
  const required = hasAttributes(view) ? view.keys.filter((key) => !key.hasDefault) : [];
  const { location, uses = [] } = reader;
  return [...required.map(({ name }): Use => ({ key: name, location, when: [], ifUnset: "entry" })), ...uses];
}

/** Whether a use that needs a value is made, in some run, before anything can have set its key. */
export function findsUnset(contract: Contract, reader: GraphNode | Router, use: Use): boolean {
  const { graph, steps } = contract;
  const { key, when } = use;
  if (!use.ifUnset || use.property !== undefined || !steps.closed || !startsUnset(contract, key)) return false;
  if (isNode(reader) && (contract.sendsTo(reader).length > 0 || !contract.isStartedOnlyAsSeen(reader))) return false;
  // Code that fills the key in where it finds none then reads its own value.
  const fillsIn = reader.mutations.some((one) => one.key === key && one.ifUnset && one.isReadAfter);
  if (fillsIn && use.ifUnset !== "entry") return false;
  const declared = keysOf(viewOf(graph, reader)).get(key);
  if (declared ? declared.hasDefault : isNode(reader) || reader.input) return false;
  const before = ranBefore(contract, reader);
  if (!before) return false;

  // Where the key is only ever set on the path of this use, as a counter is, the first use finds nothing.
  const writers = graph.nodes.filter((node) => mayWrite(contract, node, key));
  const isSetOnlyHere = writers.every(
    (node) =>
      node === reader &&
      isUnderstood(node) &&
      contract.writers(key).every((writer) => implies(conditionsOf(writer), when)),
  );
  if (isSetOnlyHere) return true;
  // A node cannot write its way past a field that it needs in order to start.
  if (use.ifUnset === "entry") return writers.every((node) => !before.includes(node));
  // Otherwise the use has to be on the first visit, and so must not wait for something to change.
  const isFixed = (name: string): boolean => graph.nodes.every((node) => !mayWrite(contract, node, name));
  const isSaved = contract.checkpointer !== "absent";
  return (
    writers.every((node) => !before.includes(node)) &&
    when.every(({ keys }) => !isSaved && keys?.every(isFixed) === true)
  );
}
