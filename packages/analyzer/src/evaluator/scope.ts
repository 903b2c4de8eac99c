import type { Syntax } from "../languages/javascript/compiler.ts";
import type { Module } from "./modules.ts";
import type { Cell, ClassValue, Value } from "./values.ts";

export interface Binding {
  cell: Cell;
  /** For `let` and `var`: the code in which it may be assigned. */
  assignableIn?: Syntax.Node;
  /** Imported, or declared at the top of a module, so it cannot hold on to a node's local values. */
  isTopLevel?: boolean;
}

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** Makes a binding for a declaration that has not been run. */
  onDemand?: (name: string) => Binding | undefined;
  self: Value | undefined;
  home: ClassValue | undefined;
  /** Where `var` declarations go. */
  functionScope: Scope;

  constructor(
    readonly module: Module,
    readonly parent?: Scope,
  ) {
    this.self = parent?.self;
    this.home = parent?.home;
    this.functionScope = parent?.functionScope ?? this;
  }

  child(): Scope {
    return new Scope(this.module, this);
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.onDemand?.(name) ?? this.parent?.find(name);
  }
}
