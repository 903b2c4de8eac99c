import { remember, type Schema } from "@contract-check/core";
import { merged } from "../../../collections/copies.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import {
  Channel,
  type ChannelFacts,
  type DeclaredKey,
  type DeclaredSchema,
  type GraphSchemas,
} from "../../../langgraph/channels.ts";
import { callOf } from "../../../values/arguments.ts";
import { contents } from "../../../values/cells.ts";
import type { Machine } from "../../../values/machine.ts";
import { openPart, propertiesOf, setting } from "../../../values/objects.ts";
import { makerOf } from "../../../values/unknowns.ts";
import { ABSENT, isNullish, type ObjectValue, type Option, UNDEFINED, type Value } from "../../../values/values.ts";
import { membersOf } from "../semantics/types.ts";
import { channelFrom, declaredAt, isBareAnnotation, SchemaValue, typeArgumentOf } from "./channels.ts";
import { declaredAs } from "./declared-types.ts";
import { ZodType } from "./zod.ts";

/** The object that lists a schema's keys. Of several alternatives, the keys of all. */
export function fieldsIn(m: Machine, schema: Value): ObjectValue | undefined {
  const given = m.options(m.force(schema)).filter(({ value }) => !isNullish(value));
  const all = given.map(({ value }) =>
    value instanceof SchemaValue
      ? value.fields(m)
      : value instanceof ZodType
        ? value.facts.shape
        : value.kind === "object"
          ? value
          : undefined,
  );
  const read = all.filter((fields) => fields !== undefined);
  if (all.length === 1 || read.length === 0) return read[0];
  return merged(m, [
    ...read,
    ...given.filter((_, index) => !all[index]).map(({ value }) => (value.kind === "unknown" ? value : m.unknown())),
  ]);
}

function factsOf(m: Machine, { value: declared, at }: Option, style: Schema["style"]): ChannelFacts {
  const given = m.force(declared);
  // An `Annotation` is itself a function that makes a channel.
  const value =
    given.kind === "function" && style === "annotation" ? m.force(callValue(given, callOf(m, given.node, []))) : given;
  if (isBareAnnotation(value)) return { type: declaredAt(m, at) };
  if (value instanceof ZodType) {
    const { reducer, dropped, hasDefault, initial } = value.facts;
    if (!reducer || style !== "state-schema")
      // LangGraph takes the default of a zod 3 field only for a reducer to start from.
      return {
        reducer: reducer?.fn,
        at: reducer?.at,
        dropped,
        hasDefault: hasDefault && !(value.facts.isVersion3 && style === "zod" && !reducer),
        initial,
        resetsEachRun: style === "zod" && value.facts.hasOwnDefault && !value.facts.isVersion3,
        type: value,
      };
    const remedy = "Declare the key with new ReducedValue(schema, { reducer }), or with MessagesValue for messages.";
    return {
      type: value,
      hasDefault,
      dropped: {
        cause: "StateSchema ignores a reducer that is attached to a zod field",
        remedy,
        declaredAt: reducer.at,
      },
    };
  }
  if (value instanceof Channel) {
    if (style !== "channels" || !value.facts.reducer) return value.facts;
    const remedy = "Pass an Annotation.Root(…) with this key to new StateGraph(…).";
    return {
      type: value.facts.type,
      dropped: {
        cause: "the channels option takes { reducer }, and no Annotation or channel",
        remedy,
        declaredAt: value.facts.at,
      },
    };
  }
  // A StateSchema takes any validator's schema as a plain field.
  const isValidator =
    style === "state-schema" &&
    value.kind === "unknown" &&
    /^(valibot|arktype|effect|yup)\b/.test(makerOf(value)?.module ?? "");
  if (isNullish(value) || isValidator) return {};
  return value.kind === "object" ? channelFrom(m, value, at).facts : { reducer: "opaque", hasDefault: true };
}

const REDECLARED = {
  cause: "the key is declared again without it",
  remedy: "Remove the second declaration, or give it the reducer too.",
};

function keyOf(
  m: Machine,
  site: Place,
  fields: ObjectValue,
  name: string,
  options: Option[],
  style: Schema["style"],
): DeclaredKey {
  const declared = options.filter(({ value }) => value !== ABSENT);
  const [first, ...others] = declared.map((option) => factsOf(m, option, style));
  const facts = { ...first! };
  if (others.some((other) => other.reducer !== facts.reducer)) facts.reducer = "opaque";
  const replaced = fields.cells.get(name)?.replaces;
  const earlier = replaced && !facts.reducer && !facts.lifetime ? contents(m, replaced)[0]! : undefined;
  if (earlier && typeof factsOf(m, earlier, style).reducer === "object")
    facts.dropped ??= { ...REDECLARED, declaredAt: earlier.at };
  const stateType = style === "channels" ? typeArgumentOf(m, site) : undefined;
  const member = stateType && membersOf(stateType).find((one) => one.name === name)?.type;
  // Older code gives the type of the channels in the place of the state's.
  if (member && !membersOf(member).some((one) => one.name === "default")) facts.type ??= declaredAs(member);
  return { name, at: declared[0]!.at, facts };
}

function styleOf(value: Value, fields: ObjectValue | undefined): Schema["style"] {
  return value instanceof SchemaValue
    ? value.style
    : value instanceof ZodType
      ? "zod"
      : fields
        ? "annotation"
        : "unknown";
}

export type ReadSchema = (value: Value, style?: Schema["style"]) => DeclaredSchema;

/** Reads the schemas of the graph that is made at one place, each once. */
export function schemaReader(m: Machine, site: Place): ReadSchema {
  const known = new Map<Value, DeclaredSchema>();
  return (value, given) =>
    remember(known, value, () => {
      const fields = fieldsIn(m, value);
      const style = given ?? styleOf(value, fields);
      const made = value instanceof SchemaValue ? value.at : value instanceof ZodType ? value.facts.at : fields?.at;
      return {
        style,
        at: made ?? ofKind(site, "call")?.args[0] ?? site,
        open: fields ? openPart(m, fields) : value,
        keys: fields && propertiesOf(m, fields).map(([name, options]) => keyOf(m, site, fields, name, options, style)),
      };
    });
}

/** The schemas given to `new StateGraph`, in any of its forms. */
export function schemasGiven(m: Machine, args: Value[], read: ReadSchema): GraphSchemas {
  const [first = UNDEFINED, second] = args.map((value) => m.force(value));
  const named = (options: Value | undefined, ...names: string[]): Value | undefined => {
    const value = setting(m, options, ...names);
    // A bare spec may have a key of that name.
    return value instanceof Channel || (value && isBareAnnotation(value)) ? undefined : value;
  };
  const channels = named(first, "channels");
  if (channels) return { state: read(channels, "channels") };
  const [input, output] = ["input", "output"].map((name) => named(first, name) ?? named(second, name));
  const state = read(named(first, "state", "stateSchema") ?? named(first, "input") ?? first);
  return { state, input: input && read(input), output: output && read(output) };
}
