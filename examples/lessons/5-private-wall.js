// The same researcher, mounted twice. Open, it hands back every key it holds: the parent's notes double and the
// scratch work joins them. Behind input and output schemas, the topic goes in and only the summary comes out.
import console from "node:console";
import { formatLedger, run, START } from "contract-check/runtime";

const notes = { reducer: (had, more) => [...had, ...more], default: () => [] };

const researcher = {
  state: { topic: {}, notes, summary: {} },
  nodes: {
    search: (state) => ({ notes: [`raw page on ${state.topic}`, "dead link"] }),
    condense: (state) => ({ summary: `${state.topic}, from ${state.notes.length} notes` }),
  },
  edges: [
    [START, "search"],
    ["search", "condense"],
  ],
};

const desk = (research) => ({
  state: { topic: {}, notes, summary: {} },
  nodes: { assign: () => ({ notes: ["due Friday"] }), research },
  edges: [
    [START, "assign"],
    ["assign", "research"],
  ],
});

const variants = { open: researcher, walled: { ...researcher, input: ["topic"], output: ["summary"] } };
for (const [name, research] of Object.entries(variants)) {
  const { state, ledger } = await run(desk(research), { topic: "tides" });
  console.log(formatLedger(ledger));
  console.log(`\n${name}: ${JSON.stringify(state)}\n`);
}
