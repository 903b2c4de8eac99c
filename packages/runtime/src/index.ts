export { END, START } from "@contract-check/core";
export type * from "./engine/definition.ts";
export { run, type RunOptions, type RunResult } from "./engine/run.ts";
export { RunError, type RunErrorKind } from "./engine/run-error.ts";
export { Command, Overwrite, Send } from "./engine/signals.ts";
export { formatLedger } from "./record/format-ledger.ts";
export type { Ledger, LedgerEntry, LedgerEvent, LedgerStep } from "./record/ledger.ts";
