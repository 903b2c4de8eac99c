/** What the terminal and Markdown list. Under `--key`, they leave out whatever has nothing to say about the key. */
import type { ContractMap, MappedFinding, MappedGraph, MappedParent, Wall } from "./contract-map.ts";
import { type Name, parentTitle, type Side, wallRows, wallTitle } from "./wording.ts";

export interface ListedWall {
  title: string;
  rows: { side: Side; items: string[] }[];
  complete: boolean;
}

export const isNarrowed = ({ keysLeftOut }: MappedGraph): boolean => keysLeftOut !== undefined;

export function listedGraphs({ graphs }: ContractMap): MappedGraph[] {
  return graphs.filter((graph) => !isNarrowed(graph) || graph.keys.length + graph.findings.length > 0);
}

/** A wall and its findings are listed under the parent, where that is there to list them. */
function absentParents({ parents }: MappedGraph, map: ContractMap): MappedParent[] {
  const listed = listedGraphs(map);
  return parents.filter((parent) => !listed.some(({ label }) => label === parent.label));
}

export function listedWalls(graph: MappedGraph, map: ContractMap, name: Name): ListedWall[] {
  const listed = (wall: Wall, title: string): ListedWall => ({
    title,
    rows: wallRows(wall, name).filter(({ items }) => items.length > 0 || !isNarrowed(graph)),
    complete: wall.complete,
  });
  return [
    ...absentParents(graph, map).map((parent) => listed(parent, parentTitle(parent, name))),
    ...graph.walls.map((wall) => listed(wall, wallTitle(wall, map, name))),
  ].filter(({ rows, complete }) => rows.length > 0 || !complete);
}

export function listedFindings(graph: MappedGraph, map: ContractMap): MappedFinding[] {
  return [...graph.findings, ...absentParents(graph, map).flatMap(({ findings }) => findings)];
}
