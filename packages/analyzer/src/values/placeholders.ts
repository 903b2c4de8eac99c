import type { Gap } from "@contract-check/core";
import { excerpt, locate, type Place } from "../ir/places.ts";
import { callOf } from "./arguments.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import type { Subject } from "./subjects.ts";
import { storyOf, type Unknown } from "./unknowns.ts";
import type { Call, TypeReference, Value } from "./values.ts";

/** A call whose caller is not known. Each parameter makes what it can of its own type. */
export function unknownCall(m: Machine, at: Place): Call {
  const args = Array.from({ length: LIMITS.unknownArguments }, () => m.unknown(at, { story: { how: "given" } }));
  return callOf(m, at, args);
}

/** Where the type is one of the project's classes, the value is an instance of it: that is how injected services are followed. */
export function ofType(m: Machine, plain: Unknown, type: TypeReference | undefined): Unknown {
  const typed: Unknown = { ...plain, story: { how: "given", type } };
  if (!type) return typed;
  const resolve = (): Value => {
    const found = m.semantics.classOf(m, type);
    return found ? m.semantics.instantiate(found, unknownCall(m, type.node)) : typed;
  };
  return m.defer(plain.cause, resolve, [], { subject: plain.subject, story: typed.story });
}

export function placeholder(m: Machine, name: Place, type: TypeReference | undefined): Unknown {
  const gap: Gap = { cause: "argument", reason: `${excerpt(name)} is given at run time`, location: locate(name) };
  return ofType(m, m.unknown(gap), type);
}

export function placeholderMember(m: Machine, whole: Unknown, key: string, subject: Subject): Value {
  const type = storyOf(whole, "given")?.type;
  return ofType(m, m.unknown(whole.cause, { subject }), type && m.semantics.memberType(m, type, key));
}
