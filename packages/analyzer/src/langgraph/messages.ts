import { holdsMessages, type MessageKind } from "@contract-check/core";
import { argument } from "../values/arguments.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { ownProperty } from "../values/objects.ts";
import { originOf, storyOf, type Unknown } from "../values/unknowns.ts";
import { type Call, type Native, textOf, type Value } from "../values/values.ts";

const KINDS = ["plain", "tool", "removal", "revision"] as const;

export function messageAt({ m, at }: Pick<Call, "m" | "at">, kind: MessageKind | "plain", by?: Native): Unknown {
  return m.unknown(at, { shape: "object", story: { how: "made", by, brand: kind } });
}

export function messageKindOf(value: Value): MessageKind | "plain" | undefined {
  const brand = storyOf(value, "made")?.brand;
  return brand === undefined ? undefined : KINDS.find((kind) => kind === brand);
}

/** A message that a class of the library makes. One with the id of a message in state is a revision. */
export function messageWith({ m, at }: Call, fields: Value | undefined, by: Native): Unknown {
  const id = fields?.kind === "object" ? ownProperty(m, fields, "id") : undefined;
  const origins = id ? m.options(id).map(({ value }) => originOf(value)) : [];
  const isRevision = origins.some((origin) => origin && holdsMessages(origin.root.keys.get(origin.key)));
  const story = { how: "made", by, brand: isRevision ? "revision" : "plain", id: textOf(id) } as const;
  return m.unknown(at, { shape: "object", story });
}

export function fixedIdOf(m: Machine, message: Value): string | undefined {
  if (message.kind !== "object") return storyOf(message, "made")?.id;
  return message.cells.has("id") && !message.source ? textOf(ownProperty(m, message, "id")) : undefined;
}

/** Helpers that keep some of a list of messages. */
export function someOf(call: Call): Value | undefined {
  const { m, at } = call;
  const list = argument(call, 0);
  return list.kind === "object"
    ? undefined
    : m.list(
        elementsOf(m, list, at).map((element) => ({ ...element, cut: "slice" })),
        { edited: true },
      );
}
