import { ends } from "./assertions.ts";

const echoes = { bad: ends({ log: ["a", "a"] }), good: ends({ log: ["a"] }) };

/** What LangGraph does with the cases about its less common options, and about code that is easy to misread. */
export const OPTIONS = {
  "and-spread-of-unknown-value": { good: ends({ ticket: "t-1" }) },
  "checkpointer-assigned-after-compile": { bad: ends({ leaked: true }), good: ends({ leaked: false }) },
  "fallback-misspells-key": {
    async bad(run) {
      await ends({ answer: undefined })(async () => (await run()) ?? {});
    },
    good: ends({ answer: "spare" }),
  },
  "include-raw-false": {
    async bad(run) {
      await ends({ city: undefined })(async () => (await run()) ?? {});
    },
    good: ends({ city: "Oslo" }),
  },
  "invoke-with-output-keys": echoes,
  "list-filled-on-earlier-laps": {
    bad: (run) => ends({ readings: [1, 1, 1] })(() => run({})),
    good: (run) => ends({ readings: [1, 1, 1] })(() => run({})),
  },
  "node-name-built-from-text": { bad: ends({ log: ["start", "start", "oak"] }) },
  "output-schema-option-is-ignored": echoes,
  "shared-router-after-known-writer": { good: ends({ ball: { hitter: "south end", hits: 4 } }) },
  "streamed-subgraph-echoes-list": echoes,
  "topic-doubles-list": { bad: ends({ log: ["a", "a", "x"] }), good: ends({ log: ["a", "x"] }) },
  "zod3-default-never-applies": { bad: ends({ note: "limit undefined" }), good: ends({ note: "limit 3" }) },
};
