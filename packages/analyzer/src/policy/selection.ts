import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { compareText, type Graph, groupBy } from "@contract-check/core";
import { findProjectRoot, type Project } from "../project/project.ts";
import { causeOf, InputError } from "./input-error.ts";
import { isWithin, relativePath, withSlashes } from "./paths.ts";
import type { Review } from "./review.ts";

/** A path that the user gave. */
export interface Target {
  given: string;
  /** Absolute, with `/` and without links. */
  path: string;
  isFolder: boolean;
}

export function targetOf(given: string, cwd: string): Target {
  try {
    const path = realpathSync.native(resolve(cwd, given));
    return { given, path: withSlashes(path), isFolder: statSync(path).isDirectory() };
  } catch (error) {
    throw new InputError(`cannot read ${given}: ${causeOf(error)}`);
  }
}

/** Paths may lie in different projects, each with its own config and baseline. */
export function groupByRoot(targets: Target[]): Map<string, Target[]> {
  const sorted = targets.toSorted((a, b) => compareText(a.path, b.path));
  return groupBy(sorted, (target) => findProjectRoot(target.path));
}

/** The files that declare a graph, its keys, its nodes and its routers. */
export function filesOf(graph: Graph): Set<string> {
  const code = [...graph.nodes, ...graph.routers].flatMap((node) => [
    node,
    ...node.outcomes,
    ...node.reads,
    ...node.mutations,
  ]);
  return new Set([graph, graph.state, ...graph.state.keys, ...code].map(({ location }) => location.file));
}

/** Refuses a folder that no graph reaches, so that a gate pointed at the wrong place cannot pass. */
export function requireGraphs(folder: Target, project: Project, review: Review, cwd: string): void {
  const isInside = (file: string): boolean => isWithin(file, folder.path);
  if (review.crashes.length > 0 || (review.gaps.size > 0 && [...review.files].some(isInside))) return;

  const start = `no LangGraph.js graph found in ${folder.given === "." ? "the current folder" : folder.given}`;
  const broken = review.unreadable.find((gap) => isInside(gap.location.file));
  if (broken) {
    throw new InputError(
      `${start}; ${relativePath(cwd, broken.location.file)}:${broken.location.line}: ${broken.reason}`,
    );
  }
  if (project.holdsPythonGraphs(folder.path)) {
    throw new InputError(`${start}; it holds Python graphs, but only TypeScript and JavaScript are read`);
  }
  throw new InputError(`${start}; node_modules, build output and ignored files are skipped`);
}
