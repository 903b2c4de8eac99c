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

/** Adds a line before the first import, unless the file has something else of that name. */
export function importing(at: Place, name: string, line: string): Usable | undefined {
  const { file } = at;
  const isTaken = occurrencesOf(name, wholeOf(file)).some((word) => nodesAround(word)[0]?.kind === "name");
  const first = file.text.matchAll(/^(?:import|from) +(?!__future__\b)/gm).find(({ index }) => !isInText(at, index));
  if (isTaken || !first || first.index > at.start) return undefined;
  return { name, edits: [splice(at, first.index, first.index, line + lineEndIn(at))] };
}

function isInText({ file }: Place, offset: number): boolean {
  return tokensOf(file.text).find(({ end }) => end > offset)!.start < offset;
}

/** `NotRequired` came to `typing` only in Python 3.11, and LangGraph installs `typing_extensions`. */
export function fromTyping(at: Place, name: "Annotated" | "Any" | "NotRequired"): Usable | undefined {
  const known = importedAs(at, new RegExp(`^typing(_extensions)?:${name}(\\||$)`));
  const module = name === "NotRequired" ? "typing_extensions" : "typing";
  return known ? { name: known, edits: [] } : importing(at, name, `from ${module} import ${name}`);
}
