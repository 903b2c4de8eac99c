import type { SubgraphCall } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import type { Machine } from "../values/machine.ts";
import { Run } from "../values/run.ts";
import type { Call, Value } from "../values/values.ts";
import type { Compiled } from "./builder.ts";

/** What a node or router does besides returning. */
export class NodeRun extends Run {
  /** The state object that it was given. */
  state?: Value;
  readonly calls: SubgraphCall[] = [];
  readonly modelInputs: { key: string; at: Place }[] = [];
  interrupts = false;

  /** Running a graph needs that graph's model, which is made a layer further up. */
  constructor(readonly callGraph: (graph: Compiled, call: Call) => Value) {
    super();
  }

  protected override get logs(): unknown[][] {
    return [...super.logs, this.calls, this.modelInputs];
  }
}

export function nodeRunOf({ run }: Machine): NodeRun | undefined {
  return run instanceof NodeRun ? run : undefined;
}
