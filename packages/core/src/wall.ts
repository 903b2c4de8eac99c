/** What crosses between a graph and a subgraph. Keys match by name alone, one level at a time. */

export interface Crossing {
  /** Keys that the receiving side declares. */
  accepted: string[];
  /** Keys that vanish without an error. */
  dropped: string[];
}

/** Going in, `declared` is the child's input schema; coming out, every key of the parent. */
export function cross(offered: Iterable<string>, declared: { has(key: string): boolean }): Crossing {
  const crossing: Crossing = { accepted: [], dropped: [] };
  for (const key of offered) (declared.has(key) ? crossing.accepted : crossing.dropped).push(key);
  return crossing;
}

/** A subgraph hands back every output key that holds a value, whether it wrote the key or only received it. */
export function handedBack(outputKeys: Iterable<string>, holdsValue: (key: string) => boolean): string[] {
  return [...outputKeys].filter(holdsValue);
}
