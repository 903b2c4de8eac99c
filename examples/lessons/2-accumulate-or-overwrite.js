// Two nodes write the same two keys. The key with a reducer keeps both values; the key without one keeps the last.
import console from "node:console";
import { formatLedger, run, START } from "contract-check/runtime";

const append = (had, more) => [...had, ...more];

const graph = {
  state: {
    findings: { reducer: append, default: () => [] },
    conclusion: {},
  },
  nodes: {
    billing: () => ({ findings: ["two charges on 3 May"], conclusion: "refund one charge" }),
    network: () => ({ findings: ["no outage on 3 May"], conclusion: "nothing to do" }),
  },
  edges: [
    [START, "billing"],
    ["billing", "network"],
  ],
};

const { state, ledger } = await run(graph);
console.log(formatLedger(ledger));
console.log("\nfinal state:", JSON.stringify(state));
