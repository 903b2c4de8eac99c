import { END, type Finding, type Graph, type GraphNode } from "@contract-check/core";
import { keyInWords } from "./constants.ts";
import type { Director, Option } from "./stand-in.ts";

const MOST_TASKS = 3000;

/** Steers one attempt at a replay along a finding's path. Where the path says nothing, the attempt's number decides. */
export class PathDirector implements Director {
  private readonly labels = new Map<string, number>();
  private tasks = 0;
  private seed: number;

  constructor(
    private readonly finding: Finding,
    private readonly path: string[][],
    attempt: number,
  ) {
    this.seed = attempt;
  }

  pick<T>(choices: readonly T[]): T {
    // Attempt 0 stays at 0, and takes the first of everything.
    this.seed = (this.seed * 48271) % 0x7fffffff;
    return choices[(this.seed >> 4) % choices.length]!;
  }

  choose(options: Option[], graph: Graph, step: number): Option {
    if (++this.tasks > MOST_TASKS + this.path.flat().length) throw new Error("The replay is too long.");
    const next = graph === this.finding.graph ? this.path[step] : undefined;
    const fit = ({ routes }: Option): number =>
      next ? routes.reduce((sum, { target }) => sum + (next.includes(target) ? 2 : target === END ? 0 : -1), 0) : 0;
    const best = Math.max(...options.map(fit));
    const fitting = options.filter((option) => fit(option) === best);
    const { keys, location } = this.finding;
    const bearing = ({ writes, routes }: Option): number =>
      [...writes, ...routes].some((part) => part.location === location)
        ? 2
        : +writes.some(({ key }) => keys.includes(key));
    return this.pick(fitting.sort((one, other) => bearing(other) - bearing(one)));
  }

  partAmong(parts: GraphNode[]): GraphNode | undefined {
    const { node, keys } = this.finding;
    const writesKey = ({ outcomes }: GraphNode): boolean =>
      outcomes.some(({ writes }) => writes.some(({ key }) => keys.includes(key)));
    return parts.find(({ name }) => name === node) ?? parts.find(writesKey);
  }

  label(key: string, writer: string): string {
    const label = `${keyInWords(key)} from ${writer}`;
    const count = (this.labels.get(label) ?? 0) + 1;
    this.labels.set(label, count);
    return count > 1 ? `<${label} #${count}>` : `<${label}>`;
  }
}
