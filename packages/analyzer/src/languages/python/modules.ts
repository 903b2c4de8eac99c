import { type Gap, remember } from "@contract-check/core";
import { LazyScope } from "../../evaluator/lazy-scope.ts";
import { ofKind, type Program, spelt, type Statement } from "../../ir/nodes.ts";
import { locate, type Place } from "../../ir/places.ts";
import { contents, lazyCell, placed, store, valueIn } from "../../values/cells.ts";
import { LIMITS } from "../../values/limits.ts";
import { definiteItems } from "../../values/lists.ts";
import type { Machine } from "../../values/machine.ts";
import { type Binding, Scope } from "../../values/scope.ts";
import type { Module } from "../../values/semantics.ts";
import { Host, OUTSIDE_ANY_RUN, textOf, type Value } from "../../values/values.ts";
import { valueOfNative } from "./builtins/index.ts";
import { isLibrary } from "./resolution/outside.ts";
import { isNamespace } from "./resolution/resolver.ts";
import { isStarExport } from "./resolution/star-exports.ts";
import { importsOf, submodule } from "./search-words.ts";

const STAR_IMPORT = /import\s*\*/;

interface Starred {
  /** Absent outside the project. */
  file?: string;
  read: () => Value;
}

/** One of the project's modules or packages, as a value. */
class ModuleValue extends Host {
  override readonly madeOf: unknown[];
  constructor(
    private readonly importer: PythonModule,
    private readonly specifier: string,
    private readonly opened: () => Module | Value | undefined,
  ) {
    super();
    this.madeOf = [importer.program.path, specifier];
  }

  override member(_: Machine, name: string, at: Place): Value {
    return this.importer.load(`${this.specifier}:${name}`, at);
  }

  override assign(name: string, value: Value): void {
    const module = this.opened();
    if (module instanceof PythonModule) module.write(name, value);
  }
}

/** A file as a module. Its imports are declarations like any other, whose specifiers `lowering/imports.ts` describes. */
export class PythonModule implements Module {
  readonly scope: Scope;
  private readonly lazy: LazyScope;
  private readonly stars: string[];
  private readonly starred = new Map<string, Starred | undefined>();
  private readonly resolved = new Map<string, string | undefined>();
  private readonly modules = new Map<string, Value>();

  constructor(
    private readonly m: Machine,
    readonly program: Program,
  ) {
    const body = program.body();
    const starred = new Scope(this, body);
    const imports = m.files.matches(program.path, STAR_IMPORT) ? importsOf(program.text) : [];
    this.stars = imports.flatMap(({ module, name }) => (name === "*" ? module : [])).reverse();
    if (this.stars.length > 0) starred.onDemand = (name) => this.bindStarred(starred, name);
    this.scope = starred.child();
    this.scope.functionScope = this.scope;
    this.lazy = new LazyScope(m, this.scope, body);
  }

  run(statement: Statement): void {
    this.lazy.run(statement);
  }

  load(specifiers: string, at: Place): Value {
    const { m } = this;
    const specifier = this.firstFound(specifiers);
    const [module = "", name] = specifier.split(":");
    const file = this.resolve(specifier);
    if (file === undefined) return this.outside(module, name, at);
    const opened = (): Module | Value | undefined => (isNamespace(file) ? undefined : m.moduleOf(file));
    if (name === undefined) return remember(this.modules, module, () => new ModuleValue(this, module, opened));
    const work = (): Value => this.nameIn(opened(), module, name, at);
    // Most of what a node imports in its body is never looked at.
    const canWait = !m.isWiring && at.kind === "import" && !isNamespace(file) && !m.modules.has(file);
    return canWait && !m.files.matches(file, m.semantics.reachesRun) ? m.defer(at, work) : work();
  }

  importsFromLibrary(name: string): boolean {
    const specifier = this.specifierOf(name);
    if (specifier !== undefined) return this.resolve(specifier) === undefined;
    return !this.lazy.declarations.values.has(name) && this.starBehind(name)?.file === undefined;
  }

  fileBehind(name: string): string | undefined {
    const specifier = this.specifierOf(name);
    const isDeclared = this.lazy.declarations.values.has(name);
    const file =
      specifier === undefined ? (isDeclared ? undefined : this.starBehind(name)?.file) : this.resolve(specifier);
    return file === undefined || isNamespace(file) ? undefined : file;
  }

  exportedVariables(): string[] {
    return [...this.lazy.declarations.values.keys()].filter((name) => spelt(name) === name);
  }

  isPublic(): boolean {
    return this.program.path.endsWith(".py");
  }

  aliasesOf(name: string): string[] {
    const renaming = new RegExp(String.raw`\b${RegExp.escape(name)}\s+as\s+(\p{XIDC}+)`, "gu");
    return [...new Set(this.program.text.matchAll(renaming).map(([, alias]) => alias!))].filter((one) => one !== name);
  }

  write(name: string, value: Value): void {
    const binding = this.scope.find(name);
    if (!binding) return;
    store(this.m, binding.cell, placed(this.m, value));
    this.m.patched.set(`${this.program.path} ${name}`, binding.cell);
  }

  private resolve(specifier: string): string | undefined {
    return remember(this.resolved, specifier, () => this.m.files.resolve(specifier, this.program.path));
  }

  private firstFound(specifiers: string): string {
    const all = specifiers.split("|");
    const isFound = (one: string): boolean => isLibrary(/^\w*/.exec(one)![0]) || this.resolve(one) !== undefined;
    return (all.length > 1 && all.find(isFound)) || all[0]!;
  }

  private specifierOf(name: string): string | undefined {
    const value = ofKind(this.lazy.declarations.values.get(name)?.declarator.value, "import");
    const specifiers = ofKind(value?.specifier, "constant")?.value;
    return typeof specifiers === "string" ? this.firstFound(specifiers) : undefined;
  }

  private read(name: string): Value | undefined {
    const binding = this.scope.find(name);
    return binding && this.m.within(OUTSIDE_ANY_RUN, () => valueIn(this.m, contents(this.m, binding.cell)));
  }

  private nameIn(target: Module | Value | undefined, module: string, name: string, at: Place): Value {
    const inner = submodule(module, name);
    const asModule = (): Value | undefined => (this.resolve(inner) === undefined ? undefined : this.load(inner, at));
    if (target && !(target instanceof PythonModule)) return asModule() ?? (target as Value);
    // A package that imports one of its own modules does not have the name yet.
    const value = target === this ? (asModule() ?? this.read(name)) : (target?.read(name) ?? asModule());
    const reason = `"${module}" has no name "${name}"`;
    return value ?? this.m.unknown({ cause: "unresolved", reason, location: locate(at) });
  }

  private outside(module: string, name: string | undefined, at: Place): Value {
    const top = module.split(".")[0]!;
    const own = top && this.resolve(top);
    const isOwn = !top || top === "src" || (own !== undefined && (module !== top || own.endsWith("__init__.py")));
    const reason = `the import "${name === undefined ? module : submodule(module, name)}" was not found`;
    const missing: Gap | undefined = isOwn ? { cause: "unresolved", reason, location: locate(at) } : undefined;
    const path = name === undefined ? module : submodule(module, name);
    return valueOfNative(this.m, { kind: "native", path, module, missing });
  }

  /** Whether `import *` takes a name from this module, if it has one. */
  private passesOn(name: string): boolean {
    const listed = this.lazy.declarations.values.has("__all__") ? this.read("__all__") : undefined;
    const names = listed?.kind === "list" ? definiteItems(this.m, listed)?.map(textOf) : undefined;
    return names ? names.includes(name) : !name.startsWith("_");
  }

  /** Where `import *` gets a name from. Such imports can lead in a circle. */
  private starBehind(name: string, seen = new Set([this.program.path])): Starred | undefined {
    const { m } = this;
    for (const module of seen.size > LIMITS.starImports ? [] : this.stars) {
      const file = this.resolve(module);
      if (file === undefined && isStarExport(module, name))
        return { read: () => this.load(`${module}:${name}`, this.scope.code) };
      if (file === undefined || isNamespace(file) || seen.has(file)) continue;
      seen.add(file);
      const text = m.files.text(file);
      const target = text.includes(name) || m.files.matches(file, STAR_IMPORT) ? m.moduleOf(file) : undefined;
      if (!(target instanceof PythonModule) || !target.passesOn(name)) continue;
      const found = target.lazy.declarations.values.has(name)
        ? { file, read: () => target.read(name)! }
        : target.starBehind(name, seen);
      if (found) return found;
    }
    return undefined;
  }

  private bindStarred(scope: Scope, name: string): Binding | undefined {
    const found = remember(this.starred, name, () => this.starBehind(name));
    if (!found) return undefined;
    const cell = lazyCell(this.m, OUTSIDE_ANY_RUN, found.read);
    const { initialize } = cell;
    cell.initialize = () => {
      initialize!();
      this.lazy.settle(name, valueIn(this.m, cell.options));
    };
    scope.bindings.set(name, { cell, isTopLevel: true });
    return scope.bindings.get(name);
  }
}
