import { expect } from "vitest";
import { ends, neverEnds, saying, throws } from "./assertions.ts";

const gives = (value) => (run) => expect(run()).resolves.toEqual(value);

/** The cases about callers, turns and pauses. */
export const THREADS = {
  "assignment-lost-at-interrupt": { bad: ends({ sign: "welcome" }), good: ends({ sign: "please pay" }) },
  "caller-streams-preview": { bad: gives("fine tea"), good: gives([undefined, "rough tea", "fine tea"]) },
  "get-state-unknown-key": { bad: gives(undefined), good: gives(["tea"]) },
  "interrupt-inside-try-catch": { bad: ends({ approved: false }), good: ends({ approved: true }) },
  "interrupt-without-checkpointer": {
    bad: throws({ message: expect.stringMatching(/checkpointer/i) }),
    good: ends({ approved: true }),
  },
  "invoke-input-unknown-key": { bad: ends({ notes: ["hello", "none"] }), good: ends({ notes: ["hello", "tea"] }) },
  "last-turn-result-ends-next-turn": { bad: ends({ quote: "1.20" }), good: ends({ quote: "18.00" }) },
  "next-turn-resends-saved-state": {
    bad: ends({ notes: ["tea", "tea", "jam"] }),
    good: ends({ notes: ["tea", "jam"] }),
  },
  "per-turn-counter-never-reset": {
    bad: ends({ messages: saying("hi", "done", "hi", "over this turn's limit") }),
    good: ends({ messages: saying("hi", "done", "hi", "done again") }),
  },
  "retry-never-clears-failure": { bad: neverEnds, good: ends({ passes: 2, flaw: undefined }) },
  "subgraph-echoes-callers-input": { bad: ends({ lines: ["hi", "hi"] }) },
  "tool-wrapper-takes-the-pause": {
    bad: ends({ __interrupt__: undefined, messages: expect.arrayContaining(saying("failed")) }),
    good: ends({ __interrupt__: [expect.objectContaining({ value: "Pay?" })] }),
  },
  "update-state-echoes-append-list": {
    bad: ends({ notes: ["tea", "tea", "edit"] }),
    good: ends({ notes: ["tea", "edit"] }),
  },
  "zod-default-wipes-thread": { bad: ends({ poured: ["stout"] }), good: ends({ poured: ["cider", "stout"] }) },
};
