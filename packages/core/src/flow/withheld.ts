import { isNode, writesOnlyBlanks } from "../behavior.ts";
import type { GraphNode, Location, SubgraphCall } from "../model.ts";
import { holdsMessages, keysOf } from "../schemas.ts";
import { callBehind, type Contract, listedWrites, type NodeWrite } from "./contract.ts";

/** A key that a subgraph writes and its output schema keeps in, although the parent waits for it. */
export interface Withheld {
  writer: NodeWrite;
  awaitedAt: Location;
}

/** The parent's use of a key that it has no other source for, if that comes only after the subgraph. */
function awaitedAt(parent: Contract, node: GraphNode, key: string): Location | undefined {
  const { graph, steps } = parent;
  if (!parent.writesKnown || !parent.keys.has(key) || (graph.input && keysOf(graph.input).has(key))) return undefined;
  if (parent.isFilled(node, key) || parent.writers(key).some(({ write }) => !writesOnlyBlanks(write))) return undefined;
  const follows = (name: string): boolean => graph.nodes.some((one) => one.name === name && steps.precedes(node, one));
  const readers = parent.readers(key).filter(({ reader, read }) => reader !== node || !read.bySubgraph);
  const areLater = readers.every(({ reader }) =>
    isNode(reader) ? reader !== node && follows(reader.name) : reader.source === node.name || follows(reader.source),
  );
  return areLater
    ? (readers[0]?.read.location ?? (graph.output && keysOf(graph.output).get(key)?.location))
    : undefined;
}

/** A key that a subgraph looks at before it writes it is an input, of which it keeps a private version. */
function isOwnResult(child: Contract, key: string, writers: NodeWrite[]): boolean {
  const isWrittenBefore = (node: GraphNode): boolean =>
    writers.some((one) => child.steps.beforeFirst(node).has(one.node));
  return child.readers(key).every(({ reader }) => {
    const node = isNode(reader) ? reader : child.graph.nodes.find(({ name }) => name === reader.source);
    return node && (isWrittenBefore(node) || (node !== reader && writers.some((one) => one.node === node)));
  });
}

export function withheldBy(parent: Contract, node: GraphNode, call: SubgraphCall): Withheld[] {
  const { output } = call.graph;
  if (!output?.complete || call.graph.kind !== "graph") return [];
  const child = parent.contracts.of(call.graph);
  const writes = listedWrites(node).map(({ write }) => write);
  const isReturnedWhole = writes.some((write) => callBehind(write) === call) || call.mounted;
  return [...child.keys.values()].flatMap((key) => {
    const { name } = key;
    const writers = child.writers(name).filter(({ write }) => !writesOnlyBlanks(write));
    if (keysOf(output).has(name) || writers.length === 0) return [];
    const picked = writes.find(({ values }) =>
      values.some(({ carries }) => carries.some((one) => one.call === call && one.key === name)),
    );
    // An output schema is the very way to keep a subgraph's messages to itself.
    const mayBeAwaited = isReturnedWhole && !holdsMessages(key) && isOwnResult(child, name, writers);
    const at = picked?.location ?? (mayBeAwaited ? awaitedAt(parent, node, name) : undefined);
    return at ? [{ writer: writers.at(-1)!, awaitedAt: at }] : [];
  });
}
