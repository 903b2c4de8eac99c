import {
  allKeys,
  alwaysHandsOver,
  inputsRead,
  keysOf,
  outputOf,
  ROOT_KEY,
  type SubgraphCall,
} from "@contract-check/core";
import { callUnknown, escape } from "../evaluator/unknown-calls.ts";
import { locateCall } from "../ir/places.ts";
import type { Compiled } from "../langgraph/builder.ts";
import { nodeRunOf } from "../langgraph/node-run.ts";
import { argument } from "../values/arguments.ts";
import { definiteItems } from "../values/lists.ts";
import { rootObject, rootValue } from "../values/objects.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { type Call, NEVER, type Root, textOf, type Value } from "../values/values.ts";
import { graphOf } from "./graphs.ts";
import { raiseSignalsOf } from "./pauses.ts";
import { payloadOf } from "./writes.ts";

/** A graph that is invoked inside a node. Its result is watched, to see what the node passes on. */
export function invokeGraph({ builder, shares }: Compiled, call: Call): Value {
  const { m, at } = call;
  const graph = graphOf(builder);
  if (!graph) {
    const reason = "the graph contains itself, or is nested too deeply";
    return { ...callUnknown(call), cause: { cause: "recursion", reason, location: locateCall(at) } };
  }
  if (keysOf(graph.state).has(ROOT_KEY)) return callUnknown(call);
  const given = argument(call, 0);
  const made: SubgraphCall = {
    graph,
    location: locateCall(at),
    mounted: false,
    input: payloadOf(m, given, at),
    shares,
  };
  nodeRunOf(m)!.calls.push(made);
  raiseSignalsOf(m, graph, at);
  if (inputsRead(graph).unknown) escape(given, at);

  if (alwaysHandsOver(graph)) return NEVER;
  const known = builder.knownOutputs?.(call);
  const output = outputOf(graph);
  const root: Root = { subject: SUBJECTS.fresh(), keys: keysOf(output), complete: output.complete, call: made, known };
  const chosen = builder.outputKeysOf?.(call);
  const single = textOf(chosen);
  if (single !== undefined) return rootValue(root, single, at);
  if (!chosen) return rootObject(m, root, at);
  const names = definiteItems(m, chosen)?.map(textOf);
  const keys = new Map([...allKeys(graph)].filter(([name]) => names?.includes(name)));
  return rootObject(m, { ...root, keys, complete: names !== undefined && !names.includes(undefined) }, at);
}
