import { expect } from "vitest";
import { collides, ends, neverEnds, saying, throws } from "./assertions.ts";

/** What LangGraph does with the cases that lie at the edge of a rule: its rarer faults, and their harmless look-alikes. */
export const BORDERLINE = {
  "argument-used-as-scratch": { good: ends({ topic: "moss", essay: "On MOSS" }) },
  "channel-value-is-not-a-reducer": {
    bad: throws({ message: expect.stringContaining("is not a function") }),
    good: ends({ visits: ["arrived", "smoked", "inspected"] }),
  },
  "child-ends-and-parent-goes-on": { good: ends({ report: "1 notes" }) },
  "child-reads-before-it-writes": { bad: ends({ out: "edited undefined" }) },
  "counter-has-no-default": { bad: neverEnds, good: ends({ line: "front desk" }) },
  "empty-list-means-nothing-new": { good: ends({ messages: ["hi", "noted"] }) },
  "error-handler-collides-with-sibling": { bad: collides("status"), good: ends({ problem: "failed", status: "up" }) },
  "every-item-mapped-and-resent": { bad: ends({ docs: [" a ", "a"] }) },
  "generic-helper-probes-any-value": { good: ends({ line: '{"city":"Oslo"}' }) },
  "guard-on-key-with-default": { good: ends({ seen: 0 }) },
  "join-skipped-on-one-route": {
    async bad(run) {
      await ends({ answer: undefined })(run);
      await ends({ answer: "done" })(() => run({ web: true }));
    },
  },
  "key-declared-only-in-another-graph": { bad: ends({ out: "Summary: undefined" }) },
  "loop-beside-short-branch": { bad: ends({ log: ["email sent", "email sent"] }) },
  "loop-exit-reads-key-that-loop-never-writes": { bad: neverEnds, good: ends({ revisions: 2 }) },
  "message-list-has-no-reducer": {
    bad: ends({ messages: saying("Offer 1") }),
    good: ends({ messages: saying("I want to join", "You said: I want to join", "Offer 2") }),
  },
  "messages-redeclared-as-concat": {
    bad: ends({ messages: saying("PIN 1234", "PIN ****") }),
    good: ends({ messages: saying("PIN ****") }),
  },
  "nested-edit-then-returned": { good: ends({ profile: { sizes: { shoe: 42, hat: 58 } } }) },
  "null-means-no-result": { good: ends({ summary: null, rounds: 2 }) },
  "output-schema-withholds-needed-key": { bad: ends({ text: "paid: undefined" }), good: ends({ text: "paid: r-1" }) },
  "partial-object-replaces-the-whole": {
    bad: ends({ prefs: { tone: "formal" } }),
    good: ends({ prefs: { lang: "fr", tone: "formal" } }),
  },
  "subgraph-hands-list-to-item-reducer": {
    bad: ends({ stops: ["buoy", [["buoy"], "reef"]] }),
    good: ends({ stops: ["buoy", "reef"] }),
  },
  "subgraph-removal-stays-inside": {
    bad: ends({ messages: saying("old receipt", "new receipt") }),
    good: ends({ messages: saying("new receipt") }),
  },
};
