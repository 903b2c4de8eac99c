import type { Dice } from "./dice.ts";
import { EXPRESSIONS } from "./operations.ts";
import { FIELDS, JAVASCRIPT_ONLY, literal, OUTPUT_KEYS, type Tree, type Type, WORDS } from "./tree.ts";

export interface Scope {
  variables: { name: string; type: Type; isAssignable?: boolean }[];
  functions: { name: string; parameters: Type[]; returns?: Type }[];
}

export type Maker = [weight: number, make: () => Tree];

export const variable = (name: string, type: Type): Tree => ({ op: "variable", name, type });

export const binding = <S extends Scope>(scope: S, ...variables: Scope["variables"]): S => ({
  ...scope,
  variables: [...scope.variables, ...variables],
});

function fieldsOf({ variables }: Scope, type: Type, owners: Type[]): Tree[] {
  return variables
    .filter((owner) => owners.includes(owner.type))
    .flatMap((owner) =>
      Object.entries(FIELDS[owner.type]!)
        .filter(([, held]) => held === type)
        .map(([name]) => ({ op: "field", type, name, args: [variable(owner.name, owner.type)] })),
    );
}

/** Makes the expressions of one program. */
export class Expressions {
  private readonly dice: Dice;
  private readonly portable: boolean;
  private readonly counts: Record<string, number> = {};

  constructor(dice: Dice, portable: boolean) {
    this.dice = dice;
    this.portable = portable;
  }

  weight(op: string, weight: number): number {
    return this.portable && JAVASCRIPT_ONLY.has(op) ? 0 : weight;
  }

  fresh(stem: string): string {
    return `${stem}${(this.counts[stem] = (this.counts[stem] ?? 0) + 1)}`;
  }

  /** Keys and routes are mostly new, so that one which the analyzer finds cannot stand in for one that it misses. */
  constant(type: Type): Tree {
    const { dice } = this;
    const serial = (stem: string) => (this.counts[stem] && dice.chance(10) ? `${stem}1` : this.fresh(stem));
    const key = () => OUTPUT_KEYS[Number(serial("out").slice(3)) % OUTPUT_KEYS.length];
    const values = {
      flag: () => dice.chance(50),
      number: () => dice.one([0, 0, 1, 1, 2, 3]),
      text: () => dice.one(WORDS),
      list: () => dice.times(1, 4, () => dice.one(WORDS)),
      key,
      keys: () => dice.times(2, 3, key),
      route: () => serial("step"),
      routes: () => dice.times(2, 3, () => serial("step")),
      record: () => ({ [dice.one(WORDS)]: dice.below(2) }),
      update: () => ({ [key()]: 1 }),
      item: () => ({ kind: dice.one(WORDS), score: dice.below(3), done: false, tags: [] }),
    };
    return type in values ? literal(type, values[type]()) : empty(type);
  }

  /** What the program has declared, and fields of that. With `inState`, fields of the state and its items as well. */
  places(scope: Scope, type: Type, { assignable = false, inState = false } = {}): Tree[] {
    const named = scope.variables.filter((one) => one.type === type && (one.isAssignable || !assignable));
    const fields = fieldsOf(scope, type, inState ? ["box", "item", "state"] : ["box"]);
    return [...named.map(({ name }) => variable(name, type)), ...fields];
  }

  /** The entries of a table whose operands are in scope. */
  offered(scope: Scope, table: string[], { type, depth, inState }: { type?: Type; depth: number; inState?: boolean }) {
    const placesFor = (operand: string) =>
      this.places(scope, operand.slice(1) as Type, { assignable: operand[0] === "=", inState });
    const make = (operand: string): Tree => {
      if (/^[@=]/.test(operand)) return this.dice.one(placesFor(operand));
      if (operand[0] === "#") return this.constant(operand.slice(1) as Type);
      if (operand === "words") return { op: "field", type: "list", name: "words", args: [stateIn(scope)] };
      const [takes, gives] = operand.split(">") as Type[];
      if (!gives) return this.any(scope, takes, depth - 1);
      const name = this.fresh(takes);
      return { op: "lambda", binds: [name], args: [this.any(binding(scope, { name, type: takes }), gives, 1)] };
    };
    return table.flatMap((entry): Maker[] => {
      const [weight, op, ...operands] = entry.split(" ");
      if (operands.some((operand) => /^[@=]/.test(operand) && placesFor(operand).length === 0)) return [];
      return [[this.weight(op, Number(weight)), () => ({ op, type, args: operands.map(make) })]];
    });
  }

  calls(scope: Scope, type: Type | undefined, weight: number): Maker[] {
    return scope.functions
      .filter(({ returns }) => returns === type)
      .map(({ name, parameters }) => [
        weight,
        () => ({ op: "call", type, name, args: parameters.map((one) => this.any(scope, one, 0)) }),
      ]);
  }

  any(scope: Scope, type: Type, depth = 2): Tree {
    if (type === "state") return stateIn(scope);
    const each = (trees: Tree[], weight: number) => trees.map((tree): Maker => [weight, () => tree]);
    const named = this.places(scope, type);
    const makers: Maker[] = [
      ...each(named, 14),
      ...each(fieldsOf(scope, type, ["item"]), type === "text" ? 14 : 5),
      ...each(fieldsOf(scope, type, ["state"]), type === "items" ? 10 : 3),
    ];
    if (type !== "flag" && type !== "items") makers.push([named.length > 0 ? 2 : 6, () => this.constant(type)]);
    if (depth > 0) {
      const sides = () => [this.any(scope, "flag", 1), this.any(scope, type, depth - 1), this.any(scope, type, 0)];
      makers.push(...this.offered(scope, EXPRESSIONS[type] ?? [], { type, depth }), ...this.calls(scope, type, 25));
      if (type !== "flag") makers.push([type === "route" ? 3 : 1, () => ({ op: "choice", type, args: sides() })]);
    }
    return this.dice.weighted(makers);
  }
}

export function stateIn({ variables }: Scope): Tree {
  return variable(variables.findLast(({ type }) => type === "state")!.name, "state");
}

const EMPTY = {
  flag: false,
  number: 0,
  text: "",
  list: [],
  set: [],
  map: {},
  record: {},
  groups: {},
  items: [],
  update: {},
  routes: [],
  keys: [],
  key: "out0",
  route: "step0",
  box: { found: false, total: 0, names: [] },
  item: { kind: "a", score: 0, done: false, tags: [] },
};

/** The plainest value of a type. */
export const empty = (type: Type): Tree => literal(type, EMPTY[type]);
