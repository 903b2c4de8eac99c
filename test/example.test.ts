import { expect, test } from "vitest";
import { agency as faulty } from "../examples/agency/faulty/graph.ts";
import { agency as repaired } from "../examples/agency/repaired/graph.ts";

const outline = ["Why tides matter", "How tides work"];
const texts = (messages) => messages.map((message) => message.content);

test("on LangGraph, the faulty agency shows all four faults", async () => {
  const beforeEditing = await faulty.invoke({ topic: "tides" }, { interruptAfter: ["writer"] });

  expect(beforeEditing.draft).toContain("Sources: undefined");
  expect(beforeEditing.outline).toEqual([...outline, "Sources: undefined"]);
  expect(texts(beforeEditing.messages)).toContain("Reading 2 pages");
  await expect(faulty.invoke({ topic: "tides" })).rejects.toMatchObject({
    lc_error_code: "INVALID_CONCURRENT_GRAPH_UPDATE",
  });
});

test("on LangGraph, the repaired agency shows none", async () => {
  const result = await repaired.invoke({ topic: "tides" });

  expect(result.draft).toContain("Sources: a page on the history of tides");
  expect(result.outline).toEqual(outline);
  expect(texts(result.messages)).toEqual(["The draft is ready."]);
  expect(result.headlines).toEqual(["Why tides matter", "Ten facts about tides"]);
});
