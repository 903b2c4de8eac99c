import { createRequire } from "node:module";
import type * as Semver from "semver";
import { type Codebase, manifestsAbove } from "./code.ts";
import { LANGGRAPH } from "./imports.ts";

/** A package's users may bring any version that it allows as a peer, whichever it is developed with. */
const SECTIONS = ["dependencies", "peerDependencies", "optionalDependencies", "devDependencies"];

function declaredRange(file: string, codebase: Codebase): unknown {
  return manifestsAbove(file, codebase)
    .flatMap((manifest) => SECTIONS.map((name) => (manifest[name] as Record<string, unknown> | undefined)?.[LANGGRAPH]))
    .find((range) => range !== undefined);
}

/** Whether the nearest package.json that names LangGraph allows nothing older than `version`. */
export function requiresLangGraph(version: string, file: string, codebase: Codebase): boolean {
  const range = declaredRange(file, codebase);
  if (typeof range !== "string") return false;
  const semver = createRequire(import.meta.url)("semver") as typeof Semver;
  const lowest = semver.validRange(range) === null ? null : semver.minVersion(range);
  return lowest !== null && semver.gte(lowest, version);
}
