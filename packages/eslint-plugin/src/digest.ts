import { createHash } from "node:crypto";
import { posix } from "node:path";
import { findProjectRoot, InputError, policyAt } from "@contract-check/analyzer";
import { compareText, unique } from "@contract-check/core";
import { savedProject } from "./projects.ts";

/** Changes with anything that can change a finding in a folder's project: what graphs reach, and the policies over it. */
export function digestOf(folder: string): string {
  const { project } = savedProject(folder);
  const { files, graphs } = project.analyze();
  const hash = createHash("sha256");
  const sorted = [...files].sort(compareText);
  for (const file of sorted) hash.update(`${file}\0${project.text(file)}\0`);
  // A langgraph.json gives graphs a checkpointer without being imported.
  hash.update(graphs.map(({ checkpointer }) => checkpointer).join());
  for (const root of unique(unique(sorted.map((file) => posix.dirname(file))).map(findProjectRoot))) {
    const policy = policyAt(root);
    hash.update(policy instanceof InputError ? policy.message : JSON.stringify(policy));
  }
  return hash.digest("hex");
}
