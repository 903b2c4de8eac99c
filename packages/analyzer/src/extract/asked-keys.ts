import type { StateKey } from "@contract-check/core";
import type { Keys } from "../values/values.ts";

/** A graph's keys, with a note of those that a reading depends on. */
export class AskedKeys implements Keys {
  private readonly asked = new Set<string>();
  private isListed = false;

  constructor(private readonly all: Keys) {}

  /** Absent if it depends on them all. */
  get names(): string[] | undefined {
    return this.isListed ? undefined : [...this.asked];
  }

  get size(): number {
    this.isListed = true;
    return this.all.size;
  }

  get(name: string): StateKey | undefined {
    this.asked.add(name);
    return this.all.get(name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  keys(): MapIterator<string> {
    this.isListed = true;
    return this.all.keys();
  }
}
