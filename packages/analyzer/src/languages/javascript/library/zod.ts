import { merged } from "../../../collections/copies.ts";
import { type Constants, entry, type Functions, hostIn, type Methods, sharedBy } from "../../../collections/table.ts";
import type { Place } from "../../../ir/places.ts";
import {
  type DeclaredType,
  type DroppedReducer,
  MESSAGES_REDUCER,
  type TypeLevel,
} from "../../../langgraph/channels.ts";
import { argument } from "../../../values/arguments.ts";
import { cellOf } from "../../../values/cells.ts";
import type { Machine } from "../../../values/machine.ts";
import { copyObject, objectOf, propertiesOf, setting } from "../../../values/objects.ts";
import {
  type Call,
  constant,
  Host,
  HostFunction,
  isCallable,
  type Native,
  type ObjectValue,
  UNDEFINED,
  type Value,
} from "../../../values/values.ts";
import type { WrittenType } from "../semantics/types.ts";
import { typeArgumentOf } from "./channels.ts";
import { zodLevels } from "./declared-types.ts";
import { parsedBy } from "./zod-samples.ts";
import { isZod3 } from "./zod-version.ts";

export interface ZodFacts {
  /** The function that made it, such as `string` or `array`. */
  type: string;
  args: Value[];
  at?: Place;
  /** For `z.custom<T>()`. */
  declared?: WrittenType;
  shape?: ObjectValue;
  /** An object that lets other keys through. */
  isOpen?: boolean;
  optional?: boolean;
  nullable?: boolean;
  hasDefault?: boolean;
  isVersion3?: boolean;
  initial?: Value;
  /** Its default is zod's own, which parsing fills in. */
  hasOwnDefault?: boolean;
  reducer?: { fn: Value; at?: Place };
  dropped?: DroppedReducer;
}

export class ZodType extends Host implements DeclaredType {
  readonly identity = this;
  override readonly changedBy = /\breducer\b|\.(register|add)\(|withLangGraph/;

  constructor(readonly facts: ZodFacts) {
    super();
  }

  levels(m: Machine): TypeLevel[] {
    return zodLevels(m, this);
  }

  /** Most methods make a new schema, and LangGraph keeps a reducer with the very object that it was attached to. */
  derive(method: string, at: Place, change: Partial<ZodFacts> = {}): ZodType {
    const { reducer, dropped } = this.facts;
    const lost = reducer && {
      cause: `.${method}() makes a new schema without it`,
      remedy:
        method === "partial"
          ? "Make fields optional one by one, before their reducers are attached."
          : `Call .${method}() first, and attach the reducer last.`,
      at,
      declaredAt: reducer.at,
    };
    return new ZodType({ ...this.facts, reducer: undefined, dropped: lost ?? dropped, ...change });
  }

  /** Takes LangGraph's metadata, in place. */
  attach({ m, at }: Call, metadata: Value | undefined): this {
    const fn = reducerIn(m, metadata);
    if (fn) Object.assign(this.facts, { reducer: { fn, at }, dropped: undefined });
    const initial = setting(m, metadata, "default");
    if (initial) Object.assign(this.facts, { hasDefault: true, initial: isCallable(initial) ? initial : undefined });
    return this;
  }

  override member(m: Machine, name: string): Value | undefined {
    if (name === "shape") return this.facts.shape;
    if (name === "options") return this.facts.args[0];
    if (name !== "langgraph") return undefined;
    const plugin = (change: (call: Call) => void): Value => new HostFunction((call) => (change(call), this));
    return objectOf(m, [
      [
        "reducer",
        plugin((call) =>
          Object.assign(this.facts, { reducer: { fn: argument(call, 0), at: call.at }, dropped: undefined }),
        ),
      ],
      ["default", plugin(() => (this.facts.hasDefault = true))],
      ["metadata", plugin(() => undefined)],
    ]);
  }

  override method(name: string, call: Call): Value | undefined {
    if (name === "then" || name === "finally") return undefined;
    return (entry(METHODS, name) ?? ((type: ZodType): Value => type.derive(name, call.at)))(this, call);
  }
}

function reducerIn(m: Machine, metadata: Value | undefined): Value | undefined {
  const given = m.force(metadata ?? UNDEFINED);
  if (given.kind === "unknown") return given;
  const reducer = setting(m, given, "reducer");
  return reducer?.kind === "unknown" ? reducer : setting(m, reducer, "fn");
}

function shapeIn(call: Call, value: Value): ObjectValue {
  const shape = hostIn(call.m, value, ZodType)?.facts.shape ?? value;
  return shape.kind === "object"
    ? shape
    : merged(call.m, [shape.kind === "host" ? call.m.unknown(call.at) : shape], call.at);
}

function reshaped(type: ZodType, call: Call, change: (shape: ObjectValue) => ObjectValue): ZodType {
  return type.derive("extend", call.at, { shape: change(copyObject(call.m, shapeIn(call, type))), at: call.at });
}

function extend(type: ZodType, call: Call): ZodType {
  const added = shapeIn(call, argument(call, 0));
  return reshaped(type, call, (shape) => {
    for (const [key, options] of propertiesOf(call.m, added))
      shape.cells.set(key, { ...cellOf(call.m, UNDEFINED), options, replaces: shape.cells.get(key) });
    return { ...shape, rests: [...shape.rests, ...added.rests], loose: shape.loose ?? added.loose };
  });
}

function masked(type: ZodType, call: Call, keep: boolean): ZodType {
  const mask = shapeIn(call, argument(call, 0));
  return reshaped(type, call, (shape) => ({
    ...shape,
    cells: new Map([...shape.cells].filter(([key]) => mask.cells.has(key) === keep)),
    rests: [...shape.rests, ...mask.rests],
  }));
}

function partial(type: ZodType, call: Call): ZodType {
  const mask = call.args[0] && shapeIn(call, argument(call, 0));
  return reshaped(type, call, (shape) => {
    for (const [key, cell] of shape.cells) {
      if (mask && !mask.cells.has(key)) continue;
      cell.options = cell.options.map((option) =>
        option.value instanceof ZodType
          ? { ...option, value: option.value.derive("partial", call.at, { optional: true }) }
          : option,
      );
    }
    return shape;
  });
}

const deriving =
  (name: string, change: Partial<ZodFacts>) =>
  (type: ZodType, { at }: Call) =>
    type.derive(name, at, change);

const METHODS: Methods<ZodType> = {
  ...sharedBy("extend merge safeExtend and", extend),
  pick: (type, call) => masked(type, call, true),
  omit: (type, call) => masked(type, call, false),
  partial,
  optional: deriving("optional", { optional: true }),
  nullish: deriving("nullish", { optional: true, nullable: true }),
  nullable: deriving("nullable", { nullable: true }),
  default: (type, { at, args }) =>
    type.derive("default", at, { hasDefault: true, initial: args[0], optional: false, hasOwnDefault: true }),
  prefault: deriving("prefault", { hasDefault: true, optional: false }),
  ...sharedBy("passthrough loose catchall", deriving("passthrough", { isOpen: true })),
  ...sharedBy("transform pipe or", deriving("transform", { type: "unknown", shape: undefined })),
  array: (type, { at }) => new ZodType({ type: "array", args: [type], at, isVersion3: type.facts.isVersion3 }),
  register: (type, call) => type.attach(call, call.args[1]),
  meta: (type, { m, at, args }) => {
    const dropped = {
      cause: "LangGraph does not read zod's own meta()",
      remedy: "Attach it with withLangGraph(schema, { reducer }), or with .register(registry, { reducer }).",
      at,
      declaredAt: at,
    };
    return type.derive("meta", at, setting(m, args[0], "reducer") ? { dropped } : {});
  },
  ...sharedBy("parse parseAsync", parsedBy),
  ...sharedBy("safeParse safeParseAsync", (type: ZodType, call: Call) => {
    const { m, at } = call;
    return objectOf(m, [
      ["success", m.unknown(at, { shape: "boolean" })],
      ["data", parsedBy(type, call)],
      ["error", m.unknown(at)],
    ]);
  }),
};

const MAKES_NO_TYPE = /^(toJSONSchema|\w*[eE]rror|registry|config)$/;

export function makeZodType(name: string, call: Call, maker: Native): Value | undefined {
  const { m, at, args } = call;
  if (MAKES_NO_TYPE.test(name)) return undefined;
  // `z.optional(type)` is `type.optional()`.
  const inner = name !== "array" && entry(METHODS, name) ? hostIn(m, args[0], ZodType) : undefined;
  if (inner) return inner.method(name, { ...call, args: args.slice(1) });
  const shape = /^(strictO|looseO|o)bject$/.test(name)
    ? shapeIn(call, args[0] ? argument(call, 0) : m.object(at))
    : undefined;
  return new ZodType({
    type: shape ? "object" : name,
    args,
    at,
    shape,
    isOpen: name === "looseObject",
    isVersion3: isZod3(call, maker),
    declared: typeArgumentOf(m, at),
  });
}

export const ZOD_CONSTANTS: Constants = {
  MessagesZodMeta: (m) =>
    objectOf(m, [
      ["reducer", objectOf(m, [["fn", MESSAGES_REDUCER]])],
      ["default", constant(true)],
    ]),
  MessagesZodState: (m) => {
    const reducer = { fn: MESSAGES_REDUCER };
    const messages = new ZodType({ type: "custom", args: [], hasDefault: true, reducer, isVersion3: true });
    return new ZodType({ type: "object", args: [], shape: objectOf(m, [["messages", messages]]) });
  },
};

export const ZOD_METADATA: Functions = {
  "registry.add": (call) => hostIn(call.m, call.args[0], ZodType)?.attach(call, call.args[1]),
  withLangGraph: (call) => {
    const type = hostIn(call.m, call.args[0], ZodType) ?? new ZodType({ type: "unknown", args: [], at: call.at });
    return type.attach(call, call.args[1]);
  },
};
