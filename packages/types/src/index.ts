export type { Returned } from "./builder.ts";
export { checked } from "./checked.ts";
export { node, type NodeOptions } from "./node.ts";
export { parallel, type CollidingKeys } from "./parallel.ts";
export type {
  ReadonlyState,
  ReadonlyValue,
  Refused,
  StateDate,
  StateList,
  StateMap,
  StateObject,
  StateSet,
} from "./readonly.ts";
export type { ReducedKeys, Schema, StateKeys, StateOf, UnreducedKeys, UpdateOf } from "./schema.ts";
export { wall, type MissingInputs, type SharedMessageKeys, type WallOptions } from "./wall.ts";
export type { DroppedKeys, Owns, WrittenKeys } from "./writes.ts";
