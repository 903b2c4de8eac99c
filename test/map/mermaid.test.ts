import { expect, test } from "vitest";
import { flowcharts } from "../../packages/cli/src/map/mermaid.ts";
import { workspace } from "../workspace.ts";
import { pipeline } from "./programs.ts";

const chain = (names, loose = []) => ({
  nodes: [...names, ...loose].map((name) => ({ name })),
  edges: names.slice(1).map((to, index) => ({ from: names[index], to, kind: "edge" })),
  walls: [],
  findings: names.map((node) => ({ node, severity: "error" })),
});
const numbered = (count, stem) => Array.from({ length: count }, (_, index) => `${stem}${index}`);

/** The nodes and edges that a chart draws, by their names. */
function read(lines) {
  const text = `${lines.join("\n")}\n`;
  const decoded = (label) => label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code));
  const names = new Map(text.matchAll(/^ {2}(n\d+)\["(.*)"\]$/gm).map(([, id, label]) => [id, decoded(label)]));
  const edges = [...text.matchAll(/^ {2}(n\d+) --> (n\d+)$/gm)].map(([, from, to]) => [names.get(from), names.get(to)]);
  return { characters: text.length, names: [...names.values()], edges };
}

test.for([
  ["500 edges", chain(numbered(501, "a")), 1],
  ["501 edges", chain(numbered(502, "a")), 2],
  ["long names", chain(numbered(200, "a".repeat(300))), 2],
  ["names that grow when they are escaped", chain(numbered(100, "🙂".repeat(150))), 3],
  ["many nodes and no edges", chain([], numbered(3000, "loose")), 2],
])("with %s, each chart is within Mermaid's limits and nothing is lost", ([, graph, count]) => {
  const charts = flowcharts(graph).map(read);
  expect(charts).toHaveLength(count);
  for (const { characters, edges } of charts) {
    expect(characters).toBeLessThanOrEqual(50_000);
    expect(edges.length).toBeLessThanOrEqual(500);
  }
  expect(charts.flatMap(({ edges }) => edges)).toEqual(graph.edges.map(({ from, to }) => [from, to]));
  expect(new Set(charts.flatMap(({ names }) => names))).toEqual(new Set(graph.nodes.map(({ name }) => name)));
});

test("a name that no chart could hold is cut, visibly", () => {
  const [chart] = flowcharts(chain(numbered(2, "\u{10FFFF}".repeat(60_000)))).map(read);
  expect(chart.characters).toBeLessThanOrEqual(50_000);
  expect(chart.edges).toEqual([[expect.stringMatching(/…$/), expect.stringMatching(/…$/)]]);
});

test("Markdown says that a graph is spread over several charts", () => {
  const { stdout } = workspace(pipeline(70)).run("map", "-f", "markdown");
  expect(stdout).toContain("so it is spread over 2.");
  expect(stdout.match(/^```mermaid$/gm)).toHaveLength(2);
});
