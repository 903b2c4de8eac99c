import type { Place, Source } from "./places.ts";

export type Primitive = string | number | boolean | null | undefined;

type Of<Kind extends string, Fields = unknown> = Place & { kind: Kind } & Fields;

/** A written type. Only the front end that made it can look inside. */
export type Type = Of<"type">;

/**
 * The evaluator itself knows `and`, `or` and `otherwise` (for a missing value), which may skip their right side, `then`
 * and `not`. Any other is spelt as its language likes, and is left to `Semantics`.
 */
export type Operator = "and" | "or" | "otherwise" | "then" | "not" | (string & {});

export type Name = Of<"name", { name: string }>;
export type Spread = Of<"spread", { value: Expression }>;
export type Entry = Of<"entry", { key: string | Expression; value: Expression }>;
export type RecordNode = Of<"record", { entries: (Entry | Spread)[] }>;

interface InChain {
  /** This link or an earlier one gives nothing for a missing value, as `?.` does. */
  isOptional?: boolean;
  /** It is the link that makes that test. */
  isGuard?: boolean;
}

/** A link's place runs from the start of its chain to its own end. */
export type MemberLink = Of<"member", InChain & { name: string; nameAt: Place }>;
export type ItemLink = Of<"item", InChain & { key: Expression }>;
export type CallLink = Of<
  "call",
  InChain & {
    args: (Expression | Spread)[];
    keywords?: RecordNode;
    isNew?: boolean;
    /** The last name of what is called, and where it starts if that is a method. */
    name?: string;
    nameStart?: number;
    isMethod?: boolean;
    /** `dropped`: the call is a statement. `implied`: it is the whole body of a short function, which often means the same. */
    result?: "dropped" | "implied";
    isAwaited?: boolean;
    typeArgument?: Type;
  }
>;
export type Link = MemberLink | ItemLink | CallLink;

/** Flat, since a builder chain can be thousands long. */
export type Chain = Of<"chain", { head: Expression; links: Link[] }>;
/** Its place runs from the start of its operation to its own end. */
export type Step = Of<"step", { operator: Operator; operand: Expression }>;
export type Assignment = Of<"assign", { target: Target; operator?: Operator; value: Expression; givesOld?: boolean }>;

export type Parameter = Of<
  "parameter",
  {
    target: Target;
    fallback?: Expression;
    type?: Type;
    /** The remaining positional arguments, `all` of them, or the remaining named ones. */
    collects?: "items" | "all" | "keywords";
    /** The name by which a call can pass it. */
    keyword?: string;
    isKeywordOnly?: boolean;
    /** A constructor stores it in the instance. */
    isField?: boolean;
  }
>;

export type FunctionNode = Of<
  "function",
  {
    /** `declared` by a statement, `anonymous` in an expression; an `inline` one also keeps the `self` around it. */
    role: "declared" | "anonymous" | "inline" | "method" | "getter" | "setter" | "constructor";
    /** Its own, or that of the variable or property that it is written in. */
    name?: string;
    /** Its own name, under which an anonymous function can call itself. */
    nameAt?: Place;
    parameters: Parameter[];
    returns?: Type;
    /** On a member of a class, outermost first. Elsewhere a decorator is lowered to an operation. */
    decorators?: Expression[];
    isGenerator?: boolean;
    /** Its first parameter is the instance or the class that it is called on. */
    takesSelf?: boolean;
    isStatic?: boolean;
    isPrivate?: boolean;
    /** It is called on the spot, or for each item of a list. */
    runsInPlace?: boolean;
    /** Lowered when first asked for. */
    body(): Block;
  }
>;

export type Field = Of<
  "field",
  {
    name?: string;
    nameAt: Place;
    value?: Expression;
    type?: Type;
    isStatic?: boolean;
    isPrivate?: boolean;
    /** Without a value, it is filled in from outside, as by dependency injection. */
    isInjected?: boolean;
  }
>;

export type ClassNode = Of<
  "class",
  {
    name?: string;
    bases: Expression[];
    members: (FunctionNode | Field)[];
    isAbstract?: boolean;
    /** Code in it that is searched but never run, such as the arguments of decorators. */
    extras: Node[];
  }
>;

export type Comprehension = Of<"comprehension", { clauses: Clause[]; item: Expression }>;
export type Clause = Of<"source", { target: Target; over: Expression }> | Of<"filter", { test: Expression }>;

export type Expression =
  | Of<"constant", { value: Primitive }>
  | Name
  | Of<"self">
  | Of<"super">
  | Of<"text", { parts: (string | Expression)[] }>
  | Of<"list", { items: (Expression | Spread)[] }>
  | RecordNode
  | Chain
  | Of<"operation", { first: Expression; steps: Step[] }>
  | Of<"unary", { operator: Operator; operand: Expression }>
  | Of<"choice", { test: Expression; yes: Expression; no: Expression }>
  | Comprehension
  | Of<"yield", { value: Expression | Spread }>
  | Assignment
  | Of<"delete", { target: Target }>
  | FunctionNode
  | ClassNode
  | Of<"namespace", { body: Block; exported: string[] }>
  | Of<"import", { specifier: Expression; isDeferred: boolean }>
  /** Brackets, casts and `await` leave a value as it is, but belong to its place. A promise stands for its result. */
  | Of<"group", { inner: Expression; typeArgument?: Type }>
  | Of<"unread", { parts: Expression[] }>;

/** One piece of a pattern. In a list it has no `key`, and for a position that is skipped no `target`. */
export type Piece = Of<"piece", { key?: Expression; target?: Target; fallback?: Expression; isRest?: boolean }>;
export type Pattern = Of<"pattern", { of: "list" | "record"; pieces: Piece[] }>;
/** A name, a chain that ends in a member or an item, or a pattern. Assigning to anything else does nothing. */
export type Target = Expression | Pattern;

export type Declarator = Of<"declarator", { target: Target; value?: Expression }>;
export type Declare = Of<
  "declare",
  {
    /** A `definition` runs no code, and a `hoisted` one can be used above its place. A `function-variable` outlives its block. */
    form: "constant" | "variable" | "function-variable" | "definition" | "hoisted";
    declarators: Declarator[];
  }
>;
export type Block = Of<"block", { statements: Statement[] }>;
export type Case = Of<"case", { test?: Expression; body: Block }>;
/** Without a `type` it takes every error. */
export type Handler = Of<"handler", { type?: Expression; target?: Target; body: Block }>;
export type Each = Of<"each", { target: Target; declares: boolean; over: Expression; body: Statement }>;
export type Repeat = Of<
  "repeat",
  { first?: Statement; test?: Expression; step?: Expression; body: Statement; testsLast?: boolean }
>;
export type Switch = Of<"switch", { subject: Expression; cases: Case[] }>;
export type Try = Of<"try", { body: Block; handlers: Handler[]; cleanup?: Block }>;
export type Return = Of<"return", { value?: Expression; endsBody?: boolean }>;
export type Jump = Of<"jump", { to: "break" | "continue"; label?: string }>;

export type Statement =
  | Of<"do", { value: Expression }>
  | Return
  | Of<"throw", { value: Expression }>
  | Declare
  | Block
  | Of<"if", { test: Expression; yes: Statement; no?: Statement }>
  | Switch
  | Each
  | Repeat
  | Try
  | Jump
  | Of<"labelled", { label: string; body: Statement }>;

export type Node =
  | Expression
  | Statement
  | Link
  | Step
  | Spread
  | Entry
  | Parameter
  | Field
  | Pattern
  | Piece
  | Declarator
  | Case
  | Clause
  | Handler;

/** A file that has been parsed. */
export interface Program extends Source {
  /** Lowered when first asked for. */
  body(): Block;
}

export function ofKind<Kind extends Node["kind"]>(
  place: Place | undefined,
  kind: Kind,
): Extract<Node, { kind: Kind }> | undefined {
  return place?.kind === kind ? (place as Extract<Node, { kind: Kind }>) : undefined;
}

export function ungrouped<Inner extends Place | undefined>(place: Inner): Inner | Expression {
  return ofKind(place, "group")?.inner ?? place;
}

/** A chain up to one of its links: the callee of a call, or the owner of a member. */
export function before(chain: Chain, index: number): Expression {
  const links = chain.links.slice(0, index);
  const last = links.at(-1);
  return last ? { ...chain, start: last.start, end: last.end, links } : chain.head;
}

/** A front end tells apart variables that are spelt alike by a suffix, as in `builder#1`. */
export function spelt(name: string): string {
  const suffix = name.indexOf("#", 1);
  return suffix < 0 ? name : name.slice(0, suffix);
}

/** The variable or member that an expression ends in. */
export function lastName(target: Target): string | undefined {
  const inner = ungrouped(target);
  if (inner.kind === "name") return spelt(inner.name);
  return ofKind(ofKind(inner, "chain")?.links.at(-1), "member")?.name;
}

/** What is assigned to, with patterns taken apart. */
export function leavesOf(target: Target | undefined): Expression[] {
  if (!target) return [];
  return target.kind === "pattern" ? target.pieces.flatMap((piece) => leavesOf(piece.target)) : [ungrouped(target)];
}

export function boundNames(target: Target): string[] {
  return leavesOf(target).flatMap((leaf) => ofKind(leaf, "name")?.name ?? []);
}
