import type { GraphNode } from "@contract-check/core";
import { ofKind } from "../ir/nodes.ts";
import type { Source } from "../ir/places.ts";
import { nodesAround } from "../ir/walk.ts";

/** How the providers' models are told to call one tool at a time. */
const SETTING = /\bparallel_?tool_?calls\W{0,2}\s*[:=]\s*false|\bdisable_?parallel_?tool_?use\W{0,2}\s*[:=]\s*true/gi;

function hasSetting(file: Source): boolean {
  return file.text.matchAll(SETTING).some(({ index }) => {
    const [node, parent] = nodesAround({ file, start: index, end: index + 1 });
    // A comment lies in no entry that starts with it.
    return index - ((ofKind(node, "entry") ?? ofKind(parent, "entry"))?.start ?? -Infinity) <= 1;
  });
}

/** No tool runs twice in a step where a file that sets up the graph's models turns parallel calls off. */
export function allowForSerialCalls(nodes: GraphNode[], modelFiles: Set<Source>): void {
  const parts = nodes.flatMap(({ part }) => (part?.repeats ? [part] : []));
  if (parts.length > 0 && modelFiles.values().some(hasSetting)) for (const part of parts) part.repeats = false;
}
