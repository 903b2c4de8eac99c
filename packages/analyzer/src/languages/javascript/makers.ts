import { lastName } from "../../ir/nodes.ts";
import { anyWord } from "../../system/words.ts";
import type { KnownMakers, MakerNames, Makers } from "../language.ts";
import { Kind, type Syntax, ts } from "./compiler.ts";
import { GRAPH_MAKERS, MAKER_PACKAGE, passedOnBy, STATE_GRAPH } from "./search-words.ts";
import { hasModifier, isAssignment, isTransparent, plainName, unwrap, walk } from "./syntax.ts";

const IN_LIBRARY: MakerNames = new Map(GRAPH_MAKERS.map((name) => [name, true]));
const IN_ANY_PACKAGE: MakerNames = new Map([[STATE_GRAPH, true]]);
const CHOICES = new Set<string | undefined>(["??", "||"]);

/** The module that `import(…)` or `require(…)` names. */
function loadedBy(node: Syntax.Node): string | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const isLoad = node.expression.kind === Kind.ImportKeyword || plainName(node.expression) === "require";
  const [specifier] = node.arguments;
  return isLoad && specifier && ts.isStringLiteralLike(specifier) ? specifier.text : undefined;
}

function moduleNamedBy(node: Syntax.Node): string | undefined {
  const declaration = ts.findAncestor(node, (one) => ts.isImportDeclaration(one) || ts.isExportDeclaration(one));
  return plainName(declaration?.moduleSpecifier);
}

/** Whether a node's value may be that of one of its parts. */
function passesOn(node: Syntax.Node, part: Syntax.Node): boolean {
  if (ts.isConditionalExpression(node)) return node.condition !== part;
  return isTransparent(node) || (ts.isBinaryExpression(node) && CHOICES.has(ts.tokenToString(node.operatorToken.kind)));
}

function isExported(node: Syntax.Node): boolean {
  const statement = ts.findAncestor(node, (one) => ts.isSourceFile(one.parent))!;
  return hasModifier(statement, Kind.ExportKeyword) || /^(export|module\.exports|exports)\b/.test(statement.getText());
}

/** Follows makers from name to name. It goes by spelling and not by scope: the evaluator has the last word on a call. */
class Tracer {
  readonly variables: MakerNames = new Map();
  readonly members: MakerNames = new Map();
  readonly exported: MakerNames = new Map();
  /** A maker is passed to a function or returned, and may turn up under any name. */
  escapes = false;
  private hasGrown = true;

  constructor(
    private readonly file: Syntax.SourceFile,
    private readonly known: KnownMakers,
  ) {
    if (passedOnBy(file.text).some((specifier) => MAKER_PACKAGE.test(specifier)))
      for (const name of GRAPH_MAKERS) this.exported.set(name, true);
    if (known.names.has("default")) walk(file, (node) => this.visitDefault(node));
    while (this.hasGrown) this.visitNames();
  }

  private offeredBy(specifier: string): MakerNames {
    return MAKER_PACKAGE.test(specifier) ? IN_LIBRARY : (this.known.exportedBy(specifier) ?? IN_ANY_PACKAGE);
  }

  private add(names: MakerNames, name: string | undefined, isCertain: boolean | undefined): void {
    if (name === undefined || isCertain === undefined || (names.has(name) && (names.get(name)! || !isCertain))) return;
    names.set(name, isCertain);
    this.hasGrown ||= names !== this.exported;
  }

  private visitDefault(node: Syntax.Node): void {
    const specifier = ts.isImportClause(node) ? moduleNamedBy(node) : loadedBy(node);
    const isCertain = specifier === undefined ? undefined : this.offeredBy(specifier).get("default");
    if (ts.isImportClause(node)) this.add(this.variables, node.name?.text, isCertain);
    else if (isCertain !== undefined) this.follow(node, isCertain);
  }

  /** Enters only the nodes whose text holds one of the names. */
  private visitNames(): void {
    this.hasGrown = false;
    const words = new Set([...GRAPH_MAKERS, ...this.known.names, ...this.variables.keys(), ...this.members.keys()]);
    const places = [...this.file.text.matchAll(anyWord(words, "g"))].map(({ index }) => index);
    let next = 0;
    walk(this.file, (node) => {
      while (places[next]! < node.pos) next++;
      if (!(places[next]! < node.end)) return false;
      if ((ts.isIdentifier(node) || ts.isStringLiteralLike(node)) && words.has(node.text)) this.visit(node, node.text);
      return true;
    });
  }

  private visit(node: Syntax.Node, name: string): void {
    const { parent } = node;
    if (ts.isImportOrExportSpecifier(parent)) {
      if ((parent.propertyName ?? parent.name) !== node) return;
      const from = moduleNamedBy(parent);
      const isCertain = (from === undefined ? this.variables : this.offeredBy(from)).get(name);
      this.add(ts.isImportSpecifier(parent) ? this.variables : this.exported, parent.name.text, isCertain);
    } else if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
      const isCertain = this.member((parent.parent.parent as Syntax.VariableDeclaration).initializer, name);
      this.declare(parent, isCertain);
    } else if (
      (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) &&
      parent.expression !== node
    ) {
      const isCertain = this.member(parent.expression, name);
      if (!GRAPH_MAKERS.includes(name)) this.add(this.members, name, isCertain);
      this.follow(parent, isCertain);
    } else if (ts.isPropertyAssignment(parent) && parent.name === node) {
      // A pattern that is assigned to, as in `({ StateGraph: Graph } = await import(…))`.
      const assignment = parent.parent.parent;
      if (isAssignment(assignment) && assignment.left === parent.parent)
        this.add(this.variables, plainName(parent.initializer), this.member(assignment.right, name));
    } else if (ts.isShorthandPropertyAssignment(parent)) {
      const assignment = parent.parent.parent;
      if (isAssignment(assignment) && assignment.left === parent.parent)
        this.add(this.variables, name, this.member(assignment.right, name));
      else this.store(parent, name, this.variables.get(name));
    } else if (ts.isIdentifier(node)) this.follow(node, this.variables.get(name));
  }

  /** Whether a member of something is a maker. */
  private member(holder: Syntax.Expression | undefined, name: string): boolean | undefined {
    const specifier = holder && this.moduleIn(unwrap(holder));
    if (specifier !== undefined) return this.offeredBy(specifier).get(name);
    if (name === "default") return undefined;
    if (this.members.has(name)) return this.members.get(name);
    // Classes of a project often have a `createAgent` of their own.
    if (GRAPH_MAKERS.includes(name)) return IN_ANY_PACKAGE.get(name);
    return this.known.names.has(name) ? false : undefined;
  }

  /** The module that an expression loads, or that a variable is given anywhere in the file. */
  private moduleIn(holder: Syntax.Expression): string | undefined {
    if (!ts.isIdentifier(holder)) return loadedBy(holder);
    const given = String.raw`${anyWord([holder.text]).source}\s*(?:from|(?:\?\?|\|\|)?=\s*(?:await\s+)?(?:import|require)\()\s*["']([^"']+)`;
    return new RegExp(given).exec(this.file.text)?.[1];
  }

  private declare(declaration: Syntax.NamedDeclaration, isCertain: boolean | undefined): void {
    const name = plainName(declaration.name);
    this.add(this.variables, name, isCertain);
    if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export)
      this.add(this.exported, hasModifier(declaration, Kind.DefaultKeyword) ? "default" : name, isCertain);
  }

  private store(place: Syntax.Node, name: string | undefined, isCertain: boolean | undefined): void {
    this.add(this.members, name, isCertain);
    if (isCertain !== undefined && isExported(place)) this.add(this.exported, name, isCertain);
  }

  /** Notes where the value of an expression goes, if that is a maker. */
  private follow(value: Syntax.Node, isCertain: boolean | undefined): void {
    if (isCertain === undefined) return;
    while (passesOn(value.parent, value)) value = value.parent;
    const { parent } = value;
    if (ts.isHeritageClause(parent)) {
      const heir = parent.parent;
      if (parent.token !== Kind.ExtendsKeyword || !ts.isClassLike(heir)) return;
      const makesItself = isCertain && !heir.members.some((member) => ts.isConstructorDeclaration(member));
      this.declare(heir, makesItself);
      if (ts.isClassExpression(heir)) this.follow(heir, makesItself);
    } else if (ts.isExportAssignment(parent)) this.add(this.exported, "default", isCertain);
    else if (isAssignment(parent) && parent.right === value) {
      const { left } = parent;
      if (left.getText() === "module.exports") this.add(this.exported, "default", isCertain);
      else if (ts.isPropertyAccessExpression(left)) this.store(parent, left.name.text, isCertain);
      else this.add(this.variables, plainName(left), isCertain);
      this.follow(parent, isCertain);
    } else if ((parent as Syntax.VariableDeclaration).initializer === value) {
      const holder = parent as Syntax.NamedDeclaration;
      if (ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent))
        this.store(parent, plainName(holder.name), isCertain);
      else this.declare(holder, isCertain);
    } else if (ts.isVariableDeclaration(parent)) this.declare(parent, isCertain);
    else if (ts.isCallOrNewExpression(parent) && parent.expression !== value) {
      this.escapes = true;
      // A mixin, as in `class Flow extends traced(StateGraph)`.
      if (ts.isHeritageClause(parent.parent.parent)) this.follow(parent, isCertain);
    } else this.escapes ||= ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
  }
}

/** The variables that are given the result of a call and then constructed, in a text that wires a graph. */
function constructedResults(text: string): string[] {
  const results = text.includes(".addNode") ? text.matchAll(/(?<![\w$])([\w$]+)\s*=\s*(?:await\s+)?[\w$.]+\(/g) : [];
  const constructed = new Set(text.match(/(?<=\bnew )[\w$]+/g));
  return [...results].map(([, name]) => name!).filter((name) => constructed.has(name));
}

/** Under which names a file knows the classes and functions that start a graph, and under which it hands them on. */
export function makersIn(file: Syntax.SourceFile, known: KnownMakers): Makers {
  const { variables, members, exported, escapes } = new Tracer(file, known);
  const returned = escapes ? constructedResults(file.text) : [];
  const certain = (names: MakerNames): string[] => [...names.keys()].filter((name) => names.get(name));
  const renamed = certain(members).filter((name) => !GRAPH_MAKERS.includes(name));
  const callees = new Set([...certain(variables), ...renamed.map((name) => `.${name}`)]);
  return {
    names: new Set([...GRAPH_MAKERS, ...variables.keys(), ...members.keys(), ...returned]),
    certain: callees,
    exported,
    isCertain: (callee) => callees.has(`${callee.kind === "chain" ? "." : ""}${lastName(callee)}`),
    isDistinctive: (name) => name === STATE_GRAPH,
    isFromLibrary: ({ path }) => GRAPH_MAKERS.some((name) => path === `lang.${name}`),
  };
}
