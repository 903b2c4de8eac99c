/**
 * Node 20 has only one optimizing compiler, and with inlining it takes so long over the evaluator that most of a run is
 * spent waiting for it. Call this after loading: a changed flag voids the precompiled code of Node's own modules.
 */
export function tuneEngine(): void {
  if (process.versions.node.startsWith("20."))
    process.getBuiltinModule("node:v8").setFlagsFromString("--no-turbo-inlining");
}
