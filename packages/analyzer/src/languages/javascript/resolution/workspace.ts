import { posix } from "node:path";

export interface Manifest {
  name?: unknown;
  exports?: unknown;
  source?: unknown;
  module?: unknown;
  main?: unknown;
  types?: unknown;
}

function stringsIn(target: unknown): string[] {
  if (typeof target === "string") return [target];
  return typeof target === "object" && target !== null ? Object.values(target).flatMap(stringsIn) : [];
}

function exported(exports: unknown, subpath: string): string[] {
  const entries = typeof exports === "object" && exports !== null ? Object.entries(exports) : [];
  if (!entries.some(([key]) => key.startsWith("."))) return subpath === "." ? stringsIn(exports) : [];
  return entries.flatMap(([key, target]) => {
    const [start = "", end] = key.split("*");
    if (end === undefined) return key === subpath ? stringsIn(target) : [];
    if (!subpath.startsWith(start) || !subpath.endsWith(end)) return [];
    const matched = subpath.slice(start.length, subpath.length - end.length);
    return stringsIn(target).map((path) => path.replaceAll("*", () => matched));
  });
}

const OUTPUT_FOLDER = /^(dist|build|out|lib)\/((esm|cjs|es|types|src)\/)?/;

/** Where the source of a workspace package's entry point may be, best guess first, as paths without an extension. */
export function sourceCandidates(manifest: Manifest, subpath: string): string[] {
  const { exports, source, module, main, types } = manifest;
  const declared = [
    ...exported(exports, subpath),
    ...(subpath === "." ? stringsIn([source, module, main, types]) : []),
  ];
  const paths = [...declared, subpath === "." ? "index" : subpath].map((path) =>
    posix.normalize(path).replace(/(\.d)?\.[cm]?[jt]sx?$/, ""),
  );
  const unbuilt = paths.map((path) => path.replace(OUTPUT_FOLDER, ""));
  // Build output comes last, so that a fresh clone and a built one give the same result.
  return paths
    .flatMap((path, index) =>
      path === unbuilt[index] ? [path, `src/${path}`] : [`src/${unbuilt[index]}`, unbuilt[index]!],
    )
    .concat(paths);
}
