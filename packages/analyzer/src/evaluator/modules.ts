import { type Gap, remember } from "@contract-check/core";
import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import { Barrel } from "./barrel.ts";
import { cellOf, contents, lazyCell, valueIn } from "./cells.ts";
import type { Imported } from "./declarations.ts";
import { evaluate } from "./expressions.ts";
import { Circularity, LazyScope } from "./lazy-scope.ts";
import type { Machine } from "./machine.ts";
import { getMember } from "./members.ts";
import { objectOf } from "./objects.ts";
import { type Binding, Scope } from "./scope.ts";
import { locate } from "../languages/javascript/syntax.ts";
import { type ObjectValue, OUTSIDE_ANY_RUN, type Value } from "./values.ts";

/** One source file. Nothing in it is evaluated until it is asked for. */
export class Module {
  readonly scope: Scope;
  readonly lazy: LazyScope;
  private namespace?: Value;
  private barrel?: Barrel;
  private readonly declarers = new Map<string, ReturnType<Module["declarer"]>>();

  constructor(
    private readonly m: Machine,
    readonly syntax: Syntax.SourceFile,
  ) {
    const imports = new Scope(this);
    imports.onDemand = (name) => this.bindOuter(imports, name);
    this.scope = imports.child();
    this.scope.functionScope = this.scope;
    this.lazy = new LazyScope(m, this.scope, syntax);
  }

  private get isCommonJs(): boolean {
    const { exports, exportsAllOf } = this.lazy.declarations;
    return exports.size + exportsAllOf.length === 0;
  }

  /** The module that an import names, or else the value that stands for it. */
  target(specifier: Syntax.Node, text: string): Module | Value {
    const { m } = this;
    const known = m.library.nameOf(text);
    if (known) return { kind: "native", path: known, module: text };
    const file = m.files.resolve(text, this.syntax.fileName);
    if (file) return moduleOf(m, file);
    const isOwn = /^(\.|\/|[@~]\/|#|src\/)/.test(text);
    const missing: Gap | undefined = isOwn
      ? { reason: `the import "${text}" was not found`, location: locate(specifier) }
      : undefined;
    return { kind: "native", path: text, module: text, missing };
  }

  importsFromLibrary(name: string): boolean {
    const imported = this.lazy.declarations.imports.get(name);
    return imported !== undefined && this.m.library.nameOf(imported.specifier.text) !== undefined;
  }

  /** What `require` or `import *` gives. */
  whole(): Value {
    const { m, syntax } = this;
    if (syntax.fileName.endsWith(".json")) {
      const [statement] = syntax.statements;
      const read = (): Value =>
        statement && ts.isExpressionStatement(statement)
          ? evaluate(m, statement.expression, this.scope)
          : m.unknown(syntax);
      return (this.namespace ??= m.within(OUTSIDE_ANY_RUN, read));
    }
    if (this.isCommonJs) return m.within(OUTSIDE_ANY_RUN, () => getMember(m, this.read("module")!, "exports", syntax));
    if (this.namespace) return this.namespace;
    const namespace: ObjectValue = { ...m.object(), born: OUTSIDE_ANY_RUN };
    this.namespace = namespace;
    for (const name of this.exportedNames(new Set())) {
      namespace.cells.set(
        name,
        lazyCell(m, OUTSIDE_ANY_RUN, () => this.exported(name) ?? m.unknown(syntax)),
      );
    }
    return namespace;
  }

  /** Follows re-exports to the module that declares a name, or to the value that stands for one outside the project. */
  declarer(name: string, seen = new Set<string>()): { module: Module; local: string } | Value | undefined {
    const visit = `${this.syntax.fileName}\0${name}`;
    if (seen.has(visit)) return undefined;
    seen.add(visit);
    const { exports, exportsAllOf, imports } = this.lazy.declarations;
    const entry = exports.get(name);
    const passedOn = typeof entry === "string" ? imports.get(entry) : entry;
    if (passedOn) return this.follow(passedOn, seen);
    if (typeof entry === "string") return { module: this, local: entry };
    if (name === "default") return undefined;

    let outside: Value | undefined;
    this.barrel ??= new Barrel(this.m, this.syntax.fileName, exportsAllOf);
    for (const specifier of this.barrel.sourcesOf(name)) {
      const target = this.target(specifier, specifier.text);
      const found = target instanceof Module ? target.declarer(name, seen) : undefined;
      if (found && !("kind" in found)) return found;
      outside ??= target instanceof Module ? found : getMember(this.m, target, name, specifier);
    }
    return outside;
  }

  follow({ specifier, name }: Imported, seen?: Set<string>): { module: Module; local: string } | Value | undefined {
    const target = this.target(specifier, specifier.text);
    if (!(target instanceof Module)) return name === "*" ? target : getMember(this.m, target, name, specifier);
    if (name === "*") return target.whole();
    if (!target.isCommonJs)
      return seen ? target.declarer(name, seen) : remember(target.declarers, name, () => target.declarer(name));
    const whole = target.whole();
    const hasDefault = whole.kind === "object" && whole.cells.has("default");
    return name === "default" && !hasDefault ? whole : getMember(this.m, whole, name, specifier);
  }

  private exported(name: string): Value | undefined {
    const found = this.declarer(name);
    return !found || "kind" in found ? found : found.module.read(found.local);
  }

  private read(name: string): Value | undefined {
    const binding = this.scope.find(name);
    return binding && valueIn(this.m, contents(this.m, binding.cell));
  }

  private exportedNames(seen: Set<Module>): string[] {
    if (seen.has(this)) return [];
    seen.add(this);
    const { exports, exportsAllOf, types, values } = this.lazy.declarations;
    const passedOn = exportsAllOf.map((specifier) => this.target(specifier, specifier.text));
    const own = [...exports.keys()].filter((name) => values.has(name) || !types.has(name));
    return [...own, ...passedOn.flatMap((target) => (target instanceof Module ? target.exportedNames(seen) : []))];
  }

  private bindOuter(scope: Scope, name: string): Binding | undefined {
    const { m } = this;
    const imported = this.lazy.declarations.imports.get(name);
    if (!imported) return name === "module" || name === "exports" ? this.bindCommonJs(scope, name) : undefined;
    const binding: Binding = {
      cell: cellOf(m, m.unknown(new Circularity(name, imported.specifier)), OUTSIDE_ANY_RUN),
      isTopLevel: true,
    };
    binding.cell.initialize = () =>
      m.within(OUTSIDE_ANY_RUN, () => {
        const found = this.follow(imported);
        const declared = found && !("kind" in found) ? found.module.scope.find(found.local) : undefined;
        const unexported = (): Gap => ({
          reason: `"${imported.specifier.text}" has no export "${imported.name}"`,
          location: locate(imported.specifier),
        });
        const value = declared
          ? valueIn(m, contents(m, declared.cell))
          : found && "kind" in found
            ? found
            : m.unknown(unexported());
        binding.cell.options = cellOf(m, value).options;
        // An imported `let` is the exporter's own variable.
        if (declared?.assignableIn) scope.bindings.set(name, declared);
        if (value.kind === "host") this.lazy.settle(name, value);
      });
    scope.bindings.set(name, binding);
    return binding;
  }

  private bindCommonJs(scope: Scope, name: string): Binding | undefined {
    const { m } = this;
    m.within(OUTSIDE_ANY_RUN, () => {
      const exports = m.object();
      scope.bindings.set("exports", { cell: cellOf(m, exports) });
      scope.bindings.set("module", { cell: cellOf(m, objectOf(m, [["exports", exports]])) });
      for (const one of ["module", "exports"]) this.lazy.settle(one, exports);
    });
    return scope.bindings.get(name);
  }
}

export function moduleOf(m: Machine, file: string): Module | Value {
  const { syntax, gap } = m.files.parsed(file);
  return syntax && !gap ? remember(m.modules, file, () => new Module(m, syntax)) : m.unknown(gap);
}
