export { formatLedger } from "./record/format-ledger.ts";
export type { Ledger, LedgerEntry, LedgerEvent, LedgerStep } from "./record/ledger.ts";
export { checkNode, type NodeContract, NodeContractError } from "./testing/check-node.ts";
export { type Trace, traceGraph } from "./testing/trace-graph.ts";
export type { Violation } from "./testing/violations.ts";
