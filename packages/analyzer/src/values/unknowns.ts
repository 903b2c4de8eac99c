import type { Gap } from "@contract-check/core";
import type { Place } from "../ir/places.ts";
import type { PutOff } from "./put-off.ts";
import { type Subject, SUBJECTS } from "./subjects.ts";
import type { Guard, Native, Origin, TypeReference, Value } from "./values.ts";

/** How an unknown value came about, where that tells something. */
export type Story =
  /** A boolean that is true under a guard. */
  | { how: "tested"; guard: Guard }
  /** Added up or put into a text, with the whole state values that went into it. */
  | { how: "combined"; addends: Origin[]; isRendered: boolean }
  /** The JSON text of a value. */
  | { how: "serialized"; value: Value }
  /** By an installed package. A library table may give it a `brand`, to know it again. */
  | { how: "made"; by?: Native; isNew?: boolean; brand?: string; id?: string }
  /** A placeholder for an argument or a field that no code was seen to give. */
  | { how: "given"; type?: TypeReference; isField?: boolean }
  /** Whatever other code assigned to a variable earlier. */
  | { how: "earlier" };

export interface Unknown {
  kind: "unknown";
  subject: Subject;
  /** The code behind it that could not be followed, or the gap itself where more is known. */
  cause: Place | Gap | undefined;
  /** An `object` is any value that is certainly there and is no text, number or boolean. */
  shape: "text" | "number" | "boolean" | "object" | undefined;
  /** Set while it is live state, so that changing it changes state. */
  origin: Origin | undefined;
  /** Work that is put off until the value is really needed. */
  pending: PutOff | undefined;
  story: Story | undefined;
}

export type UnknownFacts = Partial<Omit<Unknown, "kind" | "cause">>;

export const TEXT: UnknownFacts = { shape: "text" };
export const NUMBER: UnknownFacts = { shape: "number" };
export const SOME_OBJECT: UnknownFacts = { shape: "object" };
export const RENDERED: UnknownFacts = { shape: "text", story: { how: "combined", addends: [], isRendered: true } };

/** All are made here, since objects of one layout are much faster to read. */
export function unknownValue(cause?: Place | Gap, facts?: UnknownFacts): Unknown {
  return {
    kind: "unknown",
    subject: facts?.subject ?? SUBJECTS.fresh(),
    cause,
    shape: facts?.shape,
    origin: facts?.origin,
    pending: facts?.pending,
    story: facts?.story,
  };
}

export function storyOf<How extends Story["how"]>(
  value: Value | undefined,
  how: How,
): Extract<Story, { how: How }> | undefined {
  return value?.kind === "unknown" && value.story?.how === how
    ? (value.story as Extract<Story, { how: How }>)
    : undefined;
}

export function isScalar({ shape }: Unknown): boolean {
  return shape !== undefined && shape !== "object";
}

/** The same for unknown values that only their subjects tell apart. */
export function anonymityOf(value: Value): Unknown["shape" | "cause"] {
  if (value.kind !== "unknown" || value.origin) return undefined;
  if (isScalar(value)) return storyOf(value, "combined")?.addends.length ? undefined : value.shape;
  return value.pending || value.story || value.shape ? undefined : value.cause;
}

export function originOf(value: Value | undefined): Origin | undefined {
  return value?.kind === "unknown" ? value.origin : undefined;
}

export function makerOf(value: Value | undefined): Native | undefined {
  return storyOf(value, "made")?.by;
}

/** It stands for what a variable or field held before, and gives way to the next assignment. */
export function isStale(value: Value): boolean {
  return storyOf(value, "earlier") !== undefined || storyOf(value, "given")?.isField === true;
}

export function gapBehind({ cause }: Unknown): Gap | undefined {
  return cause && "reason" in cause ? cause : undefined;
}
