import { createHash } from "node:crypto";

/** Seeded choices. */
export class Dice {
  private state: number;

  constructor(seed: string) {
    this.state = createHash("sha256").update(seed).digest().readUInt32LE();
  }

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  one<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  times<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }

  /** Runs one of the makers, by weight. */
  weighted<T>(makers: [weight: number, make: () => T][]): T {
    let rest = this.below(makers.reduce((sum, [weight]) => sum + weight, 0));
    return makers.find(([weight]) => (rest -= weight) < 0)![1]();
  }
}
