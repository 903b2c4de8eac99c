import type { Expression, Name, Primitive, Statement } from "../../../ir/nodes.ts";
import type { Place, Source } from "../../../ir/places.ts";
import type { ParsedText, Syntax } from "../syntax.ts";
import type { Variables } from "./variables.ts";

export type Span = Pick<Syntax, "start" | "end">;

/** What lowering has to know of the code around a node. */
export interface Context {
  file: Source;
  parsed: ParsedText;
  variables: Variables;
  /** What a name stands for where it is read. */
  read(name: Name): Expression;
  /** A text here is the quotation of a type. */
  isType?: boolean;
  /** The statements here run once and in order, whenever their function or module does. */
  isDirect?: boolean;
  isInLoop?: boolean;
  /** What `break` leaves, in a loop that has an `else`. */
  loopLabel?: string;
  /** The variable that holds the error which is being handled. */
  error?: string;
  /** Where a name is imported from if the import here fails. */
  fallbacks?: ReadonlyMap<string, string>;
}

type Unplaced<Made> = Made extends unknown ? Omit<Made, "file" | "start" | "end"> : never;

/** Gives a node of the IR the place of the syntax that it is made from. */
export function at<Made extends Place = Expression>(c: Context, span: Span, fields: NoInfer<Unplaced<Made>>): Made {
  const made = fields as unknown as Made;
  made.file = c.file;
  made.start = span.start;
  made.end = span.end;
  return made;
}

export function from({ start }: Span, { end }: Span): Span {
  return { start, end: Math.max(start, end) };
}

/** The place of what the lowering adds, where no search of the text finds it. */
export function startOf({ start }: Span): Span {
  return { start, end: start };
}

export function endOf({ end }: Span): Span {
  return { start: end, end };
}

export function placeOf(c: Context, span: Span): Place {
  return at<Place>(c, span, { kind: "syntax" });
}

export function textAt(c: Context, { start, end }: Span): string {
  return c.parsed.text.slice(start, end);
}

/** The keywords and marks between two offsets, which the tree leaves out. */
export function marksBetween(c: Context, start: number, end: number): string {
  return c.parsed.text
    .slice(start, end)
    .replace(/(?:#.*|[\s\\])+/g, " ")
    .trim();
}

export function childOf(node: Syntax, type: string): Syntax | undefined {
  return node.children.find((child) => child.type === type);
}

export function constantAt(c: Context, span: Span, value: Primitive): Expression {
  return at(c, span, { kind: "constant", value });
}

export function nameAt(c: Context, span: Span, name: string): Name {
  return at<Name>(c, span, { kind: "name", name });
}

export function unary(c: Context, span: Span, operator: string, operand: Expression): Expression {
  return at(c, span, { kind: "unary", operator, operand });
}

export function doing(c: Context, span: Span, value: Expression): Statement {
  return at<Statement>(c, span, { kind: "do", value });
}

/** A context in which some names are variables of their own. */
export function shadowing(c: Context, names: Iterable<string>): Context {
  const own = new Set(names);
  return { ...c, read: (name) => (own.has(name.name) ? name : c.read(name)) };
}
