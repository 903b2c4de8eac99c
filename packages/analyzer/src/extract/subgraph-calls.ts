import { alwaysHandsOver, inputsRead, keysOf, outputOf, type SubgraphCall } from "@contract-check/core";
import { rootObject } from "../evaluator/objects.ts";
import { locateCall } from "../evaluator/syntax.ts";
import { callUnknown, escape } from "../evaluator/unknown-calls.ts";
import { type Call, NEVER, type Value } from "../evaluator/values.ts";
import { type Compiled, ROOT_KEY } from "../library/builder.ts";
import { argument } from "../library/table.ts";
import { graphOf } from "./graphs.ts";
import { payloadOf } from "./writes.ts";

/** A graph that is invoked inside a node. Its result is watched, to see what the node passes on. */
export function invokeGraph({ builder, shares }: Compiled, call: Call): Value {
  const { m, at } = call;
  const graph = m.run && graphOf(builder);
  if (m.run && !graph)
    return {
      ...callUnknown(call),
      cause: { reason: "the graph contains itself, or is nested too deeply", location: locateCall(at) },
    };
  if (!m.run || !graph || keysOf(graph.state).has(ROOT_KEY)) return callUnknown(call);
  const given = argument(call, 0);
  const made: SubgraphCall = {
    graph,
    location: locateCall(at),
    mounted: false,
    input: payloadOf(m, given, at),
    shares,
  };
  m.run.calls.push(made);
  if (inputsRead(graph).unknown) escape(given, at);

  if (alwaysHandsOver(graph)) return NEVER;
  const output = outputOf(graph);
  return rootObject(m, { subject: m.subject(), keys: keysOf(output), complete: output.complete, call: made }, at);
}
