import { allKeys, hasAllKeys, inputOf, outputOf, viewOf } from "@contract-check/core";

export const edgeName = (sources, target) => `edge ${[...sources].sort().join(" + ")} -> ${target}`;

/** What is wired under an `if` may be absent from the one variant that the fixture compiles. */
function extractedFacts(graph, includes) {
  const nodes = graph.nodes.filter(
    (node) => includes(node) && !node.handlesErrorsOf && !node.part && !node.hasComputedName,
  );
  const computed = graph.nodes.filter((node) => node.hasComputedName).map(({ name }) => name);
  const isNamed = ({ sources, target }) => ![...sources, target].some((name) => computed.includes(name));
  return [
    ...[...allKeys(graph).values()].map(
      ({ name, reducer, droppedReducer }) => `key ${name}${reducer || droppedReducer?.throws ? " (reduced)" : ""}`,
    ),
    ...inputOf(graph).keys.map(({ name }) => `key ${name} is input`),
    ...outputOf(graph).keys.map(({ name }) => `key ${name} is output`),
    ...nodes.map(({ name, defer }) => `node ${name}${defer ? " (deferred)" : ""}`),
    ...graph.edges
      .filter(includes)
      .filter(isNamed)
      .map(({ sources, target }) => edgeName(sources, target)),
    ...graph.routers
      .filter(includes)
      .flatMap(({ source, pathMap = [] }) => [
        `router after ${source}`,
        ...pathMap.map(({ label, target }) => `router after ${source}: ${label} -> ${target}`),
      ]),
    ...(graph.dialect === "python" ? annotatedFacts(graph, nodes, graph.routers.filter(includes)) : []),
  ];
}

/** What Python takes from annotations. */
function annotatedFacts(graph, nodes, routers) {
  const filled = [...allKeys(graph).values()].filter(
    (key) => key.reducer && key.hasDefault && key.lifetime === "stored",
  );
  return [
    ...filled.map(({ name }) => `key ${name} starts with a value`),
    ...nodes.flatMap((node) => viewOf(graph, node).keys.map(({ name }) => `node ${node.name} sees ${name}`)),
    ...nodes.flatMap(({ name, ends = [] }) => ends.map((end) => `node ${name} may go to ${end}`)),
    ...routers.flatMap(({ source, input }) =>
      (input?.keys ?? []).map(({ name }) => `router after ${source} sees ${name}`),
    ),
  ];
}

function differences(graph, compiled) {
  const isKey = (fact) => fact.startsWith("key ");
  // A prebuilt graph is modelled by what crosses its wall, and not by the library's inner wiring.
  const isCompared = (fact) => graph.kind === "graph" || (isKey(fact) && !fact.includes(" is "));
  const real = compiled.facts.filter(isCompared);
  const possible = extractedFacts(graph, () => true);
  const certain = extractedFacts(graph, ({ when }) => when.length === 0).filter(isCompared);
  const isBehindGap = (fact) =>
    graph.gaps.length > 0 && !(isKey(fact) || fact.includes(" sees ") ? hasAllKeys(graph) : graph.wiringComplete);
  return [
    ...real.filter((fact) => !possible.includes(fact) && !isBehindGap(fact)).map((fact) => `missing ${fact}`),
    ...certain.filter((fact) => !real.includes(fact)).map((fact) => `extra ${fact}`),
    ...(graph.kind === "graph" ? differencesInSubgraphs(graph, compiled) : []),
  ];
}

function differencesInSubgraphs(graph, { children }) {
  return graph.nodes.flatMap(({ name, calls, outcomes }) => {
    const mounted = children[name];
    if (!mounted) return [];
    const child = calls.find((call) => call.mounted)?.graph;
    if (child) return differences(child, mounted).map((line) => `in ${name}: ${line}`);
    return outcomes.some((outcome) => !outcome.writesComplete) ? [] : [`missing subgraph in ${name}`];
  });
}

/** How the most alike of some graphs differs from a compiled one, which is given as its facts and its mounted children. */
export function closestDifferences(graphs, compiled) {
  return graphs.map((graph) => differences(graph, compiled)).sort((one, other) => one.length - other.length)[0];
}
