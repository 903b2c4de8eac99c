import { createRequire } from "node:module";
import { posix } from "node:path";
import type * as Semver from "semver";
import { ts } from "../compiler.ts";
import type { Project } from "../../../project/project.ts";
import { LANGGRAPH } from "./imports.ts";
import { childOf, foldersUpFrom } from "../../../system/paths.ts";

type Manifest = Record<string, Record<string, unknown> | undefined>;

/** A package's users may bring any version that it allows as a peer, whichever it is developed with. */
const SECTIONS = ["dependencies", "peerDependencies", "optionalDependencies", "devDependencies"];

function declaredRange(file: string, project: Project): unknown {
  for (const folder of foldersUpFrom(posix.dirname(file))) {
    const path = childOf(folder, "package.json");
    const manifest = ts.parseConfigFileTextToJson(path, project.text(path) ?? "").config as Manifest | undefined;
    const range = SECTIONS.map((section) => manifest?.[section]?.[LANGGRAPH]).find((one) => one !== undefined);
    if (range !== undefined) return range;
  }
  return undefined;
}

/** Whether the nearest package.json that names LangGraph allows nothing older than `version`. */
export function requiresLangGraph(version: string, file: string, project: Project): boolean {
  const range = declaredRange(file, project);
  if (typeof range !== "string") return false;
  const semver = createRequire(import.meta.url)("semver") as typeof Semver;
  const lowest = semver.validRange(range) === null ? null : semver.minVersion(range);
  return lowest !== null && semver.gte(lowest, version);
}
