import { entry } from "../collections/table.ts";
import { FUEL } from "../values/limits.ts";
import { Run } from "../values/run.ts";
import type { Call, Value } from "../values/values.ts";
import type { Compiled } from "./builder.ts";

/** One call of a compiled graph's method, in no language's spelling. */
export interface GraphUse {
  /** A run whose input is a command or nothing resumes a thread. */
  action: "run" | "update" | "inspect";
  input?: Value;
  /** The object that holds `configurable.thread_id`. */
  config?: Value;
  gives: "state" | "stream" | "snapshot" | "events" | "other";
  /** The input and the result are lists. */
  isBatch?: boolean;
  /** The stream mode, where one is given. */
  mode?: Value;
  /** An option gives the result another shape. */
  isWrapped?: boolean;
}

/** One symbolic call of code that stands outside every graph, and runs one. */
export class CallerRun extends Run {
  override readonly fuel = FUEL.oneOfMany;

  constructor(readonly use: (graph: Compiled, call: Call, use: GraphUse) => Value | undefined) {
    super();
  }
}

/** Answers the methods in a language's table, while a caller is being read. */
export function methodsOfGraph(
  uses: Record<string, (call: Call) => GraphUse>,
): (graph: Compiled, name: string, call: Call) => Value | undefined {
  return (graph, name, call) => {
    const { run } = call.m;
    const use = entry(uses, name);
    return use && run instanceof CallerRun ? run.use(graph, call, use(call)) : undefined;
  };
}
