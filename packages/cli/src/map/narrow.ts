/** `--graph` and `--key`. */
import { InputError } from "@contract-check/analyzer";
import { compareText, nearestName, unique } from "@contract-check/core";
import { withSubgraphs } from "./build.ts";
import type { ContractMap, MappedFinding, MappedGraph, Wall } from "./contract-map.ts";
import { KeyFlow } from "./key-flow.ts";

/** Lists every choice, however many: labels are made up here, so there is nowhere else to look them up. */
function miss(what: string, name: string, choices: string[]): InputError {
  const nearest = nearestName(name, choices);
  const start = `the map has no ${what} "${name}"${nearest === undefined ? "." : `; did you mean "${nearest}"?`}`;
  const listed = unique(choices)
    .sort(compareText)
    .map((choice) => `"${choice}"`);
  return new InputError(listed.length > 0 ? `${start} Choose from ${listed.join(", ")}` : start);
}

/** Their subgraphs stay too, because walls point at them. */
function keeping(map: ContractMap, wanted: MappedGraph[]): ContractMap {
  const kept = withSubgraphs(
    map.graphs.filter((graph) => wanted.includes(graph)),
    ({ walls }) => walls.map((wall) => map.graphs[wall.graph]!),
  );
  const graphs = kept.map((graph) => ({
    ...graph,
    walls: graph.walls.map((wall) => ({ ...wall, graph: kept.indexOf(map.graphs[wall.graph]!) })),
  }));
  return { ...map, graphs };
}

/** A label picks one graph. Any other name picks all that have it. */
export function narrowToGraphs(map: ContractMap, names: string[]): ContractMap {
  const called = (name: string): MappedGraph[] => {
    const labelled = map.graphs.filter(({ label }) => label === name);
    const found =
      labelled.length > 0
        ? labelled
        : map.graphs.filter((one) => [one.name, one.publicName, one.compiledAs].includes(name));
    if (found.length > 0) return found;
    throw miss(
      "graph",
      name,
      map.graphs.map(({ label }) => label),
    );
  };
  return keeping(map, names.flatMap(called));
}

/** A finding may be about a key that is in no table, such as one that is read but not declared. */
function keysNamedIn({ keys, findings }: MappedGraph): string[] {
  return [...keys.map(({ name }) => name), ...findings.flatMap((finding) => finding.keys)];
}

/** Keeps the keys of these names, and what they are called on the other side of a wall. */
export function narrowToKeys(map: ContractMap, names: string[]): ContractMap {
  const known = map.graphs.flatMap(keysNamedIn);
  for (const name of names) if (!known.includes(name)) throw miss("key", name, known);

  const flow = new KeyFlow(map, map.graphs);
  const wanted = new Set(map.graphs.flatMap((graph) => names.flatMap((name) => flow.along(graph, name))));
  const wantedIn =
    (graph: MappedGraph) =>
    (key: string): boolean =>
      wanted.has(flow.idOf(graph, key));
  const narrowWall = <Kind extends Wall>(wall: Kind, subgraph: MappedGraph): Kind => {
    const isWanted = wantedIn(subgraph);
    return {
      ...wall,
      goesIn: wall.goesIn.filter(({ key }) => isWanted(key)),
      comesOut: wall.comesOut.filter(({ key }) => isWanted(key)),
      staysPrivate: wall.staysPrivate.filter(isWanted),
      dropped: wall.dropped.filter(isWanted),
    };
  };
  const graphs = map.graphs.map((graph): MappedGraph => {
    const isWanted = wantedIn(graph);
    const keys = graph.keys.filter(({ name }) => isWanted(name));
    const walls = graph.walls.map((wall) => narrowWall(wall, map.graphs[wall.graph]!));
    const isAbout = (finding: MappedFinding): boolean =>
      finding.keys.some((key) => isWanted(key) || walls.some(({ dropped }) => dropped.includes(key)));
    return {
      ...graph,
      keys,
      keysLeftOut: graph.keys.length - keys.length,
      walls,
      parents: graph.parents.map((parent) => ({
        ...narrowWall(parent, graph),
        findings: parent.findings.filter(isAbout),
      })),
      findings: graph.findings.filter(isAbout),
    };
  });
  return keeping(
    { ...map, graphs },
    graphs.filter((graph) => keysNamedIn(graph).length > 0),
  );
}
