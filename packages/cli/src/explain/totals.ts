import type { LedgerEntry, LedgerStep } from "@contract-check/runtime";

/**
 * Adds an echo wherever a sum is handed exactly what it held. The ledger leaves that out, because a number may repeat
 * by chance, so this is only for confirming a fault that the model has found.
 */
export function withRepeatedTotals(steps: LedgerStep[]): LedgerStep[] {
  const held = new Map<string, unknown>();
  const slotOf = ({ graph, key }: LedgerEntry): string => JSON.stringify([graph, key]);
  return steps.map((step) => {
    const entries = step.entries.flatMap((entry, index): LedgerEntry[] => {
      if (entry.event !== "wrote" || !entry.reducer?.startsWith("sum")) return [entry];
      const isNew = step.entries[index + 1]?.event !== "echoed";
      const repeats = entry.value !== 0 && entry.value === held.get(slotOf(entry));
      return repeats && isNew ? [entry, { ...entry, event: "echoed" }] : [entry];
    });
    for (const entry of entries) if (entry.event === "wrote") held.set(slotOf(entry), entry.after);
    return { ...step, entries };
  });
}
