import { type Gap, reachable, remember } from "@contract-check/core";
import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { assignedIn } from "./assignments.ts";
import { cellOf, contents, lazyCell, placed, valueIn } from "./cells.ts";
import { type Container, type Declaration, type Declarations, declarationsOf, mentionsOf } from "./declarations.ts";
import { evaluate } from "./expressions.ts";
import { DEEPEST, type Machine } from "./machine.ts";
import { destructure } from "./patterns.ts";
import type { Binding, Scope } from "./scope.ts";
import { declaredValue, execute, isConstant, newFrame } from "./statements.ts";
import { boundNames, isFunctionNode, locateHead, unwrap, WIRES } from "../languages/javascript/syntax.ts";
import { type Cell, OUTSIDE_ANY_RUN, UNDEFINED, type Value } from "./values.ts";

/** Why a name has no value while that is being worked out, or if it goes too deep. Made for every name, and seldom read. */
export class Circularity implements Gap {
  constructor(
    private readonly name: string,
    private readonly at: Syntax.Node,
  ) {}

  get reason(): string {
    return `\`${this.name}\` depends on itself, or on too long a chain of others`;
  }

  get location(): Gap["location"] {
    return locateHead(this.at);
  }
}

/**
 * The declarations of a module, or of a function that is not run from its start. Each is evaluated when it is first
 * used, followed by the statements that can change it.
 */
export class LazyScope {
  readonly declarations: Declarations;
  private readonly started = new Set<Syntax.Node>();
  private readonly waiting = new Map<string, Syntax.Statement[]>();
  private readonly running: { statement: Syntax.Statement; later: Syntax.Statement[] }[] = [];
  private readonly users = new Map<boolean, Map<string, Syntax.Statement[]>>();

  constructor(
    private readonly m: Machine,
    readonly scope: Scope,
    private readonly container: Container,
  ) {
    this.declarations = declarationsOf(container);
    scope.onDemand = (name) => this.bind(name);
  }

  /** Runs one of the container's statements, unless that has happened. */
  run(statement: Syntax.Statement): void {
    if (ts.isVariableStatement(statement)) {
      const names = statement.declarationList.declarations.flatMap((declaration) => boundNames(declaration.name));
      for (const name of names) this.m.within(OUTSIDE_ANY_RUN, () => this.m.force(this.value(name)));
    } else if (ts.isExportAssignment(statement)) this.m.force(this.value("default"));
    else if (!this.started.has(statement)) {
      this.started.add(statement);
      const later: Syntax.Statement[] = [];
      this.running.push({ statement, later });
      this.m.within(OUTSIDE_ANY_RUN, () => execute(this.m, statement, this.scope, newFrame()));
      this.running.pop();
      this.runWhenReady(later);
    }
  }

  /** Runs the statements that may change what a name holds. */
  settle(name: string, value: Value): void {
    const values = this.m.options(value).map((option) => option.value);
    const isWired = values.some((one) => one.kind === "host" && one.isWired);
    const changedBy = values.find((one) => one.kind === "host")?.changedBy;
    if (changedBy)
      return this.runWhenReady(
        this.statementsUsing(name, false).filter((statement) => changedBy.test(statement.getText())),
      );
    const isMutable = values.some((one) => one.kind === "object" || one.kind === "list");
    const declaration = this.declarations.values.get(name);
    const isVariable = declaration && ts.isVariableDeclaration(declaration) && !isConstant(declaration);
    if (!isWired && !isMutable && !(isVariable && assignedIn(this.container).has(name))) return;
    this.runWhenReady(this.statementsUsing(name, isWired));
  }

  /** A statement has to wait for an earlier one that is under way, and for a declaration that it uses. */
  private runWhenReady(statements: Syntax.Statement[]): void {
    for (const statement of new Set(statements.toSorted((one, other) => one.pos - other.pos))) {
      const awaited = [...this.waiting.keys()].find((other) => mentionsOf(statement).has(other));
      const queue =
        awaited === undefined
          ? this.running.findLast((one) => one.statement.pos < statement.pos)?.later
          : this.waiting.get(awaited);
      if (queue) queue.push(statement);
      else this.run(statement);
    }
  }

  private value(name: string): Value {
    const binding = this.scope.find(name);
    return binding ? valueIn(this.m, contents(this.m, binding.cell)) : UNDEFINED;
  }

  /** For a builder, also declarations and calls of functions that use it: both may add to it. */
  private statementsUsing(name: string, isWired: boolean): Syntax.Statement[] {
    const byName = remember(this.users, isWired, () => {
      const index = new Map<string, Syntax.Statement[]>();
      const inside = (other: string): Iterable<string> => {
        const declaration = this.declarations.values.get(other);
        const code =
          declaration && ts.isVariableDeclaration(declaration)
            ? declaration.initializer && unwrap(declaration.initializer)
            : declaration;
        return isWired && code && isFunctionNode(code) ? mentionsOf(code) : [];
      };
      for (const statement of this.declarations.effects) {
        if (!isWired && (ts.isVariableStatement(statement) || ts.isExportAssignment(statement))) continue;
        const names = reachable(mentionsOf(statement), inside);
        // Imported code may in turn import a builder from here, and add to it.
        const reached =
          isWired && ts.isExpressionStatement(statement) && [...names].some((other) => this.importsWiring(other))
            ? [...this.declarations.exports.values()]
            : [];
        for (const used of new Set([...names, ...reached.filter((local) => typeof local === "string")]))
          remember(index, used, () => []).push(statement);
      }
      return index;
    });
    return byName.get(name) ?? [];
  }

  private importsWiring(name: string): boolean {
    const specifier = this.declarations.imports.get(name)?.specifier.text;
    const file = specifier?.startsWith(".") && this.m.files.resolve(specifier, this.scope.module.syntax.fileName);
    return !!file && WIRES.test(this.m.files.text(file));
  }

  private bind(name: string): Binding | undefined {
    const declaration = this.declarations.values.get(name);
    if (!declaration) return undefined;
    const isVariable = ts.isVariableDeclaration(declaration);
    const names = isVariable ? boundNames(declaration.name) : [name];
    const cells = new Map<string, Cell>();
    for (const one of names) {
      const cell = cellOf(this.m, this.m.unknown(new Circularity(one, declaration)), OUTSIDE_ANY_RUN);
      cell.initialize = () => this.initialize(declaration, cells);
      cells.set(one, cell);
      const assignableIn = isVariable && !isConstant(declaration) ? this.container : undefined;
      this.scope.bindings.set(one, { cell, assignableIn, isTopLevel: ts.isSourceFile(this.container) });
    }
    return this.scope.bindings.get(name);
  }

  private namespace(node: Syntax.ModuleDeclaration): Value {
    const { m } = this;
    if (!node.body || !ts.isModuleBlock(node.body)) return m.unknown(node.name);
    const inner = new LazyScope(m, this.scope.child(), node.body);
    const members = m.object(node);
    for (const name of inner.declarations.exports.keys())
      members.cells.set(
        name,
        lazyCell(m, members.born, () => inner.value(name)),
      );
    return members;
  }

  private initialize(declaration: Declaration, cells: Map<string, Cell>): void {
    const { m, scope } = this;
    for (const cell of cells.values()) cell.initialize = undefined;
    if (m.depth > DEEPEST) return;
    m.within(OUTSIDE_ANY_RUN, () => {
      const set = (name: string, value: Value): void => void (cells.get(name)!.options = placed(m, m.force(value)));
      const postponed: Syntax.Statement[] = [];
      for (const name of cells.keys()) this.waiting.set(name, postponed);
      if (ts.isVariableDeclaration(declaration)) {
        destructure(
          m,
          declaration.name,
          declaration.initializer ? evaluate(m, declaration.initializer, scope) : UNDEFINED,
          scope,
          set,
        );
      } else {
        const value = ts.isExportAssignment(declaration)
          ? evaluate(m, declaration.expression, scope)
          : ts.isModuleDeclaration(declaration)
            ? this.namespace(declaration)
            : declaredValue(m, declaration, scope);
        for (const name of cells.keys()) set(name, value);
      }
      for (const name of cells.keys()) this.waiting.delete(name);
      for (const [name, cell] of cells) this.settle(name, valueIn(m, cell.options));
      this.runWhenReady(postponed);
    });
  }
}
