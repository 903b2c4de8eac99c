import type { Place } from "../ir/places.ts";
import type { Call, Value } from "../values/values.ts";
import { Builder } from "./builder.ts";
import { Lambda, runStep } from "./runnables.ts";

/** A function that runs as a workflow. As a node, it is given the state and returns an update like any other. */
export class Entrypoint extends Lambda {
  constructor(
    action: Value,
    readonly at: Place,
  ) {
    super((call) => runStep(action, call), [action, at], action);
  }
}

/** On its own it is a graph without keys or nodes, so that it is counted. */
export function entrypointOf({ m, at }: Call, action: Value, name?: Value): Entrypoint {
  const builder = new Builder(m, at, () => ({ state: { style: "built-in", at, keys: [] } }), "entrypoint");
  builder.compile(at, (option) => (option === "name" ? name : undefined));
  return new Entrypoint(action, at);
}
