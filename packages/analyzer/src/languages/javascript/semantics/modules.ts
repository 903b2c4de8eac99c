import { type Gap, remember } from "@contract-check/core";
import { evaluate } from "../../../evaluator/expressions.ts";
import { Circularity, LazyScope } from "../../../evaluator/lazy-scope.ts";
import { getMember } from "../../../evaluator/members.ts";
import { ofKind, type Program, type Statement } from "../../../ir/nodes.ts";
import { locate, type Place } from "../../../ir/places.ts";
import { cellOf, contents, lazyCell, valueIn } from "../../../values/cells.ts";
import type { Machine } from "../../../values/machine.ts";
import { objectOf } from "../../../values/objects.ts";
import { type Binding, Scope } from "../../../values/scope.ts";
import type { Module } from "../../../values/semantics.ts";
import type { Unknown } from "../../../values/unknowns.ts";
import { type ObjectValue, OUTSIDE_ANY_RUN, type Value } from "../../../values/values.ts";
import type { Syntax } from "../compiler.ts";
import { packageNameOf } from "../library/index.ts";
import { placeOf, syntaxOf } from "../lowering/program.ts";
import { Barrel } from "./barrel.ts";
import { type Imported, type Links, linksOf } from "./links.ts";

/** A file as a module of ES, CommonJS or JSON. */
export class JavaScriptModule implements Module {
  readonly scope: Scope;
  readonly links: Links;
  private readonly lazy: LazyScope;
  private namespace?: Value;
  private barrel?: Barrel;
  private readonly declarers = new Map<string, ReturnType<JavaScriptModule["declarer"]>>();

  constructor(
    private readonly m: Machine,
    readonly program: Program,
  ) {
    const body = program.body();
    const imports = new Scope(this, body);
    imports.onDemand = (name) => this.bindOuter(imports, name);
    this.scope = imports.child();
    this.scope.functionScope = this.scope;
    this.links = linksOf(syntaxOf(program));
    this.lazy = new LazyScope(m, this.scope, body);
  }

  run(statement: Statement): void {
    this.lazy.run(statement);
  }

  load(specifier: string, at: Place): Value {
    const target = this.target(at, specifier);
    return target instanceof JavaScriptModule ? target.whole() : target;
  }

  fileBehind(name: string): string | undefined {
    const specifier = this.links.imports.get(name)?.specifier.text;
    return specifier?.startsWith(".") ? this.m.files.resolve(specifier, this.program.path) : undefined;
  }

  exportedVariables(): string[] {
    return [...this.links.exports.values()].filter((local) => typeof local === "string");
  }

  isPublic(name: string): boolean {
    const { exports } = this.links;
    return (
      exports.size === 0 || exports.has("default") || !this.declares(name) || this.exportedVariables().includes(name)
    );
  }

  aliasesOf(name: string): string[] {
    return [...this.links.imports].flatMap(([local, imported]) =>
      imported.name === name && local !== name ? [local] : [],
    );
  }

  private declares(name: string): boolean {
    return this.lazy.declarations.values.has(name);
  }

  private placeOf(specifier: Syntax.Node): Place {
    return placeOf(specifier, this.program);
  }

  private get isCommonJs(): boolean {
    const { exports, exportsAllOf } = this.links;
    return exports.size + exportsAllOf.length === 0;
  }

  /** The module that an import names, or else the value that stands for it. */
  private target(specifier: Place, text: string): JavaScriptModule | Value {
    const { m } = this;
    const known = packageNameOf(text);
    if (known) return { kind: "native", path: known, module: text };
    const file = m.files.resolve(text, this.program.path);
    if (file) return m.moduleOf(file) as JavaScriptModule | Unknown;
    const isOwn = /^(\.|\/|[@~]\/|#|src\/)/.test(text);
    const missing: Gap | undefined = isOwn
      ? { cause: "unresolved", reason: `the import "${text}" was not found`, location: locate(specifier) }
      : undefined;
    return { kind: "native", path: text, module: text, missing };
  }

  importsFromLibrary(name: string): boolean {
    const imported = this.links.imports.get(name);
    return imported !== undefined && packageNameOf(imported.specifier.text) !== undefined;
  }

  /** What `require` or `import *` gives. */
  private whole(): Value {
    const { m, program } = this;
    const body = program.body();
    if (program.path.endsWith(".json")) {
      const content = ofKind(body.statements[0], "do")?.value;
      const read = (): Value => (content ? evaluate(m, content, this.scope) : m.unknown(body));
      return (this.namespace ??= m.within(OUTSIDE_ANY_RUN, read));
    }
    if (this.isCommonJs) return m.within(OUTSIDE_ANY_RUN, () => getMember(m, this.read("module")!, "exports", body));
    if (this.namespace) return this.namespace;
    const namespace: ObjectValue = { ...m.object(), born: OUTSIDE_ANY_RUN };
    this.namespace = namespace;
    for (const name of this.exportedNames(new Set())) {
      namespace.cells.set(
        name,
        lazyCell(m, OUTSIDE_ANY_RUN, () => this.exported(name) ?? m.unknown(body)),
      );
    }
    return namespace;
  }

  /** Follows re-exports to the module that declares a name, or to the value that stands for one outside the project. */
  declarer(name: string, seen = new Set<string>()): { module: JavaScriptModule; local: string } | Value | undefined {
    const visit = `${this.program.path}\0${name}`;
    if (seen.has(visit)) return undefined;
    seen.add(visit);
    const { exports, exportsAllOf, imports } = this.links;
    const entry = exports.get(name);
    const passedOn = typeof entry === "string" ? imports.get(entry) : entry;
    if (passedOn) return this.follow(passedOn, seen);
    if (typeof entry === "string") return { module: this, local: entry };
    if (name === "default") return undefined;

    let outside: Value | undefined;
    this.barrel ??= new Barrel(this.m, this.program.path, exportsAllOf);
    for (const specifier of this.barrel.sourcesOf(name)) {
      const at = this.placeOf(specifier);
      const target = this.target(at, specifier.text);
      const found = target instanceof JavaScriptModule ? target.declarer(name, seen) : undefined;
      if (found && !("kind" in found)) return found;
      outside ??= target instanceof JavaScriptModule ? found : getMember(this.m, target, name, at);
    }
    return outside;
  }

  follow(
    { specifier, name }: Imported,
    seen?: Set<string>,
  ): { module: JavaScriptModule; local: string } | Value | undefined {
    const at = this.placeOf(specifier);
    const target = this.target(at, specifier.text);
    if (!(target instanceof JavaScriptModule)) return name === "*" ? target : getMember(this.m, target, name, at);
    if (name === "*") return target.whole();
    if (!target.isCommonJs)
      return seen ? target.declarer(name, seen) : remember(target.declarers, name, () => target.declarer(name));
    const whole = target.whole();
    const hasDefault = whole.kind === "object" && whole.cells.has("default");
    return name === "default" && !hasDefault ? whole : getMember(this.m, whole, name, at);
  }

  private exported(name: string): Value | undefined {
    const found = this.declarer(name);
    return !found || "kind" in found ? found : found.module.read(found.local);
  }

  private read(name: string): Value | undefined {
    const binding = this.scope.find(name);
    return binding && valueIn(this.m, contents(this.m, binding.cell));
  }

  private exportedNames(seen: Set<JavaScriptModule>): string[] {
    if (seen.has(this)) return [];
    seen.add(this);
    const { exports, exportsAllOf, types } = this.links;
    const passedOn = exportsAllOf.map((specifier) => this.target(this.placeOf(specifier), specifier.text));
    const own = [...exports.keys()].filter((name) => this.declares(name) || !types.has(name));
    return [
      ...own,
      ...passedOn.flatMap((target) => (target instanceof JavaScriptModule ? target.exportedNames(seen) : [])),
    ];
  }

  private bindOuter(scope: Scope, name: string): Binding | undefined {
    const { m } = this;
    const imported = this.links.imports.get(name);
    if (!imported) return name === "module" || name === "exports" ? this.bindCommonJs(scope, name) : undefined;
    const at = this.placeOf(imported.specifier);
    const binding: Binding = {
      cell: cellOf(m, m.unknown(new Circularity(name, at)), OUTSIDE_ANY_RUN),
      isTopLevel: true,
    };
    binding.cell.initialize = () =>
      m.within(OUTSIDE_ANY_RUN, () => {
        const found = this.follow(imported);
        const declared = found && !("kind" in found) ? found.module.scope.find(found.local) : undefined;
        const unexported = (): Gap => ({
          reason: `"${imported.specifier.text}" has no export "${imported.name}"`,
          location: locate(at),
          cause: "unresolved",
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
