import { type Expression, ofKind, ungrouped } from "../ir/nodes.ts";
import { contents } from "../values/cells.ts";
import type { Machine } from "../values/machine.ts";
import type { Scope } from "../values/scope.ts";
import type { Option } from "../values/values.ts";
import { evaluate } from "./expressions.ts";

/**
 * At the start of a branch of `if (name == other)`, takes from the variable the constants that lead into the other branch.
 * Guards do that for a few alternatives, but among many their conditions are forgotten.
 */
export function narrow(m: Machine, test: Expression, passed: boolean, scope: Scope): void {
  const { first, steps: [step, further] = [] } = ofKind(ungrouped(test), "operation") ?? {};
  if (first?.kind !== "name" || !step || further || SHORT_CIRCUITS.includes(step.operator)) return;
  const cell = scope.find(first.name)?.cell;
  const isPlain = step.operand.kind === "constant" || step.operand.kind === "name";
  if (!cell || cell.options.length < 3 || !isPlain || m.isWiring || m.isShared(cell)) return;
  const other = evaluate(m, step.operand, scope);
  const leadsElsewhere = ({ value }: Option): boolean => {
    const result = value.kind === "constant" && m.semantics.operate(m, step.operator, value, other, step, false);
    return result && result.kind === "constant" && Boolean(result.value) !== passed;
  };
  const possible = other.kind === "constant" ? contents(m, cell) : [];
  const options = possible.filter((option) => !leadsElsewhere(option));
  if (options.length > 0 && options.length < possible.length)
    cell.latest = { options, on: m.path, among: cell.options };
}

const SHORT_CIRCUITS = ["and", "or", "otherwise", "then"];
