import { groupBy, reachable, remember, unique } from "@contract-check/core";
import type { ContractMap, MappedFinding, MappedGraph, MappedParent } from "../contract-map.ts";
import { KeyFlow } from "../key-flow.ts";
import { linkTo } from "./links.ts";

/** Whether one of the parent's findings is about a key that the subgraph has under this name. */
function isAbout({ keys }: MappedFinding, name: string, { goesIn, comesOut, dropped }: MappedParent): boolean {
  const outerNames = [...goesIn, ...comesOut].flatMap(({ key, parentKeys }) => (key === name ? parentKeys : []));
  return keys.some((key) => outerNames.includes(key) || (key === name && dropped.includes(name)));
}

/**
 * One graph with everything beneath it, and the things in it that can be chosen: keys and findings.
 * The page lights an element when the chosen id is in its `data-lit`.
 */
export class View {
  readonly id: string;
  readonly graphs: MappedGraph[];
  /** Those at the root's own wall come last. */
  readonly findings: MappedFinding[];
  private readonly flow: KeyFlow;
  private readonly choices = new Map<string, string[]>();
  private readonly findingNames = new Map<MappedFinding, string>();

  constructor(
    readonly map: ContractMap,
    readonly root: MappedGraph,
  ) {
    this.id = `view${map.graphs.indexOf(root)}`;
    this.graphs = [...reachable([root], ({ walls }) => walls.map((wall) => map.graphs[wall.graph]!))];
    this.findings = unique([...this.graphs, ...root.parents].flatMap(({ findings }) => findings));
    this.flow = new KeyFlow(map, this.graphs);
    const nameOf = ({ rule, node, keys }: MappedFinding): string => [rule, node ?? [], keys].flat().join(":");
    for (const [name, alike] of groupBy(this.findings, nameOf)) {
      alike.forEach((finding, index) => this.findingNames.set(finding, index > 0 ? `${name}~${index + 1}` : name));
    }
  }

  keyId(graph: MappedGraph, name: string): string {
    return this.flow.idOf(graph, name);
  }

  keyLink(graph: MappedGraph, key: string): string {
    return linkTo({ graph: this.root.label, ...(graph !== this.root && { in: graph.label }), key });
  }

  numberOf(finding: MappedFinding): number {
    return this.findings.indexOf(finding) + 1;
  }

  findingId(finding: MappedFinding): string {
    return `f${this.numberOf(finding)}`;
  }

  findingLink(finding: MappedFinding): string {
    return linkTo({ graph: this.root.label, finding: this.findingNames.get(finding)! });
  }

  /** The findings about a key. Those at a wall belong to the parent, but the key is the subgraph's too. */
  findingsOn(graph: MappedGraph, name: string): MappedFinding[] {
    const atWalls = graph.parents.flatMap((parent) =>
      parent.findings.filter((finding) => this.findingNames.has(finding) && isAbout(finding, name, parent)),
    );
    return unique([...graph.findings.filter(({ keys }) => keys.includes(name)), ...atWalls]);
  }

  /** The choices that light a key: itself, where it comes from and goes to across walls, and its findings. */
  choicesFor(graph: MappedGraph, name: string): string[] {
    return remember(this.choices, this.keyId(graph, name), () => [
      ...this.flow.along(graph, name),
      ...this.findingsOn(graph, name).map((finding) => this.findingId(finding)),
    ]);
  }

  /** Where a subgraph's parent is in the map, the link to it. */
  parentLink({ label }: MappedParent): string | undefined {
    return this.map.graphs.some((graph) => graph.label === label) ? linkTo({ graph: label }) : undefined;
  }
}
