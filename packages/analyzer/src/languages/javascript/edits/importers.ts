import { posix } from "node:path";
import { groupBy, reachable, remember, unique } from "@contract-check/core";
import { indexed } from "../../../remedies/uses.ts";
import { type Codebase, manifestsAbove } from "./code.ts";

/** Found in the text, so that a file counts even if it does not parse. A computed name is cut where it starts to vary. */
const SPECIFIER =
  /\b(?:from\s*|(?:import|require|importActual|requireActual|glob)\s*(?:<[^>\n]*>)?\(\s*)["'`]([^"'`\n$*]*(?:\$(?!\{)[^"'`\n$*]*)?)(["'`]\s*\+|[$*])?/g;

interface Reference {
  importer: string;
  specifier: string;
  isComputed: boolean;
}

function stemOf(path: string): string {
  return posix.basename(path.replace(/(\/index)?(\.[cm]?[jt]sx?)?\/?$/, ""));
}

const COMPUTED = "*";

/** Resolving is slow, so a relative name waits until a file of its stem is asked about. */
function keyOf({ importer, specifier, isComputed }: Reference, codebase: Codebase): string {
  if (isComputed) return COMPUTED;
  if (specifier.startsWith(".")) return stemOf(posix.join(posix.dirname(importer), specifier));
  return stemOf(codebase.resolve(specifier, importer) ?? specifier);
}

const references = indexed<Codebase, Reference & { key: string }>(
  (codebase) =>
    unique(["import", "export", "require"].flatMap((word) => codebase.mentioning(word))).flatMap((importer) =>
      [...codebase.text(importer)!.matchAll(SPECIFIER)].map(([, specifier = "", varies]) => {
        const reference = { importer, specifier, isComputed: varies !== undefined };
        return { ...reference, key: keyOf(reference, codebase) };
      }),
    ),
  ({ key }) => key,
);

/** An alias that only a bundler knows is taken to mean any file of its stem. */
const ANY_FILE = "";
const resolved = new WeakMap<Reference[], Map<string | undefined, Reference[]>>();

/** The files that load `file`. `isComputed`: under a name that is made at run time. */
export function importersOf(file: string, codebase: Codebase): Reference[] {
  const namesakes = references(codebase, stemOf(file));
  const meaning = ({ specifier, importer }: Reference): string | undefined =>
    codebase.resolve(specifier, importer) ?? (/^[^.].*\//.test(specifier) ? ANY_FILE : undefined);
  const byFile = remember(resolved, namesakes, () => groupBy(namesakes, meaning));
  const named = [file, ANY_FILE].flatMap((one) => byFile.get(one) ?? []);
  const computed = references(codebase, COMPUTED).filter(
    ({ specifier, importer }) =>
      specifier.startsWith(".") && file.startsWith(posix.join(posix.dirname(importer), specifier)),
  );
  return [...named, ...computed];
}

const dependents = new WeakMap<Codebase, Map<string, string[]>>();

/** A file, and those that import it through any number of others. */
export function dependentsOf(file: string, codebase: Codebase): string[] {
  const known = remember(dependents, codebase, () => new Map());
  return remember(known, file, () => [
    ...reachable([file], (one) => importersOf(one, codebase).map(({ importer }) => importer)),
  ]);
}

/** Whether a package offers a file to code outside the project. */
export function isPublished(file: string, codebase: Codebase): boolean {
  const [manifest] = manifestsAbove(file, codebase);
  const { name, exports, main, module } = manifest ?? {};
  if (typeof name !== "string" || manifest?.private === true || !(exports ?? main ?? module)) return false;
  const subpaths = Object.keys(exports ?? {}).filter((key) => key.startsWith("./"));
  return ["./", ...subpaths].some(
    (subpath) => subpath.includes("*") || codebase.resolve(posix.join(name, subpath, "."), file) === file,
  );
}
