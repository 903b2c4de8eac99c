const WITHOUT_INLINING = "--no-turbo-inlining";
/** These have a quicker optimizer too, which serves all but the hottest functions. */
const ONLY_THE_HOTTEST = "--invocation-count-for-turbofan=50000";

/** By Node's major version, where it was measured. An engine complains of a flag that it does not know. */
const FLAGS: Record<number, string> = {
  20: WITHOUT_INLINING,
  22: WITHOUT_INLINING,
  24: ONLY_THE_HOTTEST,
  26: ONLY_THE_HOTTEST,
};

/**
 * V8's best optimizer takes longer over the parser and the evaluator than a run lasts, so it is told to do less.
 * Call this after loading: a changed flag voids the precompiled code of Node's own modules.
 */
export function tuneEngine(): void {
  const flag = FLAGS[parseInt(process.versions.node)];
  if (flag) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}
