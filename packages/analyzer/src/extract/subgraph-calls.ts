import { alwaysHandsOver, inputsRead, keysOf, outputOf, type SubgraphCall } from "@contract-check/core";
import { callUnknown, escape } from "../evaluator/unknown-calls.ts";
import { locateCall } from "../ir/places.ts";
import { type Compiled, ROOT_KEY } from "../langgraph/builder.ts";
import { nodeRunOf } from "../langgraph/node-run.ts";
import { argument } from "../values/arguments.ts";
import { rootObject } from "../values/objects.ts";
import { SUBJECTS } from "../values/subjects.ts";
import { type Call, NEVER, type Value } from "../values/values.ts";
import { graphOf } from "./graphs.ts";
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
  if (inputsRead(graph).unknown) escape(given, at);

  if (alwaysHandsOver(graph)) return NEVER;
  const known = builder.knownOutputs?.(call);
  const output = outputOf(graph);
  return rootObject(
    m,
    { subject: SUBJECTS.fresh(), keys: keysOf(output), complete: output.complete, call: made, known },
    at,
  );
}
