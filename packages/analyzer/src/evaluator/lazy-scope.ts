import { type Gap, reachable, remember } from "@contract-check/core";
import { assignmentsTo } from "../ir/assignments.ts";
import { type Declarations, declarationsOf, isVariable, mentionsOf } from "../ir/declarations.ts";
import { type Block, boundNames, type Declarator, type Node, spelt, type Statement, ungrouped } from "../ir/nodes.ts";
import { codeAt, locateHead, type Place } from "../ir/places.ts";
import { cellOf, contents, lazyCell, placed, valueIn } from "../values/cells.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import type { Binding, Scope } from "../values/scope.ts";
import { type Cell, type ObjectValue, OUTSIDE_ANY_RUN, UNDEFINED, type Value } from "../values/values.ts";
import { evaluate } from "./expressions.ts";
import { newFrame } from "./frames.ts";
import { wiresGraph } from "./functions.ts";
import { destructure } from "./patterns.ts";
import { execute } from "./statements.ts";

/** Why a name has no value while that is being worked out, or if it goes too deep. Made for every name, and seldom read. */
export class Circularity implements Gap {
  readonly cause = "recursion";

  constructor(
    private readonly name: string,
    private readonly at: Place,
  ) {}

  get reason(): string {
    return `\`${spelt(this.name)}\` depends on itself, or on too long a chain of others`;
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
  private readonly started = new Set<Statement>();
  private readonly waiting = new Map<string, Statement[]>();
  private readonly running: { statement: Statement; later: Statement[] }[] = [];
  private readonly users = new Map<boolean, Map<string, Statement[]>>();

  constructor(
    private readonly m: Machine,
    private readonly scope: Scope,
    private readonly block: Block,
  ) {
    this.declarations = declarationsOf(block);
    scope.onDemand = (name) => this.bind(name);
  }

  /** Runs one of the block's statements, unless that has happened. */
  run(statement: Statement): void {
    if (statement.kind === "declare") {
      const names = statement.declarators.flatMap(({ target }) => boundNames(target));
      for (const name of names) this.m.within(OUTSIDE_ANY_RUN, () => this.m.force(this.value(name)));
    } else if (!this.started.has(statement)) {
      this.started.add(statement);
      const later: Statement[] = [];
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
        this.statementsUsing(name, false).filter((statement) => changedBy.test(codeAt(statement))),
      );
    const isMutable = values.some((one) => one.kind === "object" || one.kind === "list");
    if (isWired || isMutable || this.isAssigned(name)) this.runWhenReady(this.statementsUsing(name, isWired));
  }

  value(name: string): Value {
    const binding = this.scope.find(name);
    return binding ? valueIn(this.m, contents(this.m, binding.cell)) : UNDEFINED;
  }

  /** An object with some of its names as properties. */
  asObject(names: string[], at: Place): ObjectValue {
    const object = this.m.object(at);
    for (const name of names)
      object.cells.set(
        name,
        lazyCell(this.m, object.born, () => this.value(name)),
      );
    return object;
  }

  private isAssigned(name: string): boolean {
    const declared = this.declarations.values.get(name);
    if (!declared || !isVariable(declared.statement)) return false;
    return !declared.declarator.value || assignmentsTo(name, this.block).length > 0;
  }

  private mentions(code: Node): Set<string> {
    return mentionsOf(code, (callback) => wiresGraph(this.m, callback));
  }

  /** A statement has to wait for an earlier one that is under way, and for a declaration that it uses. */
  private runWhenReady(statements: Statement[]): void {
    for (const statement of new Set(statements.toSorted((one, other) => one.start - other.start))) {
      const awaited = this.waiting.keys().find((other) => this.mentions(statement).has(other));
      const queue =
        awaited === undefined
          ? this.running.findLast((one) => one.statement.start < statement.start)?.later
          : this.waiting.get(awaited);
      if (queue) queue.push(statement);
      else this.run(statement);
    }
  }

  /** For a wired value, also declarations and calls of functions that use it: both may add to it. */
  private statementsUsing(name: string, isWired: boolean): Statement[] {
    const byName = remember(this.users, isWired, () => {
      const index = new Map<string, Statement[]>();
      const inside = (other: string): Iterable<string> => {
        const code = ungrouped(this.declarations.values.get(other)?.declarator.value);
        return isWired && code?.kind === "function" ? this.mentions(code) : [];
      };
      for (const statement of this.declarations.effects) {
        if (!isWired && statement.kind === "declare") continue;
        const names = reachable(this.mentions(statement), inside);
        // Imported code may in turn import a wired value from here, and add to it.
        const callsOut =
          isWired && statement.kind === "do" && names.values().some((other) => this.importsWiring(other));
        for (const used of new Set([...names, ...(callsOut ? this.exported() : [])]))
          remember(index, used, () => []).push(statement);
      }
      return index;
    });
    return byName.get(name) ?? [];
  }

  private get isTopLevel(): boolean {
    return this.scope === this.scope.module.scope;
  }

  private exported(): string[] {
    return this.isTopLevel ? this.scope.module.exportedVariables() : [];
  }

  private importsWiring(name: string): boolean {
    const file = this.isTopLevel ? this.scope.module.fileBehind(name) : undefined;
    return file !== undefined && this.m.files.matches(file, this.m.semantics.wiring);
  }

  private bind(name: string): Binding | undefined {
    const declaration = this.declarations.values.get(name);
    if (!declaration) return undefined;
    const { statement, declarator } = declaration;
    const cells = new Map<string, Cell>();
    for (const one of boundNames(declarator.target)) {
      const cell = cellOf(this.m, this.m.unknown(new Circularity(one, declarator)), OUTSIDE_ANY_RUN);
      cell.initialize = () => this.initialize(declarator, cells);
      cells.set(one, cell);
      const assignableIn = isVariable(statement) ? this.block : undefined;
      this.scope.bindings.set(one, { cell, assignableIn, isTopLevel: this.isTopLevel });
    }
    return this.scope.bindings.get(name);
  }

  private initialize({ target, value }: Declarator, cells: Map<string, Cell>): void {
    const { m, scope } = this;
    for (const cell of cells.values()) cell.initialize = undefined;
    if (m.depth > LIMITS.depth) return cells.forEach((cell) => (cell.options = placed(m, m.tooLarge(target))));
    m.within(OUTSIDE_ANY_RUN, () => {
      const postponed: Statement[] = [];
      for (const name of cells.keys()) this.waiting.set(name, postponed);
      destructure(m, target, value ? evaluate(m, value, scope) : UNDEFINED, scope, (leaf, piece) => {
        if (leaf.kind === "name") cells.get(leaf.name)!.options = placed(m, m.force(piece));
      });
      for (const name of cells.keys()) this.waiting.delete(name);
      for (const [name, cell] of cells) this.settle(name, valueIn(m, cell.options));
      this.runWhenReady(postponed);
    });
  }
}
