/** The words that the formats share. Each format passes its own way to show a name from the source. */
import { END, type Location, ROOT_KEY, START, unique } from "@contract-check/core";
import { counted } from "../terminal.ts";
import type {
  CallerUse,
  ContractMap,
  Crossing,
  MappedGraph,
  MappedKey,
  MappedParent,
  MappedWall,
  Use,
  Wall,
} from "./contract-map.ts";

export { REDUCERS } from "@contract-check/core";

export type Name = (name: string) => string;

export const asIs: Name = (name) => name;

export const KEY_COLUMNS = ["Key", "Reducer", "Written by", "Read by"];

export function nodeName(node: string, name: Name): string {
  return node === START ? "START" : node === END ? "END" : name(node);
}

/** The key of a state that is one value has a name only inside LangGraph. */
export function withRootInWords(map: ContractMap): ContractMap {
  const inWords = (_: string, part: unknown): unknown => (part === ROOT_KEY ? "(whole state)" : part);
  const hasRoot = map.graphs.some(({ keys }) => keys.some(({ name }) => name === ROOT_KEY));
  return hasRoot ? (JSON.parse(JSON.stringify(map, inWords)) as ContractMap) : map;
}

export function lineOf({ file, line }: Location): string {
  return `${file}:${line}`;
}

export function userOf(use: Use | CallerUse, name: Name): string {
  if ("caller" in use) return `caller ${name(use.caller)}`;
  return use.router ? `router after ${nodeName(use.node, name)}` : name(use.node);
}

/** Without an input schema every key is an input, which is worth saying only of those that no node writes. */
export function writersOf(graph: MappedGraph, key: MappedKey, name: Name): string[] {
  const isUnwritten = key.writers.length === 0;
  const isInput = key.input && key.givenBy.length === 0 && (graph.declaresInput || isUnwritten);
  return [
    ...(isInput ? ["(input)"] : isUnwritten && key.hasDefault && key.givenBy.length === 0 ? ["(default)"] : []),
    ...unique(key.givenBy.map((use) => userOf(use, name))),
    ...key.writers.map((use) => userOf(use, name)),
    ...key.mutators.map((use) => `${userOf(use, name)} (in place)`),
  ];
}

export function readersOf(graph: MappedGraph, key: MappedKey, name: Name): string[] {
  return [
    ...key.readers.map((use) => userOf(use, name)),
    ...unique(key.takenBy.map((use) => userOf(use, name))),
    ...(key.output && graph.declaresOutput ? ["(output)"] : []),
  ];
}

export function sizeOf({ kind, nodes, keys, keysLeftOut = 0 }: MappedGraph): string {
  const share = keysLeftOut > 0 ? `${keys.length} of ` : "";
  const counts = `${counted(nodes.length, "node")}, ${share}${counted(keys.length + keysLeftOut, "key")}`;
  if (kind === "entrypoint") return "entrypoint, with no shared state";
  if (kind === "middleware") return `middleware that no agent mounts, ${counts}`;
  return kind === "graph" ? counts : `prebuilt ${kind}, ${counts}`;
}

export function wallTitle({ node, graph, mounted }: MappedWall, map: ContractMap, name: Name): string {
  const subgraph = map.graphs[graph]!.label;
  if (!mounted) return `Subgraph ${name(subgraph)}, called in ${name(node)}`;
  return subgraph === node ? `Subgraph ${name(node)}` : `Subgraph ${name(subgraph)}, added as ${name(node)}`;
}

export function parentTitle({ label, node, mounted }: MappedParent, name: Name): string {
  return `Inside ${name(label)}, ${mounted ? "added as" : "called in"} ${name(node)}`;
}

export const SIDES = { goesIn: "goes in", comesOut: "comes out", staysPrivate: "private", dropped: "dropped" } as const;
export type Side = keyof typeof SIDES;
export const ALL_SIDES = Object.keys(SIDES) as Side[];

export function crossingsAt(wall: Wall, side: Side): Crossing[] {
  return wall[side].map((item) => (typeof item === "string" ? { key: item, parentKeys: [] } : item));
}

/** A renamed key reads in the direction in which it travels. */
export function crossingText({ key, parentKeys }: Crossing, side: Side, name: Name): string {
  if (parentKeys.every((other) => other === key)) return name(key);
  const outer = parentKeys.map(name).join(" + ");
  return side === "goesIn" ? `${outer} → ${name(key)}` : `${name(key)} → ${outer}`;
}

export function wallRows(wall: Wall, name: Name): { side: Side; items: string[] }[] {
  return ALL_SIDES.map((side) => ({
    side,
    items: crossingsAt(wall, side).map((crossing) => crossingText(crossing, side, name)),
  }));
}

export const INCOMPLETE_WALL = "Part of this call could not be read, so more may cross.";

/** What the tables may be missing. */
export function caveatsOf({ nodes, gaps }: MappedGraph, name: Name): string[] {
  const listed = (start: string, some: typeof nodes): string[] =>
    some.length > 0 ? [`${start}: ${some.map((node) => name(node.name)).join(", ")}.`] : [];
  const writers = nodes.filter((node) => !node.understood);
  const readers = nodes.filter((node) => !node.readsKnown);
  return [
    ...listed("May write other keys", writers),
    ...listed("May read other keys", readers),
    ...(gaps.length > 0 ? [`${counted(gaps.length, "place")} could not be read; see contract-check --verbose.`] : []),
  ];
}
