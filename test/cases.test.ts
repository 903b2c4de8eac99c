import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { collides, ends, neverEnds, saying, throws } from "./observed/assertions.ts";
import { BORDERLINE } from "./observed/borderline.ts";
import { THREADS } from "./observed/threads.ts";
import { OPTIONS } from "./observed/options.ts";
import { CHECKOUT } from "./workspace.ts";

const CASES = join(CHECKOUT, "fixtures/cases");

/** What the header of each program says, as assertions. */
const OBSERVED = {
  ...BORDERLINE,
  ...THREADS,
  ...OPTIONS,
  "branches-write-one-plain-key": { bad: collides("quote"), good: ends({ quote: [5, 7] }) },
  "class-instance-in-checkpoint": {
    bad: throws({ message: expect.stringContaining("state.basket.total is not a function") }),
    good: ends({ charged: 7 }),
  },
  "command-goto-plus-static-edge": {
    bad: ends({ events: ["grounded", "launched"] }),
    good: ends({ events: ["grounded"] }),
  },
  "empty-list-does-not-clear": { bad: neverEnds, good: ends({ hertz: 440, complaints: [] }) },
  "goto-names-missing-node": {
    bad: ends({ bin: "glass", fate: undefined }),
    good: ends({ bin: "glass", fate: "melted" }),
  },
  "join-waits-for-skipped-branch": { bad: ends({ coins: 9, bill: undefined }), good: ends({ bill: "wool: 9 coins" }) },
  "keep-latest-reducer-hides-race": {
    bad: ends({ defects: ["worn tread"] }),
    good: ends({ defects: ["thin pads", "worn tread"] }),
  },
  "nested-key-in-checkpoint": { bad: ends({ leaked: true }), good: ends({ leaked: false }) },
  "ordinary-graph-has-many-writers": { good: ends({ status: "done", attempts: 1, error: null }) },
  "push-then-return-state": {
    bad: ends({ sources: ["a note on frost", "a note on frost"] }),
    good: ends({ sources: ["a note on frost"] }),
  },
  "reducer-pushes-into-current": { bad: ends({ laps: [71, 71] }), good: ends({ laps: [71] }) },
  "reducer-put-in-zod-meta": { bad: collides("stock"), good: ends({ stock: { cellar: 36, attic: 6 } }) },
  "router-bumps-retry-counter": { bad: neverEnds, good: ends({ outcome: "gave up after 3 tries" }) },
  "second-agent-overwrites-first": {
    bad: ends({ remarks: ["invoice checked", "servers checked"], conclusion: "no outage" }),
    good: ends({ conclusion: "charged twice; no outage" }),
  },
  "send-workers-share-plain-list": {
    async bad(run) {
      await collides("thumbnails")(run);
      await ends({ sheet: "1 thumbnails" })(() => run({ photos: ["heron"] }));
    },
    good: ends({ thumbnails: ["heron@64px", "otter@64px", "wren@64px"], sheet: "3 thumbnails" }),
  },
  "spread-state-doubles-counter": {
    bad: ends({ minutes: 130, diary: ["proved", "baked", "proved", "baked"] }),
    good: ends({ minutes: 65, diary: ["proved", "baked"] }),
  },
  "subgraph-echoes-append-list": {
    bad: ends({ stamps: ["received", "received", "weighed"] }),
    good: ends({ stamps: ["received", "weighed"] }),
  },
  "subgraph-input-not-forwarded": {
    bad: ends({ unit: "F", card: "dry at 18 degrees C" }),
    good: ends({ card: "dry at 64 degrees F" }),
  },
  "subgraphs-five-deep": { bad: ends({ result: "done" }), good: ends({ result: "done" }) },
  "undeclared-key-beside-valid-key": {
    bad: ends({ shelf: "M", lateFee: undefined }),
    good: ends({ shelf: "M", lateFee: 12 }),
  },
  "wall-keeps-scratch-drops-result": {
    bad: ends({ draft: "Based on: undefined", digest: undefined }),
    good: ends({
      draft: "Based on: 1 page, 1 failure",
      queries: undefined,
      pages: undefined,
      failures: undefined,
      attempts: undefined,
    }),
  },
  "wall-output-schema-names-unknown-key": {
    bad: ends({ verdict: "pass", confidence: undefined }),
    good: ends({ verdict: "pass", confidence: 0.9 }),
  },
  "wall-shares-messages": {
    bad: ends({
      draft: "from 4 messages",
      messages: saying("Any news?", "fetch failed", "fetch failed", "nothing in 2 tries"),
    }),
    good: ends({ draft: "from 2 messages", messages: saying("Any news?", "nothing in 2 tries") }),
  },
};

describe.each(readdirSync(CASES))("%s", (name) => {
  test.each(readdirSync(join(CASES, name)))("%s behaves on LangGraph as its header says", async (file) => {
    const assertObserved = OBSERVED[name]?.[file.replace(/\.ts$/, "")];
    expect(assertObserved, "its entry in OBSERVED").toBeDefined();
    const { graph, input, run } = await import(join(CASES, name, file));
    await assertObserved(run ?? ((given = input) => graph.invoke(given)));
  });
});
