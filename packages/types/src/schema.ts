import type { ExtractStateType, ExtractUpdateType } from "@langchain/langgraph";

// Schemas are matched by shape. LangGraph's classes have private members, so a match by class would fail
// where a project holds two copies of its declarations.

interface TypedSchema {
  State: unknown;
  Update: unknown;
}

/** An `Annotation.Root`, a `StateSchema` or a zod object. */
export type Schema = TypedSchema | { shape: object };

/** The values that a schema holds. */
export type StateOf<S> = S extends TypedSchema ? S["State"] : ExtractStateType<S>;

/** The writes that a schema accepts. */
export type UpdateOf<S> = S extends TypedSchema ? S["Update"] : ExtractUpdateType<S>;

/** The template makes errors list the keys, not the schema. The condition makes the compiler build it once. */
export type StateKeys<S> = S extends unknown ? `${keyof StateOf<S> & string}` : never;

/** LangGraph lets an `Overwrite` through exactly where there is a reducer to skip. */
type TakesOverwrite<Write> = unknown extends Write ? never : Write extends { __overwrite__: unknown } ? true : never;

/** The keys whose type shows a reducer. */
export type ReducedKeys<S> = keyof {
  [Key in keyof UpdateOf<S> as true extends TakesOverwrite<UpdateOf<S>[Key]> ? Key : never]: unknown;
};

/**
 * `LastValue`, or the uncalled `Annotation<T>` that makes one. Only its protected member, which fits no public one,
 * tells it from `AnyValue` and `EphemeralValue`.
 */
type IsLastValue<Channel> = Channel extends () => infer Made
  ? IsLastValue<Made>
  : Channel extends { value: [unknown] | [] }
    ? Channel extends { value: unknown; initialValueFactory?: unknown }
      ? false
      : true
    : false;

/**
 * The keys that are known to throw on two writes in one step.
 * A zod object has none: a registry can give any field a reducer without changing its type.
 */
export type UnreducedKeys<S> = S extends { spec: infer Channels }
  ? keyof { [Key in keyof Channels as IsLastValue<Channels[Key]> extends true ? Key : never]: unknown }
  : S extends { fields: infer Fields }
    ? keyof { [Key in keyof Fields as Fields[Key] extends { "~standard": unknown } ? Key : never]: unknown }
    : never;
