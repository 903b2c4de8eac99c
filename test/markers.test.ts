import { expect, test } from "vitest";
import { disagreements, gapDisagreements, gapMarkersIn, markersIn } from "./markers.ts";
import { workspace } from "./workspace.ts";

const SOURCE = "first();\r\nsecond(); // expect: lost-write draft // gap: a route; the name\r\n";
const at = (line) => ({ location: { file: "graph.ts", line } });

test("a finding is marked at its own place, not at a related one", () => {
  const markers = markersIn(workspace({ "graph.ts": SOURCE }).root, "graph.ts");
  const finding = { rule: "lost-write", keys: ["draft"], message: "Lost." };
  expect(disagreements(markers, [{ ...finding, ...at(2), related: [at(1)] }])).toEqual([]);
  expect(disagreements(markers, [{ ...finding, ...at(1), related: [at(2)] }])).toEqual([
    "missed graph.ts:2 lost-write draft",
    "unmarked graph.ts:1 lost-write: Lost.",
  ]);
});

test("a gap is marked on its line, by words of its reason", () => {
  const markers = gapMarkersIn(workspace({ "graph.ts": SOURCE }).root, "graph.ts");
  const gaps = [
    { reason: "a route is unknown", ...at(2) },
    { reason: "a key is unknown", ...at(2) },
    { reason: "the name is unknown", ...at(1) },
  ];
  expect(gapDisagreements(markers, gaps)).toEqual([
    "missed gap graph.ts:2 the name",
    "unmarked gap graph.ts:2 a key is unknown",
    "unmarked gap graph.ts:1 the name is unknown",
  ]);
});
