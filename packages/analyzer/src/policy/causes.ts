import { groupBy, reachable } from "@contract-check/core";
import type { Problem } from "./rules.ts";

/** Problems that share one of these have one cause. */
function signsOf({ rule, graph, keys, help, location, reachedBy = [] }: Problem): string[] {
  // Without a key, only the same advice shows that one repair serves both.
  const subjects = keys.length > 0 ? keys.map((key) => ["key", key]) : [["help", help]];
  const inGraph = graph ? subjects.map((subject) => [graph.id, ...subject]) : [];
  // Places in one file that the same several nodes run are taken for one helper.
  const inHelper = reachedBy.length > 1 ? [[location.file, ...reachedBy.toSorted()]] : [];
  return [...inGraph, ...inHelper].map((sign) => JSON.stringify([rule, ...sign]));
}

/** Numbers the causes from 1, in the order in which they first appear. */
export function causesOf(problems: Problem[]): Map<Problem, number> {
  const signs = problems.flatMap((problem) => signsOf(problem).map((sign) => ({ sign, problem })));
  const bySign = groupBy(signs, ({ sign }) => sign);
  const akin = (problem: Problem): Problem[] =>
    signsOf(problem).flatMap((sign) => {
      const sharers = bySign.get(sign) ?? [];
      bySign.delete(sign);
      return sharers.map((sharer) => sharer.problem);
    });

  const causes = new Map<Problem, number>();
  let count = 0;
  for (const problem of problems) {
    if (causes.has(problem)) continue;
    count += 1;
    for (const other of reachable([problem], akin)) causes.set(other, count);
  }
  return causes;
}
