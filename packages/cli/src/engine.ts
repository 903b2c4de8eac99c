/** Node 24 and later have a quicker optimizer too, which serves all but the hottest functions. */
const ONLY_THE_HOTTEST = "--invocation-count-for-turbofan=50000";

/** By Node's major version, where they were measured. An engine complains of a flag that it does not know. */
const FLAGS: Record<number, string> = {
  20: "--no-turbo-inlining --interrupt-budget=500000",
  22: "--no-turbo-inlining --invocation-count-for-turbofan=12000",
  24: ONLY_THE_HOTTEST,
  26: ONLY_THE_HOTTEST,
};

/**
 * V8's best optimizer takes longer over the parser and the evaluator than a run lasts, so it is told to do less.
 * Call this after loading: a changed flag voids the precompiled code of Node's own modules.
 */
export function tuneEngine(): void {
  const flags = FLAGS[parseInt(process.versions.node)];
  if (flags) process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}
