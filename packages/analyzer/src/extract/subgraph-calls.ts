import { alwaysHandsOver, inputsRead, keysOf, outputOf, type SubgraphCall } from "@contract-check/core";
import { rootObject, setting } from "../evaluator/objects.ts";
import { locateCall } from "../languages/javascript/syntax.ts";
import { callUnknown, escape } from "../evaluator/unknown-calls.ts";
import { type Call, NEVER, type Value } from "../evaluator/values.ts";
import { type Compiled, ROOT_KEY } from "../library/builder.ts";
import { argument, hostIn } from "../library/table.ts";
import { sampleOf } from "../library/zod-samples.ts";
import { ZodType } from "../library/zod.ts";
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
  const format =
    builder.graphKind === "agent"
      ? hostIn(m, setting(m, builder.compilations[0]?.options, "responseFormat"), ZodType)
      : undefined;
  const known = format && new Map([["structuredResponse", sampleOf(call, format)]]);
  const output = outputOf(graph);
  return rootObject(
    m,
    { subject: m.subject(), keys: keysOf(output), complete: output.complete, call: made, known },
    at,
  );
}
