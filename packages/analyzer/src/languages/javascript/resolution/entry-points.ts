import { posix } from "node:path";
import { fieldsOf, textsOf } from "./json.ts";

/** Those whose conditions hold come first. The others follow, as one of them may name the source of a missing build. */
function targetsOf(target: unknown, conditions: string[]): (string | null)[] {
  if (typeof target === "string" || target === null) return [target];
  const entries = Object.entries(fieldsOf(target));
  const holds = ([key]: [string, unknown]): boolean => Array.isArray(target) || conditions.includes(key);
  const behind = ([, value]: [string, unknown]): (string | null)[] => targetsOf(value, conditions);
  const others = entries.filter((entry) => !holds(entry)).flatMap(behind);
  return [...entries.filter(holds).flatMap(behind), ...others.filter((path) => path !== null)];
}

/**
 * What an `exports` or `imports` map makes of a name, best first, or `null` where it withholds it.
 * As in Node, an exact key wins, and then the pattern with the most before its star.
 */
export function mappedBy(map: unknown, name: string, conditions: string[]): string[] | null {
  const entries = fieldsOf(map);
  const fits = ([start, end]: string[]): boolean =>
    end !== undefined && name.startsWith(start!) && name.slice(start!.length + 1).endsWith(end);
  const [key] = Object.hasOwn(entries, name)
    ? [name]
    : Object.keys(entries)
        .filter((pattern) => fits(pattern.split("*")))
        .sort((one, other) => other.indexOf("*") - one.indexOf("*") || other.length - one.length);
  if (key === undefined) return [];
  const targets = targetsOf(entries[key], conditions);
  if (targets[0] === null && !Array.isArray(entries[key])) return null;
  const [start = "", end = ""] = key.split("*");
  const matched = name.slice(start.length, name.length - end.length);
  return textsOf(targets).map((path) => path.replaceAll("*", () => matched));
}

/** The paths in a package that may stand behind `.` or `./name`, best first. */
export function entryPoints(manifest: Record<string, unknown>, subpath: string, conditions: string[]): string[] {
  const { exports, source, module, main, types } = manifest;
  const hasSubpaths = Object.keys(fieldsOf(exports)).some((key) => key.startsWith("."));
  const exported = mappedBy(hasSubpaths ? exports : { ".": exports ?? undefined }, subpath, conditions);
  if (!exported) return [];
  return [...exported, ...(subpath === "." ? textsOf([source, main, module, types, "index"]) : [subpath])];
}

const OUTPUT_FOLDER = /^(dist|build|out|lib)\/((esm|cjs|es|types|src)\/)?/;

export function withoutExtension(path: string): string {
  return path.replace(/(\.d)?\.[cm]?[jt]sx?$/, "");
}

/** Where, by custom, the source of a path in a package's build output lies. */
export function customarySources(path: string): string[] {
  const built = posix.normalize(path);
  const inner = built.replace(OUTPUT_FOLDER, "");
  return inner === built ? [] : [`src/${inner}`, inner];
}
