// A reducer bounds the history to its last three entries. A failure is written to state as a marker, so that a router
// can send it to a recovery node instead of the run ending.
import console from "node:console";
import { END, formatLedger, run, START } from "contract-check/runtime";

const keepLastThree = (had, more) => [...had, ...more].slice(-3);

function download(mirror) {
  if (mirror === "primary") throw new Error("timed out");
  return "42 rows";
}

const graph = {
  state: {
    history: { reducer: keepLastThree, default: () => [] },
    mirror: {},
    error: {},
    data: {},
  },
  nodes: {
    plan: () => ({ mirror: "primary", history: ["planned"] }),
    fetch: (state) => {
      try {
        return { data: download(state.mirror), history: [`fetched from ${state.mirror}`] };
      } catch (error) {
        return { error: error.message, history: [`${state.mirror} failed`] };
      }
    },
    // It clears the marker, or the router would send the next success here too.
    recover: (state) => ({ error: null, mirror: "backup", history: [`recovered: ${state.error}`] }),
  },
  edges: [
    [START, "plan"],
    ["plan", "fetch"],
    ["recover", "fetch"],
  ],
  routers: { fetch: (state) => (state.error ? "recover" : END) },
};

const { state, ledger } = await run(graph);
console.log(formatLedger(ledger));
console.log("\nfinal state:", JSON.stringify(state));
