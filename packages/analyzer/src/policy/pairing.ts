import { groupBy } from "@contract-check/core";
import type { Entry, Sighting } from "./known-faults.ts";

/** One way to tell that a known entry and a present one are the same fault. */
export interface Likeness {
  fields: readonly ("file" | "rule" | "graph" | "node" | "key" | "code")[];
  /** Whether no writer has joined. */
  hasWriters: (known: Entry, present: Entry) => boolean;
}

export const IDENTITY = ["file", "rule", "graph", "node", "key"] as const;

const byName: Likeness["hasWriters"] = ({ writers: known }, { writers = [] }) =>
  known === undefined || writers.every((writer) => known.includes(writer));

/** Closest first. */
export const SAME_FAULT: Likeness[] = [
  { fields: [...IDENTITY, "code"], hasWriters: byName },
  { fields: IDENTITY, hasWriters: byName },
  // Shared code is reported under the first graph that runs it, which a new graph or a new name can change.
  { fields: ["file", "rule", "node", "key", "code"], hasWriters: byName },
  // A collision is reported at one of its writers, and moves to another when that one leaves.
  {
    fields: ["rule", "graph", "key"],
    hasWriters: (known, present) => !!known.writers && !!present.writers && byName(known, present),
  },
];

const isWorse = (present: Entry, known: Entry): boolean => known.severity === "warning" && present.severity === "error";

const isOfVersion1 = (known: Entry): boolean => known.severity === undefined;

/** Gives each known entry to at most one fault, and never to one that has grown. */
export class Pairing {
  readonly unused: Set<Entry>;
  readonly #paired = new Set<Sighting>();
  readonly #formerFindings = new Set<string | undefined>();

  constructor(known: Entry[]) {
    this.unused = new Set(known);
  }

  pair(present: Map<unknown, Sighting[]>, likenesses: Likeness[]): void {
    // Errors choose first, since a warning can make do with either level.
    const sightings = [...present.values()]
      .flat()
      .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
    for (const likeness of likenesses) {
      this.#pairBy(likeness, sightings, (sighting) => [sighting]);
      this.#pairBy(likeness, sightings, ({ formerly }) => formerly);
    }
  }

  /** A problem is known only when all its entries have a partner. */
  known<Item>(present: Map<Item, Sighting[]>): Set<Item> {
    const isPaired = (sighting: Sighting): boolean =>
      this.#paired.has(sighting) || this.#formerFindings.has(sighting.formerFinding);
    return new Set(present.keys().filter((problem) => present.get(problem)!.every(isPaired)));
  }

  #pairBy({ fields, hasWriters }: Likeness, sightings: Sighting[], namesOf: (sighting: Sighting) => Entry[]): void {
    const idOf = (entry: Entry): string => JSON.stringify(fields.map((field) => entry[field]));
    const waiting = groupBy(this.unused, idOf);
    for (const sighting of sightings) {
      if (this.#paired.has(sighting)) continue;
      const partner = namesOf(sighting)
        .flatMap((name) => waiting.get(idOf(name)) ?? [])
        .find((known) => this.unused.has(known) && !isWorse(sighting, known) && hasWriters(known, sighting));
      if (!partner) continue;
      this.unused.delete(partner);
      this.#paired.add(sighting);
      if (sighting.formerFinding && isOfVersion1(partner) && partner.rule === "unknown-read-key")
        this.#formerFindings.add(sighting.formerFinding);
    }
  }
}
