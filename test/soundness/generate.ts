import type { Dice } from "./dice.ts";
import { binding, empty, Expressions, type Maker, type Scope, stateIn, variable } from "./expressions.ts";
import { EFFECTS } from "./operations.ts";
import { FIELDS, type Program, type Tree, type Type, walk, WORDS } from "./tree.ts";

interface Place extends Scope {
  /** How much deeper statements may nest. */
  depth: number;
  returns?: Type;
  inLoop?: boolean;
  inSwitch?: boolean;
  mayThrow?: boolean;
  mayWait?: boolean;
  labels: string[];
}

const CONTAINERS: Type[] = ["list", "list", "set", "set", "map", "record", "groups", "box", "box", "items"];
const SCALARS: Type[] = ["flag", "number", "number", "text"];
const ELEMENTS: Partial<Record<Type, Type>> = {
  items: "item",
  list: "text",
  set: "text",
  keys: "key",
  routes: "route",
};

/** Makes the statements of one program: some variables, loops that change them, and results that depend on them. */
class Statements {
  private readonly dice: Dice;
  private readonly role: Program["role"];
  private readonly values: Expressions;

  constructor(dice: Dice, role: Program["role"], portable: boolean) {
    this.dice = dice;
    this.role = role;
    this.values = new Expressions(dice, portable);
  }

  program(): Tree {
    const { dice, values } = this;
    const at: Place = {
      variables: [],
      functions: [],
      labels: [],
      depth: 3,
      returns: "result",
      mayWait: dice.chance(30),
    };
    const types = dice.times(1, 2, () => dice.one(dice.chance(70) ? CONTAINERS : SCALARS));
    if (dice.chance(50)) types.push(this.role === "node" ? "update" : dice.one(["route", "routes"]));

    // What a module holds lasts from one run to the next.
    const module = dice.chance(6) ? [this.declare(at, empty(dice.one([...CONTAINERS, ...SCALARS])))] : [];
    if (dice.chance(30)) module.push(this.function(at, ["state", dice.one(types)]));
    at.variables.push({ name: "state", type: "state" });
    const body = types.map((type) => this.declare(at, dice.chance(75) ? empty(type) : values.any(at, type, 1)));
    if (dice.chance(25)) body.push(this.alias(at));
    if (dice.chance(25))
      body.push(
        this.function(
          at,
          dice.times(0, 1, () => dice.one(["text", ...types])),
        ),
      );
    body.push(...dice.times(0, 1, () => this.statement(at)));
    body.push(dice.chance(85) ? this.loop(at) : this.try(at));
    body.push(...dice.times(0, 1, () => this.statement(at)));
    body.push(...dice.times(0, 2, () => this.if(at, () => [this.return(at)])), this.return(at));
    return { op: "program", binds: ["state"], blocks: [module, body] };
  }

  private declare(at: Place, value: Tree): Tree {
    const name = this.values.fresh(value.type!);
    at.variables.push({ name, type: value.type!, isAssignable: true });
    return { op: "declare", binds: [name], args: [value] };
  }

  private alias(at: Place): Tree {
    const { dice, values } = this;
    const owner = dice.one(at.variables);
    const fields = Object.entries(FIELDS[owner.type] ?? {});
    if (fields.length === 0 || (owner.type !== "state" && dice.chance(40)))
      return this.declare(at, values.any(at, owner.type, 1));
    const taken = [...new Set(dice.times(1, 2, () => dice.one(fields)))];
    const bound = taken.map(([, type]) => ({ name: values.fresh(type), type }));
    at.variables.push(...bound);
    const binds = bound.map(({ name }) => name);
    return { op: "unpack", binds, value: taken.map(([field]) => field), args: [variable(owner.name, owner.type)] };
  }

  /** A helper of the module, or a closure. */
  private function(at: Place, parameters: Type[]): Tree {
    const { dice, values } = this;
    const name = values.fresh("helper");
    const returns = dice.one<Type | undefined>([undefined, undefined, undefined, "flag", "flag", "list", "result"]);
    const bound = parameters.map((type) => ({ name: values.fresh(type), type }));
    const inner = { ...this.inFunction(binding(at, ...bound)), returns, depth: 2, mayThrow: dice.chance(30) };
    const body = this.block(inner);
    if (returns) body.push(this.return(inner));
    at.functions.push({ name, parameters, returns });
    return { op: dice.one(["function", "closure"]), binds: [name, ...bound.map((one) => one.name)], blocks: [body] };
  }

  private inFunction(at: Place): Place {
    return { ...at, returns: undefined, inLoop: false, inSwitch: false, mayWait: false, labels: [] };
  }

  private block(outer: Place, least = 1, most = 2): Tree[] {
    const at = { ...binding(outer), depth: outer.depth - 1 };
    return this.dice.times(least, most, () => this.statement(at));
  }

  /** The body of a loop. Most test one variable from outside and then change it, so that a lap matters to the next. */
  private lap(at: Place, outside: Place): Tree[] {
    const { dice, values } = this;
    const own = outside.variables.filter(({ isAssignable }) => isAssignable);
    if (own.length === 0 || dice.chance(35)) return this.block(at, 1, 3);
    const watched = dice.one(own);
    const narrow = { ...at, variables: at.variables.filter((one) => one === watched || !own.includes(one)) };
    const about = (make: () => Tree): Tree =>
      dice.times(6, 6, make).find((tree) => [...walk(tree)].some(({ name }) => name === watched.name)) ?? make();
    const test = about(() => values.any(narrow, "flag"));
    const answer = [
      dice.chance(50) && at.returns ? this.return(at) : dice.chance(80) ? this.effect(at) : this.exit(at),
    ];
    const change = about(() => this.statement({ ...binding(narrow), depth: Math.min(1, at.depth - 1) }));
    const changed = dice.chance(25) ? this.if(at, () => [change]) : change;
    return dice.chance(20)
      ? [{ op: "if", args: [test], blocks: [answer, [changed]] }]
      : [{ op: "if", args: [test], blocks: [answer, []] }, changed, ...this.block(at, 0, 1)];
  }

  private statement(at: Place): Tree {
    const { dice, values } = this;
    const nested = at.depth > 0 ? 1 : 0;
    return dice.weighted([
      [30, () => this.effect(at)],
      [14, () => this.if(at, () => [...dice.times(0, 1, () => this.effect(at)), this.exit(at)])],
      [14 * nested, () => this.if(at, () => this.block(at), dice.chance(35))],
      [6 * nested, () => this.loop(at)],
      [3 * nested, () => this.try(at)],
      [3 * nested, () => this.switch(at)],
      [3, () => this.alias(at)],
      [at.mayWait ? 6 : 0, () => ({ op: "pause" })],
      ...values.calls(at, undefined, 30).map(([weight, make]): Maker => [weight, () => ({ op: "do", args: [make()] })]),
    ]);
  }

  private effect(at: Place): Tree {
    const offered = (inState: boolean) => this.values.offered(at, EFFECTS, { depth: 2, inState });
    const local = this.dice.chance(88) ? offered(false) : [];
    return this.dice.weighted(local.length > 0 ? local : offered(true));
  }

  private if(at: Place, block: () => Tree[], hasElse = false): Tree {
    return { op: "if", args: [this.values.any(at, "flag")], blocks: [block(), hasElse ? block() : []] };
  }

  private exit(at: Place): Tree {
    const jump = (op: string) => () => ({ op, name: this.dice.one(at.labels) });
    return this.dice.weighted<Tree>([
      [6, () => this.return(at)],
      [at.inLoop && !at.inSwitch ? 2 : 0, () => ({ op: "break" })],
      [at.inLoop ? 3 : 0, () => ({ op: "continue" })],
      [at.labels.length * 3, jump("breakTo")],
      [at.labels.length * 3, jump("continueTo")],
      [at.mayThrow ? 8 : 0, () => ({ op: "throw" })],
    ]);
  }

  private return(at: Place): Tree {
    const { returns } = at;
    return {
      op: "return",
      args: returns ? [returns === "result" ? this.result(at) : this.values.any(at, returns)] : [],
    };
  }

  private result(at: Place): Tree {
    const { dice, values } = this;
    const of =
      (op: string, ...types: Type[]) =>
      (): Tree => ({
        op,
        type: "result",
        args: types.map((type) => values.any(at, type)),
      });
    const has = (type: Type) => values.places(at, type).length;
    const own: Maker[] =
      this.role === "node"
        ? [
            [12, of("plain", "update")],
            [3, of("command", "update", "route")],
            [1, of("goto", "route")],
          ]
        : [
            [12, of("plain", "route")],
            [1 + 30 * has("routes"), of("plain", "routes")],
            [1, of("sends", "list", "route")],
          ];
    return dice.weighted([...own, ...values.calls(at, "result", 12)]);
  }

  private loop(outer: Place, label?: string): Tree {
    const { dice, values } = this;
    const at = { ...outer, inLoop: true, inSwitch: false, labels: label ? [...outer.labels, label] : outer.labels };
    const over = (op: string, args: Tree[], types: Type[], inner: Place = at): Tree => {
      const bound = types.map((type) => ({ name: values.fresh(type), type }));
      // A counter that a printer needs for the loop itself is not for the body to test.
      const body = this.lap(binding(inner, ...(/^(while|doWhile|forever)$/.test(op) ? [] : bound)), outer);
      return { op, args, binds: bound.map(({ name }) => name), blocks: [body] };
    };
    const has = (type: Type) => Math.min(1, values.places(at, type).length);
    const walked =
      (op: string, extra: Type[] = [], inner: Place = at) =>
      (): Tree => {
        const others: Type[] = [has("set") && op === "each" ? "set" : "list", this.role === "node" ? "keys" : "routes"];
        const type = dice.one<Type>(["items", "items", "items", "list", "list", "list", ...others]);
        return over(op, [values.any(at, type, 1)], [ELEMENTS[type]!, ...extra], inner);
      };
    const limit = () =>
      dice.chance(50) ? values.any(at, "number", 0) : { ...empty("number"), value: dice.one([2, 3, 5, 12, 40]) };
    const callback = label ? 0 : 1;
    const labelled = () => {
      const name = values.fresh("outer");
      return { op: "labelled", binds: [name], args: [this.loop(outer, name)] };
    };
    return dice.weighted([
      [30, walked("each")],
      [4, walked("enumerate", ["number"])],
      [5, walked("indexed", ["number"])],
      [8, () => over("range", [limit()], ["number"])],
      [4, () => over("recordEntries", [values.any(at, "record", 1)], ["text", "number"])],
      [2, () => over("eachKey", [values.any(at, "record", 1)], ["text"])],
      [4 * has("map"), () => over("mapEntries", [values.any(at, "map", 0)], ["text", "number"])],
      [4 * has("groups"), () => over("mapEntries", [values.any(at, "groups", 0)], ["text", "list"])],
      [5, () => over("while", [values.any(at, "flag"), limit()], ["number"])],
      [3, () => over("forever", [limit()], ["number"])],
      [5 * has("list"), () => over("drain", [dice.one(values.places(at, "list"))], ["text"])],
      [this.values.weight("doWhile", 3), () => over("doWhile", [values.any(at, "flag"), limit()], ["number"])],
      [this.values.weight("forEach", 12 * callback), walked("forEach", ["number"], this.inFunction(at))],
      [
        this.values.weight("mapEach", 2 * callback * has("map")),
        () => over("mapEach", [values.any(at, "map", 0)], ["number", "text"], this.inFunction(at)),
      ],
      [
        at.mayWait ? 15 * callback : 0,
        walked("gather", [], { ...this.inFunction(at), mayWait: true, mayThrow: false }),
      ],
      [5 * callback, () => this.fold(outer)],
      [8 * callback, () => this.searching(outer)],
      [this.values.weight("labelled", 6 * callback), labelled],
    ]);
  }

  /** A callback with statements in it, whose results are kept. */
  private searching(at: Place): Tree {
    const { dice, values } = this;
    const type = dice.one<Type>(["items", "list"]);
    const [op, gives, returns] = dice.one<[string, Type, Type]>([
      ["filter", type, "flag"],
      ["filter", type, "flag"],
      ["map", "list", "text"],
      ["some", "flag", "flag"],
      ["every", "flag", "flag"],
      ["found", "flag", "flag"],
      ["flatMap", "list", "list"],
      ["sum", "number", "number"],
    ]);
    const element = { name: values.fresh(ELEMENTS[type]!), type: ELEMENTS[type]! };
    const inner = { ...this.inFunction(binding(at, element)), returns };
    const callback = { op: "callback", binds: [element.name], blocks: [[...this.lap(inner, at), this.return(inner)]] };
    return this.declare(at, { op, type: gives, args: [values.any(at, type, 0), callback] });
  }

  /** A callback that changes its accumulator and hands it on. */
  private fold(at: Place): Tree {
    const { dice, values } = this;
    const [source, type] = [dice.one<Type>(["items", "list"]), dice.one<Type>([...CONTAINERS, "number", "update"])];
    const total = { name: values.fresh(type), type, isAssignable: true };
    const element = { name: values.fresh(ELEMENTS[source]!), type: ELEMENTS[source]! };
    const inner = { ...this.inFunction(binding(at, total, element)), returns: type };
    const body = [
      ...this.lap(inner, { ...at, variables: [total] }),
      { op: "return", args: [variable(total.name, type)] },
    ];
    const step = { op: "callback", binds: [total.name, element.name], blocks: [body] };
    return this.declare(at, { op: "fold", type, args: [values.any(at, source, 0), step, empty(type)] });
  }

  private try(at: Place): Tree {
    const { dice } = this;
    const inner = { ...at, mayThrow: true };
    const risk = dice.chance(50) ? { op: "parse", args: [stateIn(at)] } : this.if(at, () => [{ op: "throw" }]);
    const tried = [...this.block(inner, 0, 2), risk, ...this.block(inner, 0, 1)];
    if (dice.chance(25)) tried.push(this.exit(at));
    const caught = [...this.block(at, 0, 1), dice.chance(40) ? this.exit(at) : this.effect(at)];
    return dice.weighted([
      [6, () => ({ op: "try", blocks: [tried, caught, []] })],
      [3, () => ({ op: "try", blocks: [tried, caught, this.block(at, 1, 1)] })],
      [1, () => ({ op: "tryFinally", blocks: [tried, this.block(at, 1, 1)] })],
    ]);
  }

  private switch(outer: Place): Tree {
    const at = { ...outer, inSwitch: true };
    const arm = () => (this.dice.chance(35) ? [this.exit(at)] : this.block(at, 1, 1));
    const op = this.dice.chance(this.values.weight("fallThrough", 25)) ? "fallThrough" : "switch";
    return { op, value: WORDS.slice(0, 2), args: [this.values.any(at, "text", 1)], blocks: [arm(), arm(), arm()] };
  }
}

/** A `portable` program has nothing from `JAVASCRIPT_ONLY`. */
export function generateProgram(dice: Dice, { portable = false } = {}): Program {
  const role = dice.one(["node", "router"] as const);
  return { role, tree: new Statements(dice, role, portable).program() };
}

export function generateState(dice: Dice): Record<string, unknown> {
  const words = () => dice.times(0, 4, () => dice.one(WORDS));
  const item = () => ({ kind: dice.one(WORDS), score: dice.below(4), done: dice.chance(50), tags: words() });
  return {
    items: dice.times(0, 5, item),
    tags: words(),
    notes: words(),
    words: words(),
    scores: Object.fromEntries(words().map((word) => [word, dice.below(4)])),
    mode: dice.one(WORDS),
    count: dice.below(5),
    ready: dice.chance(50),
    raw: dice.one(["{}", "{"]),
  };
}
