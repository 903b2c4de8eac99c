import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { compareText, type Graph, groupBy } from "@contract-check/core";
import { findProjectRoot, type Project } from "../project/project.ts";
import { Listing } from "../project/walk.ts";
import { causeOf, InputError } from "../system/input-error.ts";
import { isWithin, relativePath, withSlashes } from "../system/paths.ts";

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

/** The files that declare a graph, its keys, its nodes and its routers, and those that it could not read. */
export function filesOf(graph: Graph): Set<string> {
  const code = [...graph.nodes, ...graph.routers].flatMap((node) => [
    node,
    ...node.outcomes,
    ...node.reads,
    ...node.mutations,
  ]);
  return new Set(
    [graph, graph.state, ...graph.state.keys, ...code, ...graph.gaps].map(({ location }) => location.file),
  );
}

/** The source files that a path stands for, as seen from inside it. */
export function sourcesAt({ path, isFolder }: Target): string[] {
  return isFolder ? new Listing(path, []).sources : [path];
}

export function isReached({ path }: Target, project: Project): boolean {
  return [...project.analyze().files].some((file) => isWithin(file, path));
}

/** Refuses a folder that no graph reaches, so that a gate pointed at the wrong place cannot pass. */
export function requireGraphs(folder: Target, project: Project, cwd: string): void {
  const { crashes, unreadable, graphs } = project.analyze();
  if (crashes.length > 0 || isReached(folder, project)) return;

  const start = `no LangGraph graph found in ${folder.given === "." ? "the current folder" : folder.given}`;
  const gaps = [...unreadable, ...graphs.flatMap((graph) => graph.gaps)];
  const broken = gaps.find((gap) => isWithin(gap.location.file, folder.path));
  if (broken) {
    throw new InputError(
      `${start}; ${relativePath(cwd, broken.location.file)}:${broken.location.line}: ${broken.reason}`,
    );
  }
  throw new InputError(
    `${start}; installed packages, build output and what .gitignore or the config's "ignore" covers are skipped`,
  );
}
