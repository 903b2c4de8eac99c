import type { SubgraphCall } from "@contract-check/core";
import type { Place, Source } from "../ir/places.ts";
import type { Machine } from "../values/machine.ts";
import { Run } from "../values/run.ts";
import type { Call, Value } from "../values/values.ts";
import type { Compiled } from "./builder.ts";
import type { PartCall } from "./parts.ts";

/** What a node or router does besides returning. */
export class NodeRun extends Run {
  /** The state object that it was given. */
  state?: Value;
  readonly calls: SubgraphCall[] = [];
  readonly modelInputs: { key: string; at: Place }[] = [];
  /** The files that set up the models which it calls. */
  readonly modelFiles = new Set<Source>();
  interrupts = false;
  /** Reads the tools and wrappers that it runs on some input, and gives the commands that they return. */
  runParts?: (parts: PartCall[], input: Value, at: Place) => Value[];

  /** Running a graph needs that graph's model, which is made a layer further up. */
  constructor(readonly callGraph: (graph: Compiled, call: Call) => Value) {
    super();
  }

  protected override get logs(): unknown[][] {
    return [...super.logs, this.calls, this.modelInputs];
  }

  noteModel(model: Value | undefined): void {
    for (const { value } of model?.kind === "union" ? model.options : [{ value: model }])
      if (value?.kind === "unknown" && value.cause && "file" in value.cause) this.modelFiles.add(value.cause.file);
  }
}

export function nodeRunOf({ run }: Machine): NodeRun | undefined {
  return run instanceof NodeRun ? run : undefined;
}
