import type { Place } from "../ir/places.ts";
import type { Module } from "./semantics.ts";
import type { Cell, ClassValue, ListValue, Value } from "./values.ts";

export interface Binding {
  cell: Cell;
  /** For a variable that is no constant: the code in which it may be assigned. */
  assignableIn?: Place;
  /** Imported, or declared at the top of a module, so it cannot hold on to a node's local values. */
  isTopLevel?: boolean;
}

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** Makes a binding for a declaration that has not been run. */
  onDemand?: (name: string) => Binding | undefined;
  self: Value | undefined;
  home: ClassValue | undefined;
  /** In a generator, what it has yielded. */
  yielded?: ListValue;
  /** Where variables go that outlive their block. */
  functionScope: Scope;

  constructor(
    readonly module: Module,
    /** The code that can name its variables. */
    readonly code: Place,
    readonly parent?: Scope,
  ) {
    this.self = parent?.self;
    this.home = parent?.home;
    this.functionScope = parent?.functionScope ?? this;
  }

  child(code = this.code): Scope {
    return new Scope(this.module, code, this);
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.onDemand?.(name) ?? this.parent?.find(name);
  }
}
