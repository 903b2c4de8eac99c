import { type Graph, type GraphNode, remember } from "@contract-check/core";
import { locateCall } from "../../../ir/places.ts";
import type { Trace as Untyped } from "../../../remedies/trace.ts";
import { nodesAddedAt } from "../../../remedies/uses.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { lowerExpression } from "../lowering/expressions.ts";
import { programOf } from "../lowering/program.ts";
import {
  fileOf,
  type FunctionNode,
  hasModifier,
  isAssignment,
  isFunctionNode,
  isTransparent,
  plainName,
} from "../syntax.ts";
import { bindingOf, constantOf } from "./bindings.ts";
import { type Codebase, functionAround, methodCall, namesIn, propertyNamed } from "./code.ts";
import { commonJsName, usesOfExport } from "./exports.ts";
import { dependentsOf, isPublished } from "./importers.ts";
import { libraryName } from "./imports.ts";

export interface Trace extends Untyped {
  /** The types that are declared for it on the way, and for the functions that return it. */
  types: Syntax.TypeNode[];
}

const BUILDER_METHODS = /^(add(Node|Edge|ConditionalEdges|Sequence)|set[A-Z]\w+|compile|withConfig)$/;
/** A node function or a compiled graph. Each function that returns a value lies one level above it. */
const ACTION = 1;
const DEEPEST = 4;

export function isFirstParameter(node: Syntax.Node | undefined, owner: FunctionNode | undefined): boolean {
  const first = owner?.parameters[0];
  return !!node && !!first && !first.dotDotDotToken && (node === first || constantOf(node) === first);
}

/** The function that a node is the result of. */
function returnerOf(node: Syntax.Node): FunctionNode | undefined {
  const { parent } = node;
  const owner = ts.isArrowFunction(parent) ? parent : ts.isReturnStatement(parent) ? functionAround(parent) : undefined;
  return owner?.asteriskToken || (owner && ts.isAccessor(owner)) ? undefined : owner;
}

/** The `new Command({ update })` that holds an update. */
function commandAround({ parent }: Syntax.Node): Syntax.NewExpression | undefined {
  if (!ts.isPropertyAssignment(parent) || plainName(parent.name) !== "update") return undefined;
  const made = parent.parent.parent;
  const isCommand = ts.isNewExpression(made) && libraryName(made.expression) === "Command";
  return isCommand && !propertyNamed(parent.parent, "graph") ? made : undefined;
}

/** The builder's call that takes a node as an action: alone, in a record, or in a list of pairs. */
function addingCall(node: Syntax.Node): Syntax.Node | undefined {
  const { parent } = node;
  let argument = node;
  if (ts.isObjectLiteralExpression(parent)) argument = parent;
  else if (ts.isPropertyAssignment(parent) || ts.isShorthandPropertyAssignment(parent)) argument = parent.parent;
  else if (ts.isArrayLiteralExpression(parent) && ts.isArrayLiteralExpression(parent.parent)) argument = parent.parent;
  const call = methodCall(argument.parent);
  const isAction = call?.args[argument === node ? 1 : 0] === argument;
  return isAction && /^add(Node|Sequence)$/.test(call.name) ? argument.parent : undefined;
}

/** Tests can run one node of a compiled graph, as `graph.nodes.name.invoke(state)`. */
function isPickedOut({ name }: GraphNode, graph: Graph, codebase: Codebase): boolean {
  const dependents = (): string[] => dependentsOf(graph.location.file, codebase);
  return codebase.mentioning(".nodes").some((file) => {
    const text = codebase.text(file)!;
    const spellings = [`.${name}.`, `.${name}!`, `.${name}?`, `["${name}"]`, `['${name}']`];
    return spellings.some((spelling) => text.includes(`.nodes${spelling}`)) && dependents().includes(file);
  });
}

class Tracer {
  readonly trace: Trace = { reach: "langgraph", nodes: new Set(), types: [], isStateSwapped: false };
  /** It grows while it is walked: a builder's chain is too long for recursion. */
  private readonly levels = new Map<Syntax.Node, number>();

  constructor(
    private readonly codebase: Codebase,
    private readonly isGraph: boolean,
  ) {}

  from(start: Syntax.Node, level: number): Trace {
    this.levels.set(start, level);
    for (const [node, at] of this.levels)
      if (at > DEEPEST || !this.step(node, at)) return { ...this.trace, reach: "elsewhere" };
    return this.trace;
  }

  private follow(nodes: Syntax.Node[], level: number): boolean {
    return nodes.every((node) => remember(this.levels, node, () => level) === level);
  }

  private declare(holder: Syntax.Node): void {
    const { type } = holder as { type?: Syntax.TypeNode };
    if (type) this.trace.types.push(type);
  }

  /** Follows a value one step outward. False where it goes elsewhere. */
  private step(node: Syntax.Node, level: number): boolean {
    const { parent } = node;
    if (isFunctionNode(node)) {
      this.declare(node);
      if (ts.isFunctionDeclaration(node)) return this.named(node, node, level);
      if (ts.isFunctionExpression(node) && node.name && !this.named(node, node, level)) return false;
      if (ts.isClassLike(parent)) return this.member(node, level);
    }
    if (isTransparent(parent) || (ts.isConditionalExpression(parent) && parent.condition !== node)) {
      this.declare(parent);
      return this.follow([parent], level);
    }
    const returner = returnerOf(node);
    if (returner) return this.follow([returner], level + 1);
    if (level < ACTION) return false;

    const adding = level === ACTION ? addingCall(node) : undefined;
    if (adding) return this.added(adding);
    if (ts.isCallExpression(parent) && parent.expression === node) {
      if (level === ACTION)
        this.trace.isStateSwapped ||= !isFirstParameter(parent.arguments[0], functionAround(parent));
      return this.follow([parent], level - 1);
    }
    if (ts.isPropertyAccessExpression(parent)) {
      const call = methodCall(parent.parent);
      const isBound = call?.name === "bind" && call.args.length <= 1;
      if (call?.receiver === node && (isBound || (this.isGraph && BUILDER_METHODS.test(call.name))))
        return this.follow([parent.parent], level);
      return parent.name.text === "name";
    }
    if (ts.isVariableDeclaration(parent)) {
      this.declare(parent);
      return ts.isIdentifier(parent.name) && this.named(parent, parent.parent.parent, level);
    }
    if (ts.isPropertyDeclaration(parent)) {
      this.declare(parent);
      return this.member(parent, level);
    }
    return ts.isExpressionStatement(parent) || this.exportedBy(node, level);
  }

  private added(call: Syntax.Node): boolean {
    const added = nodesAddedAt(
      locateCall(lowerExpression(programOf(fileOf(call)), call as Syntax.CallExpression)),
      this.codebase,
    );
    if (added.length === 0) this.trace.reach = "unseen";
    for (const { node } of added) this.trace.nodes.add(node);
    return !added.some(({ graph, node }) => isPickedOut(node, graph, this.codebase));
  }

  private named({ name }: Syntax.NamedDeclaration, statement: Syntax.Node, level: number): boolean {
    const binding = name && bindingOf(name);
    if (binding && (binding.declarations.length > 1 || !this.follow(binding.references, level))) return false;
    if (!hasModifier(statement, Kind.ExportKeyword)) return true;
    const exported = hasModifier(statement, Kind.DefaultKeyword) ? "default" : plainName(name)!;
    return this.exported(statement, exported, level);
  }

  private exportedBy(node: Syntax.Node, level: number): boolean {
    const { parent } = node;
    if (ts.isExportSpecifier(parent)) return this.exported(node, parent.name.text, level);
    if (ts.isExportAssignment(parent)) return !parent.isExportEquals && this.exported(node, "default", level);
    const isEntry = ts.isPropertyAssignment(parent) || ts.isShorthandPropertyAssignment(parent);
    const assignment = isEntry ? parent.parent.parent : parent;
    if (!isAssignment(assignment) || !ts.isExpressionStatement(assignment.parent)) return false;
    const target = commonJsName(assignment.left);
    const name = isEntry ? plainName(parent.name) : target;
    if (!target || !name || isEntry !== (target === "*")) return false;
    const ownUses = namesIn(fileOf(node), name)
      .map((one) => one.parent)
      .filter((one) => ts.isPropertyAccessExpression(one) && one !== assignment.left && commonJsName(one) === name);
    return this.follow(ownUses, level) && this.exported(node, name, level, true);
  }

  private exported(within: Syntax.Node, name: string, level: number, isCommonJs = false): boolean {
    const { expressions, isOpen } = usesOfExport(fileOf(within).fileName, name, isCommonJs, this.codebase);
    if (isOpen) this.trace.reach = "unseen";
    return this.follow(expressions, level);
  }

  /** Without types, any `.name` in the files that can know the class may be this member. */
  private member(member: Syntax.NamedDeclaration, level: number): boolean {
    const name = plainName(member.name);
    const isPrivate = name?.startsWith("#") || hasModifier(member, Kind.PrivateKeyword);
    // A base class or an interface has callers and types of its own.
    if (!name || (!isPrivate && (member.parent as Syntax.ClassLikeDeclaration).heritageClauses)) return false;
    if (hasModifier(member, Kind.Decorator)) return false;
    const home = fileOf(member).fileName;
    // Tests reach private members through a cast. Where none does, the project's imports need not be resolved.
    const fromOutside = new RegExp(String.raw`(?<!\bthis)(\.|\[["'])${RegExp.escape(name)}\b`);
    const isReached = (file: string): boolean => file !== home && fromOutside.test(this.codebase.text(file)!);
    const isConfined = isPrivate && !this.codebase.mentioning(name).some(isReached);
    return (isConfined ? [home] : dependentsOf(home, this.codebase)).every((file) => {
      const text = this.codebase.text(file) ?? "";
      const syntax = text.includes(name) ? this.codebase.syntax(file) : undefined;
      if ((text.includes(name) && !syntax) || (!isPrivate && isPublished(file, this.codebase)))
        this.trace.reach = "unseen";
      if (["'", '"'].some((quote) => text.includes(`[${quote}${name}${quote}](`))) return false;
      const holders = syntax ? namesIn(syntax, name).map(({ parent }) => parent) : [];
      const accesses = holders.filter((holder) => ts.isPropertyAccessExpression(holder) && holder.name.text === name);
      return !holders.some(ts.isBindingElement) && this.follow(accesses, level);
    });
  }
}

const traces = new WeakMap<Codebase, Map<FunctionNode, Trace>>();

/** Where an update goes, if its function returns it as it stands: alone, or in a `Command`. */
export function traceUpdate(update: Syntax.Node, codebase: Codebase): Trace | undefined {
  const types: Syntax.TypeNode[] = [];
  let node = update;
  for (;;) {
    const { parent } = node;
    const command = commandAround(node);
    if (command) types.push(...(command.typeArguments ?? []));
    else if (isTransparent(parent)) types.push(...[(parent as { type?: Syntax.TypeNode }).type ?? []].flat());
    else if (!ts.isConditionalExpression(parent) || parent.condition === node) break;
    node = command ?? parent;
  }
  const owner = returnerOf(node);
  if (!owner) return undefined;
  const known = remember(traces, codebase, () => new Map());
  const trace = remember(known, owner, () => new Tracer(codebase, false).from(owner, ACTION));
  return { ...trace, types: [...types, ...trace.types] };
}

/** Where a graph goes, from the `new StateGraph(…)` that starts it. */
export function traceGraph(made: Syntax.Node, codebase: Codebase): Trace {
  return new Tracer(codebase, true).from(made, ACTION);
}
