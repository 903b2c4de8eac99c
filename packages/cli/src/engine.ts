/**
 * V8's best optimizer takes longer over the parser and the evaluator than a run lasts, so it is kept for the hottest
 * functions and the quicker one serves the rest. Call this after loading: a changed flag voids the precompiled code of
 * Node's own modules.
 */
export function tuneEngine(): void {
  // Only on the line where it was measured: an engine complains of a flag that it does not know.
  if (!process.versions.node.startsWith("26.")) return;
  process.getBuiltinModule("node:v8").setFlagsFromString("--invocation-count-for-turbofan=50000");
}
