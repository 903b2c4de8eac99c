import { remember, ROOT_KEY, type Schema } from "@contract-check/core";
import { entry } from "../../../collections/table.ts";
import { codeAt, type Place } from "../../../ir/places.ts";
import {
  type ChannelFacts,
  type DeclaredKey,
  type DeclaredSchema,
  messagesChannel,
} from "../../../langgraph/channels.ts";
import type { Machine } from "../../../values/machine.ts";
import type { Value } from "../../../values/values.ts";
import { type ClassShape, type DeclaredField, shapeOf } from "../builtins/fields.ts";
import { Subscripted, unsubscripted } from "../builtins/typing.ts";
import { bareType, containerOf, presentType } from "./annotations.ts";
import { channelFor, PRIVATE } from "./channels.ts";
import { libraryName } from "./names.ts";

export type Keys = Record<string, ChannelFacts>;

const MESSAGES: Keys = { messages: messagesChannel().facts };
const REMAINING_STEPS: Keys = { remaining_steps: { isManaged: true, hasDefault: true, lifetime: "untracked" } };
export const REACT_KEYS: Keys = { ...MESSAGES, ...REMAINING_STEPS };
export const AGENT_KEYS: Keys = {
  ...MESSAGES,
  jump_to: { ...PRIVATE, lifetime: "one-step" },
  structured_response: { omittedFrom: ["in"] },
};
export const SWARM_KEYS: Keys = { ...MESSAGES, active_agent: {} };

const BUILT_IN: Record<string, Keys> = {
  MessagesState: MESSAGES,
  AgentState: AGENT_KEYS,
  DeepAgentState: AGENT_KEYS,
  AgentStatePydantic: REACT_KEYS,
  AgentStateWithStructuredResponse: { ...REACT_KEYS, structured_response: {} },
  PlanningState: { ...AGENT_KEYS, todos: { omittedFrom: ["in"] } },
  FilesystemState: { ...AGENT_KEYS, files: { reducer: "opaque", hasDefault: true } },
  SwarmState: SWARM_KEYS,
  CopilotKitState: { ...MESSAGES, copilotkit: {} },
};

export const BUILT_IN_NAMES = Object.keys(BUILT_IN);

/** The keys of one of the library's own schemas. */
function builtInKeys(value: Value): Keys | undefined {
  const plain = unsubscripted(value);
  const isOlderAgent = plain.kind === "native" && /^langgraph\..*\.AgentState$/.test(plain.path);
  return isOlderAgent ? REACT_KEYS : entry(BUILT_IN, libraryName(value));
}

export function keysFrom(keys: Keys): DeclaredKey[] {
  return Object.entries(keys).map(([name, facts]) => ({ name, facts }));
}

function isBlank(value: Value): boolean {
  if (value.kind === "object") return value.cells.size === 0;
  return value.kind === "list" ? value.elements.length === 0 : value.kind !== "constant" || !value.value;
}

/** What a field's own value adds. Only an instance has defaults, and a reduced key starts without its own. */
function defaultOf(field: DeclaredField, facts: ChannelFacts, isInstance: boolean): ChannelFacts {
  if (!field.hasDefault || facts.isManaged) return {};
  const initial = field.default();
  if (isInstance && !(facts.reducer && facts.hasDefault)) return { hasDefault: true, initial };
  const isMissed = initial && (facts.reducer ? !isBlank(initial) : true);
  return isMissed ? { ignoredDefaultAt: field.defaultAt ?? field.at } : {};
}

function lostReducer(
  m: Machine,
  { replaces, defaultAt }: DeclaredField,
  inherited?: ChannelFacts,
): ChannelFacts["dropped"] {
  const earlier = replaces ? channelFor(m, replaces.type(), replaces.at) : inherited;
  if (earlier?.reducer)
    return {
      cause: "the key is declared again without it",
      remedy: "Remove the second declaration, or give it the reducer too.",
      declaredAt: replaces?.at,
    };
  if (!defaultAt || !/\breducer["']?\s*[:=]/.test(codeAt(defaultAt))) return undefined;
  return {
    cause: "LangGraph does not read a field's own options",
    remedy: "Declare the key as Annotated[…, reducer].",
    declaredAt: defaultAt,
  };
}

function keyOf(m: Machine, field: DeclaredField, { kind }: ClassShape, inherited?: ChannelFacts): DeclaredKey {
  const type = field.type();
  const own = channelFor(m, type, field.at);
  const isPlain = !own.reducer && !own.lifetime;
  const facts: ChannelFacts = {
    ...own,
    ...defaultOf(field, own, kind === "model" || kind === "dataclass"),
    dropped: own.dropped ?? (isPlain ? lostReducer(m, field, inherited) : undefined),
    isCopied: kind === "model" && containerOf(presentType(type)) !== undefined,
  };
  return { name: field.name, at: field.at, facts };
}

function classSchema(m: Machine, value: Value, shape: ClassShape, at: Place): DeclaredSchema {
  const bases = shape.foreign.filter((base) => containerOf(base) !== "dict");
  const inherited: Keys = Object.assign({}, ...bases.map(builtInKeys)) as Keys;
  const own = shape.fields.map((field) => keyOf(m, field, shape, entry(inherited, field.name)));
  const keys = [...new Map([...keysFrom(inherited), ...own].map((key) => [key.name, key])).values()];
  const open = bases.find((base) => !builtInKeys(base));
  const type = unsubscripted(value);
  if ((shape.kind === "model" || shape.kind === "dataclass") && type.kind === "class")
    return { style: shape.kind, at, keys, open, access: "member", instanceOf: type };
  // A base that was not read may make it a model.
  return { style: "typed-dict", at, keys, open, access: open && shape.kind !== "typed-dict" ? undefined : "item" };
}

export function rootSchema(facts: ChannelFacts, at: Place): DeclaredSchema {
  return { style: "root", at, keys: [{ name: ROOT_KEY, facts }] };
}

/** A choice between schemas has the keys of all. */
function eitherSchema(schemas: DeclaredSchema[], at: Place): DeclaredSchema {
  const [first, ...others] = schemas;
  if (first && others.length === 0) return first;
  const keys = new Map(schemas.flatMap((schema) => schema.keys ?? []).map((key) => [key.name, key]));
  const style: Schema["style"] =
    first && others.every((other) => other.style === first.style) ? first.style : "unknown";
  return { style, at, keys: [...keys.values()], open: schemas.find(({ open }) => open)?.open };
}

/** Reads the schemas of the graph that is made at one place, each once. */
export class Schemas {
  private readonly known = new Map<unknown, DeclaredSchema>();

  constructor(
    private readonly m: Machine,
    private readonly site: Place,
  ) {}

  read(given: Value, at: Place = this.site): DeclaredSchema {
    const { m } = this;
    const values = m
      .options(m.force(given))
      .map(({ value }) => value)
      .filter(({ kind }) => kind !== "constant");
    if (values.length === 0) return { style: "unknown", at, open: m.unknown(at) };
    const schemas = values.map((value) => {
      const identity = value.kind === "class" ? value.node : value.kind === "native" ? value.path : value;
      return remember(this.known, identity, () => this.single(value, at));
    });
    return values.length === 1 ? schemas[0]! : remember(this.known, given, () => eitherSchema(schemas, at));
  }

  /** The schema that a parameter's annotation stands for. Only a class with annotations is one. */
  annotated(written: Value, at: Place): DeclaredSchema | undefined {
    const type = bareType(written);
    if (type.kind === "native" && !type.missing && !builtInKeys(type)) return undefined;
    if (type.kind === "constant" || type instanceof Subscripted) return undefined;
    const schema = this.read(type, at);
    return schema.style === "root" || (schema.keys?.length === 0 && !schema.open) ? undefined : schema;
  }

  private single(value: Value, at: Place): DeclaredSchema {
    const { m } = this;
    const shape = shapeOf(m, value);
    // A generic class with its arguments has no annotations of its own, unless pydantic has made a class of it.
    const isAlias = value instanceof Subscripted && shape?.kind !== "model";
    if (isAlias || containerOf(value)) return rootSchema(channelFor(m, value, at), at);
    if (shape) return classSchema(m, value, shape, shape.at);
    const keys = builtInKeys(value);
    if (!keys) return { style: "unknown", at, open: value };
    return {
      style: "built-in",
      at,
      keys: keysFrom(keys),
      access: libraryName(value).endsWith("Pydantic") ? undefined : "item",
    };
  }
}
