import type { Graph, Schema, StateKey } from "@contract-check/core";
import { callOf, callValue } from "../evaluator/calls.ts";
import { contents } from "../evaluator/cells.ts";
import type { Machine } from "../evaluator/machine.ts";
import { openPart, propertiesOf, setting } from "../evaluator/objects.ts";
import { locateCall, locateHead } from "../languages/javascript/syntax.ts";
import { membersOf } from "../evaluator/types.ts";
import { ABSENT, isNullish, type ObjectValue, type Option, UNDEFINED, type Value } from "../evaluator/values.ts";
import type { Builder } from "../library/builder.ts";
import {
  Channel,
  type ChannelFacts,
  channelFrom,
  isBareAnnotation,
  SchemaValue,
  typeArgumentOf,
} from "../library/channels.ts";
import { merged } from "../library/copies.ts";
import { type DroppedReducer, ZodType } from "../library/zod.ts";
import { type Syntax, ts } from "../languages/javascript/compiler.ts";
import type { Gaps } from "./gaps.ts";
import { reducerOf } from "./reducers.ts";
import { typeFactsOf } from "./type-facts.ts";

type Style = Schema["style"];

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

function factsOf(
  m: Machine,
  { value: declared, at }: Option,
  style: Style,
): ChannelFacts & { dropped?: DroppedReducer } {
  const given = m.force(declared);
  // An `Annotation` is itself a function that makes a channel.
  const value =
    given.kind === "function" && style === "annotation" ? m.force(callValue(given, callOf(m, given.node, []))) : given;
  if (isBareAnnotation(value)) return { type: typeArgumentOf(m, at) };
  if (value instanceof ZodType) {
    const { reducer, dropped, hasDefault } = value.facts;
    if (!reducer || style !== "state-schema")
      return { reducer: reducer?.fn, at: reducer?.at, dropped, hasDefault, type: value };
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
    /^(valibot|arktype|effect|yup)\b/.test(value.madeBy?.module ?? "");
  if (isNullish(value) || isValidator) return {};
  return value.kind === "object" ? channelFrom(m, value, at).facts : { reducer: "opaque", hasDefault: true };
}

const REDECLARED = {
  cause: "the key is declared again without it",
  remedy: "Remove the second declaration, or give it the reducer too.",
};

/** Turns the schemas of one graph into the model's. */
export class SchemaReader {
  private readonly read = new Map<Value, Schema>();

  constructor(
    private readonly builder: Builder,
    private readonly gaps: Gaps,
    private readonly isStored: boolean,
  ) {}

  /** The schemas given to the constructor, in any of its forms. */
  ofGraph(): Pick<Graph, "state" | "input" | "output"> {
    const { m, args, hidesKey } = this.builder;
    const [first = UNDEFINED, second] = args.map((value) => m.force(value));
    const named = (options: Value | undefined, ...names: string[]): Value | undefined => {
      const value = setting(m, options, ...names);
      // A bare spec may have a key of that name.
      return value instanceof Channel || (value && isBareAnnotation(value)) ? undefined : value;
    };
    const channels = named(first, "channels");
    if (channels) return { state: this.schema(channels, "channels") };
    const [input, output] = ["input", "output"].map(
      (name) => named(first, name, `${name}Schema`) ?? named(second, name, `${name}Schema`),
    );
    const state = this.schema(named(first, "state", "stateSchema") ?? named(first, "input") ?? first);
    if (hidesKey)
      return {
        state: {
          ...state,
          complete: state.complete && !state.keys.some(({ name }) => hidesKey(name)),
          keys: state.keys.filter(({ name }) => !hidesKey(name)),
        },
      };
    return { state, input: input && this.schema(input), output: output && this.schema(output) };
  }

  schema(value: Value, given?: Style): Schema {
    const known = this.read.get(value);
    if (known) return known;
    const { m, at: site } = this.builder;
    const fields = fieldsIn(m, value);
    const style =
      given ??
      (value instanceof SchemaValue
        ? value.style
        : value instanceof ZodType
          ? "zod"
          : fields
            ? "annotation"
            : "unknown");
    const made = value instanceof SchemaValue ? value.at : value instanceof ZodType ? value.facts.at : fields?.at;
    const at = made ?? (ts.isCallOrNewExpression(site) ? site.arguments?.[0] : undefined) ?? site;
    const open = fields ? openPart(m, fields) : value;
    if (open) this.gaps.unread(fields ? "some keys of the state" : "the state schema", open, at);
    const keys = (fields ? propertiesOf(m, fields) : []).map(([name, options]) =>
      this.key(fields!, name, options, style, at),
    );
    const schema: Schema = { location: locateHead(at), style, keys, complete: !open };
    this.read.set(value, schema);
    return schema;
  }

  private key(fields: ObjectValue, name: string, options: Option[], style: Style, near: Syntax.Node): StateKey {
    const { m, at: site } = this.builder;
    const declared = options.filter(({ value }) => value !== ABSENT);
    const at = declared[0]!.at ?? near;
    const [facts, ...others] = declared.map((option) => factsOf(m, option, style));
    const reducer = others.some((other) => other.reducer !== facts!.reducer) ? "opaque" : facts!.reducer;
    const replaced = fields.cells.get(name)?.replaces;
    const earlier = replaced && !reducer && !facts!.lifetime ? contents(m, replaced)[0]! : undefined;
    const earlierReducer = earlier && factsOf(m, earlier, style).reducer;
    const dropped =
      facts!.dropped ?? (typeof earlierReducer === "object" ? { ...REDECLARED, declaredAt: earlier!.at } : undefined);
    const stateType = style === "channels" ? typeArgumentOf(m, site) : undefined;
    const member = stateType && membersOf(stateType).find((one) => one.name === name)?.type;
    // Older code gives the type of the channels in the place of the state's.
    const type =
      facts!.type ?? (member && membersOf(member).some((one) => one.name === "default") ? undefined : member);
    const location = locateHead(at);
    return {
      name,
      location,
      reducer: reducer && reducerOf(m, reducer, facts!.at ?? at),
      lifetime: facts!.lifetime ?? "stored",
      hasDefault: facts!.hasDefault ?? false,
      type: typeFactsOf(m, type, this.isStored),
      droppedReducer: dropped && {
        cause: dropped.cause,
        remedy: dropped.remedy,
        location: "at" in dropped && dropped.at ? locateCall(dropped.at) : location,
        declaredAt: dropped.declaredAt ? locateCall(dropped.declaredAt) : location,
      },
    };
  }
}
