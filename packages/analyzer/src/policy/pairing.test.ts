import { expect, test } from "vitest";
import { entriesOf } from "./known-faults.ts";
import { Pairing, SAME_FAULT } from "./pairing.ts";

const project = { root: "/app", text: () => "reworded since" };
const stored = { file: "tools.ts", rule: "unknown-update-key", graph: "agent", node: "tools", key: "notes", code: "" };
const finding = (details, kind = "graph") => ({
  rule: "unknown-update-key",
  graph: { name: "agent", kind, nodes: [] },
  node: "note",
  keys: ["notes"],
  location: { file: "/app/tools.ts", line: 1 },
  ...details,
});

function covered(known, ...findings) {
  const present = entriesOf(findings, project);
  const pairing = new Pairing(known);
  pairing.pair(present, SAME_FAULT);
  return findings.map((one) => pairing.known(present).has(one));
}

test.each(["tools", "model_request"])("an entry for an agent's %s covers one finding in a tool or hook", (node) => {
  expect(covered([{ ...stored, node }], finding({}, "agent"), finding({}, "agent"))).toEqual([true, false]);
  expect(covered([{ ...stored, node }], finding({}))).toEqual([false]);
});

test("a finding is covered under the former names that it states", () => {
  const known = [{ ...stored, file: "old.ts", rule: "silent-drop", graph: "workflow" }];
  const formerly = [{ file: "/app/old.ts", rule: "silent-drop", graph: "workflow", node: "tools" }];
  expect(covered(known, finding({}), finding({ formerly }))).toEqual([false, true]);
});

test("a finding that has the name now comes before one that had it", () => {
  expect(covered([stored], finding({ formerly: [{ node: "tools" }] }), finding({ node: "tools" }))).toEqual([
    false,
    true,
  ]);
});

test("a warning leaves the entry of an error to an error", () => {
  const levels = ["error", "warning"];
  const findings = levels.toReversed().map((ownSeverity) => finding({ node: "tools", ownSeverity }));
  expect(
    covered(
      levels.map((severity) => ({ ...stored, severity })),
      ...findings,
    ),
  ).toEqual([true, true]);
});
