import { expect } from "vitest";
import { collides, ends, saying, throws } from "./assertions.ts";

const contents = async (run) => (await run()).messages.map(({ content }) => content);
const says = (text) => async (run) => expect(await contents(run)).toContain(text);
const hasMessages = (count) => async (run) => expect(await contents(run)).toHaveLength(count);
const answersCalls = (count) => async (run) =>
  expect((await run()).messages.filter(({ type }) => type === "tool")).toHaveLength(count);

const appends = { bad: ends({ log: ["new"] }), good: ends({ log: ["a", "new"] }) };
const setsCity = { bad: ends({ city: undefined }), good: ends({ city: "Oslo" }) };
const namesCity = { bad: says("In undefined"), good: says("In Oslo") };
const setsCoupon = { bad: ends({ coupon: undefined }), good: ends({ coupon: "TEN" }) };

/** What the header of each program in fixtures/agents says, as assertions. */
export const AGENTS = {
  "agent-drops-zod3-reducer": appends,
  "agent-first-declaration-wins": appends,
  "agent-ignores-annotation-schema": setsCity,
  "agent-redeclares-messages": { bad: hasMessages(1), good: hasMessages(2) },
  "deep-agent-built-ins": { good: ends({ files: { "/plan.md": expect.anything() } }) },
  "deep-agent-tool-unknown-key": { bad: ends({ notes: [], note: undefined }), good: ends({ notes: ["plan"] }) },
  "deep-sub-agent-echoes-append-list": { bad: ends({ notes: ["plan", "plan"] }), good: ends({ notes: ["plan"] }) },
  "delegating-tool-echoes-child-state": { bad: collides("season"), good: answersCalls(2) },
  "dynamic-model-reads-key": { bad: ends({ tier: "free" }), good: ends({ tier: "free" }) },
  "entrypoint-as-node": { bad: ends({ size: 4, verdict: undefined }) },
  "hook-echoes-append-list": {
    bad: ends({ trail: ["start", "start", "model"] }),
    good: ends({ trail: ["start", "model"] }),
  },
  "hook-edits-and-returns-message": {
    bad: async (run) => expect((await run())["Helper.after_model"].messages).toBeUndefined(),
    good: async (run) => expect((await run())["Helper.after_model"].messages).toEqual(saying("[redacted]")),
  },
  "hook-jumps-without-can-jump-to": {
    bad: throws({ message: expect.stringContaining("Invalid jump target: end") }),
    good: ends({ messages: saying("hi", "refused") }),
  },
  "hook-reads-key-outside-its-schema": { bad: says("Bye undefined"), good: says("Bye Ann") },
  "hook-trims-messages-with-slice": {
    bad: ends({ messages: saying("one", "two", "three", "done") }),
    good: ends({ messages: saying("three", "done") }),
  },
  "hook-writes-unknown-key": { bad: ends({ calls: 1, lastReply: undefined }), good: ends({ lastReply: "done" }) },
  "last-hook-always-jumps-back": { good: hasMessages(2) },
  "library-middleware": { good: ends({ todos: [{ content: "Sow", status: "pending" }], threadModelCallCount: 2 }) },
  "middleware-private-key-blinds-agent": setsCity,
  "sub-agent-falls-back-to-default": { bad: says("orders of anon"), good: says("orders of c7") },
  "sub-agent-tool-leaks-messages": { bad: hasMessages(7), good: hasMessages(4) },
  "supervisor-echoes-append-list": { bad: ends({ log: ["a", "a"] }), good: ends({ log: ["a"] }) },
  "tool-assigns-to-state": setsCoupon,
  "tool-called-twice-writes-plain-key": { bad: collides("cart"), good: ends({ cart: ["tea", "tea"] }) },
  "tool-class-returns-command": namesCity,
  "tool-command-without-tool-message": { bad: answersCalls(0), good: answersCalls(1) },
  "tool-node-given-only-messages": { bad: says("next bus on undefined"), good: says("next bus on 42") },
  "tool-returns-update-as-plain-object": setsCoupon,
  "tool-update-built-in-other-file": namesCity,
  "two-model-wrappers-write-one-key": { bad: collides("first"), good: ends({ first: "Outer", second: "Inner" }) },
  "wrap-model-call-pushes-into-history": { bad: hasMessages(3), good: hasMessages(2) },
  "wrap-tool-call-unknown-key": { bad: ends({ trail: [] }), good: ends({ trail: ["ping"] }) },
};
