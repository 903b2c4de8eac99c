import { type Location, type Remedy, remember } from "@contract-check/core";
import { variablesAssignedIn } from "../../../ir/assignments.ts";
import { declarationsOf } from "../../../ir/declarations.ts";
import {
  type Declarator,
  type FunctionNode,
  lastName,
  type Node,
  ofKind,
  type Program,
  ungrouped,
} from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { ancestorsOf, nodesAround, occurrencesOf } from "../../../ir/walk.ts";
import type { Edit } from "../../../remedies/edits.ts";
import { LINE_END, Lines } from "../../../remedies/lines.ts";
import { isNotebook } from "../search-words.ts";
import { tokensOf } from "../tokens.ts";
import type * as Remedies from "../../../remedies/suggestion.ts";

export type Codebase = Remedies.Codebase<Program>;
export type Suggest<Kind extends Remedy["kind"]> = Remedies.Suggest<Kind, Program>;

const linesOf = new WeakMap<Program, Lines>();

/** The nodes that hold a place, innermost first. A notebook has none, as its outputs would no longer match its code. */
export function nodesAt({ file: path, line, column, endLine, endColumn }: Location, codebase: Codebase): Node[] {
  const file = isNotebook(path) ? undefined : codebase.syntax(path);
  if (!file) return [];
  const lines = remember(linesOf, file, () => new Lines(file.text, LINE_END));
  return nodesAround({
    file,
    start: lines.startOf(line - 1) + column - 1,
    end: lines.startOf(endLine - 1) + endColumn - 1,
  });
}

export function functionAround(place: Place): FunctionNode | undefined {
  return ancestorsOf(place).find((node) => node.kind === "function");
}

/** Whether an expression is the parameter that a function gets the state in, and still holds it. */
export function isState(node: Place | undefined, owner: FunctionNode | undefined): boolean {
  const parameter = owner?.parameters[owner.takesSelf ? 1 : 0];
  const name = ofKind(ungrouped(node), "name")?.name;
  if (!parameter || parameter.collects || name === undefined) return false;
  return name === lastName(parameter.target) && !variablesAssignedIn(owner).has(name);
}

/** The declaration of a function's variable that is assigned only there. */
export function constantOf(node: Place, owner: FunctionNode): Declarator | undefined {
  const found = declarationsOf(owner.body()).values.get(ofKind(ungrouped(node), "name")?.name ?? "");
  const isPlain = found?.statement.form === "constant" && found.declarator.target.kind === "name";
  return isPlain && found.statement.end <= node.start ? found.declarator : undefined;
}

/** Where a variable is named, its declaration apart. */
export function usesOfConstant({ target }: Declarator, owner: FunctionNode): Node[] {
  return occurrencesOf(lastName(target)!, owner.body())
    .map((word) => nodesAround(word)[0]!)
    .filter((node) => node.kind === "name" && node !== target);
}

export function splice({ file }: Place, start: number, end: number, text = ""): Edit {
  return { file: file.path, start, end, text };
}

export function replace(place: Place, text: string): Edit {
  return splice(place, place.start, place.end, text);
}

export function lineStartOf({ file, start }: Place): number {
  return file.text.lastIndexOf("\n", start - 1) + 1;
}

export function lineEndIn({ file }: Place): string {
  return /\r?\n/.exec(file.text)?.[0] ?? "\n";
}

/** The whole lines of some code, if it has them to itself. `tail` matches what may follow it. */
export function ownLines(place: Place, tail: RegExp): Edit | undefined {
  const { text } = place.file;
  const [start, end] = [lineStartOf(place), text.indexOf("\n", place.end) + 1];
  const isAlone =
    end > 0 && text.slice(start, place.start).trim() === "" && tail.test(text.slice(place.end, end).trim());
  return isAlone ? splice(place, start, end) : undefined;
}

/** Removes an item of a list or a dict with its comma. */
export function removeItem(item: Place, all: Place[], holder: Place): Edit {
  const index = all.indexOf(item);
  const [previous, next] = [all[index - 1], all[index + 1]];
  if (!previous && !next) return splice(item, holder.start + 1, holder.end - 1);
  const own = ownLines(item, next ? /^,$/ : /^,?$/);
  return own ?? (next ? splice(item, item.start, next.start) : splice(item, previous!.end, item.end));
}

export function dropsComment({ file }: Place, edits: Edit[]): boolean {
  return edits.some(({ start, end }) => tokensOf(file.text.slice(start, end)).some(({ kind }) => kind === "comment"));
}
