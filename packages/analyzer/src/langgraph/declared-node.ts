import { callValue } from "../evaluator/calls.ts";
import { HostFunction, type Value } from "../values/values.ts";

/** A function with the keys that it declares to own. */
export class DeclaredNode extends HostFunction {
  constructor(
    readonly action: Value,
    readonly writes: string[],
  ) {
    super((call) => callValue(action, call));
  }
}
