import { remember } from "@contract-check/core";
import { LIMITS } from "../../../values/limits.ts";
import type { Syntax } from "../syntax.ts";
import { isFlattened, isMainBlock } from "./outline.ts";

const PATTERNS = new Set([
  ...["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"],
  ...["expression_list", "tuple", "list", "list_splat", "parenthesized_expression", "as_pattern_target"],
]);

export function isPattern({ type }: Syntax): boolean {
  return PATTERNS.has(type);
}

/** The variables of a target. */
export function namesIn(target: Syntax): Syntax[] {
  return target.type === "identifier" ? [target] : isPattern(target) ? target.children.flatMap(namesIn) : [];
}

/** What an import statement imports, each a dotted name or an alias. */
export function importedBy({ type, children }: Syntax): Syntax[] {
  return children.slice(type === "import_from_statement" ? 1 : 0).filter((one) => one.type !== "wildcard_import");
}

export function variableOfImport({ type, children }: Syntax): Syntax {
  return children[type === "aliased_import" ? 1 : 0]!;
}

function capturesIn(node: Syntax): Syntax[] {
  const { type, children } = node;
  if (type === "dotted_name") return children.length === 1 ? children : [];
  if (type === "identifier") return [node];
  return children.slice(type === "class_pattern" || type === "keyword_pattern" ? 1 : 0).flatMap(capturesIn);
}

interface Variable {
  name: string;
  /** Its name in the IR. */
  key: string;
  /** The name in the statement that begins it, if one does. */
  first?: Syntax;
  /** Where that statement gives it a value. */
  since: number;
  isInMain: boolean;
  isChanged: boolean;
  isDeclared: boolean;
}

/** Where a statement stands. */
interface Setting {
  isDirect: boolean;
  isInMain: boolean;
}

/**
 * The variables of a function or a module. A module's declarations are evaluated in any order, so there each statement
 * that surely binds a name begins a new variable.
 */
export class Variables {
  readonly names = new Map<string, Variable[]>();
  readonly isModule: boolean;
  yields = false;
  private readonly byPlace = new Map<number, Variable>();
  private readonly foreign = new Set<string>();
  private readonly settled: Syntax[] = [];
  private readonly moments = new Map<number, number>();

  constructor(
    private readonly text: string,
    statements: Syntax[],
    /** Absent for a module. */
    private readonly owner?: { parameters: string[]; keyOutside(name: string): string },
  ) {
    this.isModule = !owner;
    for (const name of owner?.parameters ?? []) this.add(name, 0, undefined).isDeclared = true;
    for (const statement of statements) this.visit(statement, { isDirect: true, isInMain: false });
    const code = text.slice(statements[0]?.start, statements.at(-1)?.end);
    const sharing = owner ? /\bnonlocal +([^\n#;]+)/g : /^\s*global +([^\n#;]+)/gm;
    for (const [, list] of code.matchAll(sharing))
      for (const name of list!.match(/\p{XID_Continue}+/gu) ?? []) this.share(name);
    for (const [name, all] of this.names) {
      // The one that an import gets keeps the plain name.
      const plain = all.findLast(({ isInMain }) => !isInMain) ?? all.at(-1);
      all.forEach((one, index) => (one.key = one === plain ? name : `${name}#${index + 1}`));
    }
  }

  /** The variable that a name means at an offset: the last to begin before it, or else the first. */
  keyAt(name: string, offset: number): string | undefined {
    const all = this.names.get(name);
    return all && (all.length === 1 ? name : (all.findLast(({ since }) => since <= offset) ?? all[0]!).key);
  }

  boundAt(name: Syntax): string {
    const text = this.textOf(name);
    return this.byPlace.get(name.start)?.key ?? this.owner?.keyOutside(text) ?? text;
  }

  /** How to declare some names, if all their variables begin at them. */
  declare(names: Syntax[]): "constant" | "variable" | undefined {
    const variables = names.flatMap((name) => this.byPlace.get(name.start) ?? []);
    if (!names.every((name, index) => variables[index]?.first?.start === name.start)) return undefined;
    for (const variable of variables) variable.isDeclared = true;
    return variables.some(({ isChanged }) => isChanged) ? "variable" : "constant";
  }

  get undeclared(): string[] {
    return [...this.names.values()].flat().flatMap(({ key, isDeclared }) => (isDeclared ? [] : [key]));
  }

  isChanged(name: string): boolean {
    return this.names.get(name)?.some(({ isChanged, first }) => isChanged || !first) ?? false;
  }

  /**
   * When the function at an offset of a module is taken to run: at the first later statement that names it, or when
   * the function that names it runs. A notebook's functions see the names of their own part of it.
   */
  momentOf(offset: number, depth = 0): number {
    const index = this.settled.findLastIndex(({ start }) => start <= offset);
    return remember(this.moments, index, () => {
      const name = definedBy(this.settled[index]);
      if (!name) return this.settled[index]?.end ?? offset;
      const word = new RegExp(String.raw`(?<![\w."'])${RegExp.escape(this.textOf(name))}\b`);
      const until = this.names.get(this.textOf(name))?.find(({ first }) => first && first.start > name.start)?.since;
      const user = this.settled.find(
        (one, at) => at > index && one.end < (until ?? Infinity) && word.test(this.textOf(one)),
      );
      if (user) return definedBy(user) && depth < LIMITS.firstUse ? this.momentOf(user.start, depth + 1) : user.start;
      return until ?? this.settled.find((one) => isMainBlock(this.text, one))?.start ?? Infinity;
    });
  }

  private textOf({ start, end }: Syntax): string {
    return this.text.slice(start, end);
  }

  private add(name: string, since: number, first: Syntax | undefined, isInMain = false): Variable {
    const variable = { name, key: name, first, since, isInMain, isChanged: false, isDeclared: false };
    remember(this.names, name, () => []).push(variable);
    return variable;
  }

  /** A function inside may assign it. */
  private share(name: string): void {
    const all = this.names.get(name) ?? (this.isModule ? [this.add(name, 0, undefined)] : []);
    for (const variable of all) variable.isChanged = true;
  }

  private bind(names: Syntax[], since: number, setting?: Setting): void {
    for (const node of names) {
      const name = this.textOf(node);
      if (this.foreign.has(name)) continue;
      const earlier = this.names.get(name)?.at(-1);
      const isDirect = setting?.isDirect ?? false;
      const kept = this.isModule && isDirect ? undefined : earlier;
      if (kept) kept.isChanged = true;
      this.byPlace.set(node.start, kept ?? this.add(name, since, isDirect ? node : undefined, setting?.isInMain));
    }
  }

  private visit(node: Syntax, setting: Setting): void {
    const { type, children, end } = node;
    const first = children[0]!;
    const within = (some: Syntax[], inner: Setting): void => some.forEach((child) => this.visit(child, inner));
    const maybe = { ...setting, isDirect: false };
    if (this.isModule && setting.isDirect && /_(statement|definition)$/.test(type) && this.settled.at(-1)?.end !== end)
      this.settled.push(node);
    switch (type) {
      case "function_definition":
      case "class_definition":
        return this.bind([first], end, setting);
      case "type_alias_statement":
        return this.bind([nameOfAlias(node) ?? []].flat(), node.start, setting);
      case "import_statement":
      case "import_from_statement":
        return this.bind(importedBy(node).map(variableOfImport), end, setting);
      case "global_statement":
      case "nonlocal_statement":
        if (!this.isModule) for (const name of children) this.foreign.add(this.textOf(name));
        return;
      case "assignment":
        if (children.at(-1)!.type === "type") return;
        this.visit(children.at(-1)!, setting);
        return this.bind(namesIn(first), end, setting);
      case "augmented_assignment":
        this.bind(namesIn(first), end);
        return this.visitExpression(node);
      case "for_statement":
        this.bind(namesIn(first), children[1]!.end, this.isModule ? setting : maybe);
        return within(children.slice(1), maybe);
      case "with_item": {
        const target = aliasIn(first);
        if (target) this.bind(namesIn(target), end, setting);
        return this.visitExpression(node);
      }
      case "case_pattern":
        return this.bind(capturesIn(node), end);
      case "with_statement":
      case "try_statement":
      case "if_statement": {
        const isFlat = setting.isDirect && isFlattened(this.text, node, this.isModule);
        const flat = { isDirect: true, isInMain: setting.isInMain || isMainBlock(this.text, node) };
        const isSkipped = (child: Syntax): boolean =>
          child.type === "except_clause" || (type === "if_statement" && child.type !== "block");
        return children.forEach((child) => this.visit(child, isFlat && !isSkipped(child) ? flat : maybe));
      }
      case "while_statement":
      case "match_statement":
        return within(children, maybe);
      default:
        return /^block$|_clause$|^(expression_statement|decorated_definition)$/.test(type)
          ? within(children, setting)
          : this.visitExpression(node);
    }
  }

  private visitExpression(root: Syntax): void {
    if (!/:=|yield/.test(this.textOf(root))) return;
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.type === "named_expression") this.bind([node.children[0]!], node.end);
      this.yields ||= node.type === "yield";
      if (node.type !== "lambda") for (const child of node.children) pending.push(child);
    }
  }
}

function definedBy(statement: Syntax | undefined): Syntax | undefined {
  if (statement?.type === "decorated_definition") return definedBy(statement.children.at(-1));
  return statement?.type.endsWith("_definition") ? statement.children[0] : undefined;
}

/** The grammar also takes `type(x).y = 1` for an alias. */
export function nameOfAlias({ children }: Syntax): Syntax | undefined {
  const left = children[0]!.children[0]!;
  const name = left.type === "generic_type" ? left.children[0]! : left;
  return name.type === "identifier" ? name : undefined;
}

/** The target after `as`, which the grammar may bind to the last part of an expression alone. */
export function aliasIn(node: Syntax): Syntax | undefined {
  if (node.type === "as_pattern") return node.children[1];
  const isOpenEnded = /^(conditional_expression|boolean_operator|not_operator|lambda|parenthesized_expression)$/;
  return isOpenEnded.test(node.type) ? aliasIn(node.children.at(-1)!) : undefined;
}

export function withoutAlias(node: Syntax): Syntax {
  if (node.type === "as_pattern") return node.children[0]!;
  if (!aliasIn(node)) return node;
  const last = withoutAlias(node.children.at(-1)!);
  return { ...node, end: last.end, children: node.children.with(-1, last) };
}
