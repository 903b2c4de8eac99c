// A node returns only what it changes. Every other key keeps its value, and a key that the state lacks is dropped.
import console from "node:console";
import { formatLedger, run, START } from "contract-check/runtime";

const graph = {
  state: ["ticket", "category", "reply"],
  nodes: {
    classify: (state) => ({ category: state.ticket.includes("invoice") ? "billing" : "general" }),
    answer: (state) => ({ reply: `Passed on to ${state.category}.`, urgency: "low" }),
  },
  edges: [
    [START, "classify"],
    ["classify", "answer"],
  ],
};

const { state, ledger } = await run(graph, { ticket: "My invoice is wrong" });
console.log(formatLedger(ledger));
console.log("\nfinal state:", JSON.stringify(state));
