// Each worker is given only the keys that it needs: by an input schema, or by the payload of a Send.
import console from "node:console";
import { formatLedger, run, Send, START } from "contract-check/runtime";

const append = (had, more) => [...had, ...more];
const keysOf = (state) => Object.keys(state).join(", ");

const graph = {
  state: {
    brief: {},
    budget: {},
    cities: {},
    reports: { reducer: append, default: () => [] },
  },
  nodes: {
    copywriter: { input: ["brief"], run: (view) => ({ reports: [`copywriter saw ${keysOf(view)}`] }) },
    accountant: { input: ["budget"], run: (view) => ({ reports: [`accountant saw ${keysOf(view)}`] }) },
    scout: (job) => ({ reports: [`scout in ${job.city} saw ${keysOf(job)}`] }),
  },
  edges: [
    [START, "copywriter"],
    [START, "accountant"],
  ],
  routers: { [START]: (state) => state.cities.map((city) => new Send("scout", { city })) },
};

const { state, ledger } = await run(graph, { brief: "Launch the kettle", budget: 900, cities: ["Oslo", "Porto"] });
console.log(formatLedger(ledger));
console.log("\nreports:", JSON.stringify(state.reports));
