import { createHash } from "node:crypto";
import { dirname, resolve } from "node:path";
import { relativePath, type ReportedFinding, repositoriesOver } from "@contract-check/analyzer";

/** Code hosts want paths from the top of the repository, wherever in it or in its submodules the command ran. */
export function repositoryPath(file: string): string {
  const top = repositoriesOver(dirname(resolve(file))).at(-1);
  return top === undefined ? file : relativePath(top, file);
}

/** Each finding with an id that stays the same when code moves. Findings that are alike are numbered in order. */
export function withFingerprints(findings: ReportedFinding[]): [ReportedFinding, string][] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const { rule, location, graph, node, keys } = finding;
    const identity = JSON.stringify([rule, repositoryPath(location.file), graph, node, keys.toSorted()]);
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    return [finding, createHash("sha256").update(`${identity}${occurrence}`).digest("hex").slice(0, 32)];
  });
}
