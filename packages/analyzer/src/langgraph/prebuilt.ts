import { constant, HostFunction, type Value } from "../values/values.ts";
import type { Builder } from "./builder.ts";

export function addNode(builder: Builder, name: string, action: Value): void {
  builder.add(builder.at, { kind: "node", name: constant(name), action });
}

/** An edge to the only target, or a choice of one. */
export function link(builder: Builder, source: string, ...targets: string[]): void {
  const { m, at } = builder;
  const action = new HostFunction(() => m.anyOf(targets.map(constant)));
  builder.add(
    at,
    targets.length === 1
      ? { kind: "edge", source: constant(source), target: constant(targets[0]) }
      : { kind: "router", source: constant(source), action },
  );
}
