import { declarationsOf } from "../../../ir/declarations.ts";
import { ofKind, type Program } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { nodesAround, occurrencesOf, wholeOf } from "../../../ir/walk.ts";
import type { Edit } from "../../../remedies/edits.ts";
import { tokensOf } from "../tokens.ts";
import { lineEndIn, splice } from "./code.ts";

export interface Usable {
  /** How the file spells it. */
  name: string;
  edits: Edit[];
}

/** The name under which a file has imported something before a place. */
export function importedAs(at: Place, specifier: RegExp): string | undefined {
  const found = declarationsOf((at.file as Program).body())
    .values.entries()
    .find(([name, { declarator }]) => {
      const text = ofKind(ofKind(declarator.value, "import")?.specifier, "constant")?.value;
      const isForTypes =
        /^\s/.test(at.file.text.slice(at.file.text.lastIndexOf("\n", declarator.start) + 1)) &&
        at.file.text.includes("TYPE_CHECKING:");
      return (
        typeof text === "string" &&
        specifier.test(text) &&
        declarator.end < at.start &&
        !name.includes("#") &&
        !isForTypes
      );
    });
  return found?.[0];
}

/** Puts a name among those that a statement already takes from a module, in order where they are in order. */
function joining(at: Place, module: string, name: string): Edit | undefined {
  const start = new RegExp(String.raw`(?<=^\uFEFF?from +${module} +import +)(\([^)#]+\)|\w[\w ,]*(?=[#\r\n]))`, "gm");
  const list = at.file.text.matchAll(start).find(({ index }) => index < at.start && !isInText(at, index));
  if (!list) return undefined;
  const items = list[0].matchAll(/\w+( +as +\w+)?/g).toArray();
  const separator = `,${/^\((\r?\n[ \t]*)/.exec(list[0])?.[1] ?? " "}`;
  // Import sorters put constants first.
  const next = items.find(([item]) => item > name && !/^[A-Z_]{2,}\b/.test(item));
  const offset = list.index + (next?.index ?? items.at(-1)!.index + items.at(-1)![0].length);
  return splice(at, offset, offset, next ? name + separator : separator + name);
}

/** Imports a module, or a name from one, unless the file has something else of that name. */
export function importing(at: Place, name: string, module?: string): Usable | undefined {
  const { file } = at;
  const isTaken = occurrencesOf(name, wholeOf(file)).some((word) => nodesAround(word)[0]?.kind === "name");
  const first = file.text.matchAll(/^(?:import|from) +(?!__future__\b)/gm).find(({ index }) => !isInText(at, index));
  if (isTaken || !first || first.index > at.start) return undefined;
  const line = `${module ? `from ${module} ` : ""}import ${name}${lineEndIn(at)}`;
  const joined = module === undefined ? undefined : joining(at, module, name);
  return { name, edits: [joined ?? splice(at, first.index, first.index, line)] };
}

function isInText({ file }: Place, offset: number): boolean {
  return tokensOf(file.text).find(({ end }) => end > offset)!.start < offset;
}

/** `NotRequired` came to `typing` only in Python 3.11, and LangGraph installs `typing_extensions`. */
export function fromTyping(at: Place, name: "Annotated" | "Any" | "NotRequired"): Usable | undefined {
  const known = importedAs(at, new RegExp(`^typing(_extensions)?:${name}(\\||$)`));
  const module = name === "NotRequired" ? "typing_extensions" : "typing";
  return known ? { name: known, edits: [] } : importing(at, name, module);
}
