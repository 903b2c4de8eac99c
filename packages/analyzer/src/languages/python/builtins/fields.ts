import { unique } from "@contract-check/core";
import { deepCopy } from "../../../collections/copies.ts";
import { type Functions, hostIn, sharedBy } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { basesOf, lineageOf } from "../../../evaluator/classes.ts";
import { evaluate } from "../../../evaluator/expressions.ts";
import { type ClassNode, type Expression, type Field, ofKind } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { callOf } from "../../../values/arguments.ts";
import { valueIn } from "../../../values/cells.ts";
import type { Machine } from "../../../values/machine.ts";
import { openPart, propertiesOf } from "../../../values/objects.ts";
import {
  type Call,
  type ClassValue,
  Host,
  HostFunction,
  OUTSIDE_ANY_RUN,
  textOf,
  type TypeReference,
  type Value,
} from "../../../values/values.ts";
import { given, NONE, option, passed } from "./arguments.ts";
import { dictFrom } from "./dicts.ts";
import { pathOf, typeValue, unsubscripted } from "./typing.ts";

export interface DeclaredField {
  name: string;
  at: Place;
  nameAt: Place;
  typeAt: Place;
  type(): Value;
  /** The written type, unless the class is made by a call. */
  reference?: TypeReference;
  /** The class that declares it. */
  owner: Place;
  readonly hasDefault: boolean;
  /** Its default, also from `Field(…)`, `field(…)` or a factory. */
  default(): Value | undefined;
  defaultAt?: Place;
  /** What `Field(…)` or `field(…)` was given. */
  options(): FieldOptions | undefined;
  /** The inherited field of the same name. */
  replaces?: DeclaredField;
}

export interface ClassShape {
  name: string;
  at: Place;
  kind: "typed-dict" | "model" | "dataclass" | "named-tuple" | "enum" | "other";
  /** The annotated names, inherited ones first. */
  fields: DeclaredField[];
  /** Its bases outside the project, other than those that only tell its kind. */
  foreign: Value[];
}

/** What `Field(…)` or `field(…)` gives. */
class FieldOptions extends Host {
  constructor(
    readonly call: Call,
    readonly value: Value | undefined,
  ) {
    super();
  }

  get factory(): Value | undefined {
    return option(this.call, -1, "default_factory");
  }
}

/** What `TypedDict("Name", {…})` gives. */
class CalledTypedDict extends Host {
  constructor(readonly shape: ClassShape) {
    super();
  }

  override apply(call: Call): Value {
    return dictFrom(call);
  }
}

const KINDS: [RegExp, ClassShape["kind"]][] = [
  [/^typing\.TypedDict$/, "typed-dict"],
  [/^(pydantic|langchain\w*\.pydantic_v1)\b.*\.BaseModel$/, "model"],
  [/^typing\.NamedTuple$/, "named-tuple"],
  [/^enum\.(Str|Int)?Enum$/, "enum"],
];
const ADDS_NOTHING = /^(typing\.(Generic|Protocol)|abc\.ABC|builtins\.object)$/;
const LIBRARY_STATE = /^(langgraph|langchain|deepagents|copilotkit)\w*\..*State(WithStructuredResponse)?$/;
const LIBRARY_MODEL = /^(pydantic_settings\.BaseSettings|sqlmodel\.SQLModel|langgraph\..*Pydantic)$/;

const dataclasses = new WeakSet<ClassNode>();

function markDataclass(type: Value): Value {
  if (type.kind === "class") dataclasses.add(type.node);
  return type;
}

/** What a class's own body assigns to one of its names. */
export function fieldValue(m: Machine, home: ClassValue, value: Expression): Value {
  const scope = home.scope.child();
  [scope.self, scope.home] = [home, home];
  return evaluate(m, value, scope);
}

function declaredBy(m: Machine, home: ClassValue, field: Field): DeclaredField[] {
  const { name, nameAt, type, value } = field;
  if (name === undefined || !type) return [];
  const reference = { node: type, scope: home.scope };
  let known: Value | undefined;
  const written = (): Value | undefined =>
    value && (known ??= m.within(OUTSIDE_ANY_RUN, () => m.force(fieldValue(m, home, value))));
  const options = (): FieldOptions | undefined =>
    value?.kind === "chain" ? hostIn(m, written(), FieldOptions) : undefined;
  return [
    {
      name,
      at: field,
      nameAt,
      typeAt: type,
      type: () => typeValue(m, reference),
      reference,
      owner: home.node,
      get hasDefault(): boolean {
        const declared = options();
        return declared ? (declared.value ?? declared.factory) !== undefined : value !== undefined;
      },
      default(): Value | undefined {
        const declared = options();
        // Each instance gets its own list or dict.
        if (!declared) return value && (value.kind === "chain" ? written() : fieldValue(m, home, value));
        return declared.factory
          ? callValue(declared.factory, callOf(m, value!, []))
          : declared.value && deepCopy(m, declared.value);
      },
      defaultAt: value,
      options,
    },
  ];
}

function kindOfForeign(base: Value): ClassShape["kind"] {
  const path = pathOf(base) ?? "";
  return LIBRARY_STATE.test(path) ? "typed-dict" : LIBRARY_MODEL.test(path) ? "model" : "other";
}

function inheritedFrom(m: Machine, base: Value): Pick<ClassShape, "kind" | "fields" | "foreign"> {
  const path = pathOf(base) ?? "";
  const kind = ADDS_NOTHING.test(path) ? "other" : KINDS.find(([pattern]) => pattern.test(path))?.[1];
  if (kind) return { kind, fields: [], foreign: [] };
  return shapeOf(m, base) ?? { kind: kindOfForeign(base), fields: [], foreign: [base] };
}

function fillShape(m: Machine, type: ClassValue, shape: ClassShape): void {
  const bases = basesOf(m, type).map((base) => inheritedFrom(m, base));
  const inherited = bases.find(({ kind }) => kind !== "other")?.kind ?? "other";
  shape.kind = inherited === "other" && dataclasses.has(type.node) ? "dataclass" : inherited;
  shape.foreign = unique(bases.flatMap(({ foreign }) => foreign));
  // A TypedDict takes a key from the last base that has it, any other class from the first.
  const ordered = shape.kind === "typed-dict" ? bases : bases.toReversed();
  const own = type.node.members.flatMap((member) => (member.kind === "field" ? declaredBy(m, type, member) : []));
  const byName = new Map<string, DeclaredField>();
  for (const field of [...ordered.flatMap(({ fields }) => fields), ...own]) {
    const earlier = byName.get(field.name);
    const replaces = earlier && earlier.at !== field.at;
    byName.set(
      field.name,
      replaces ? Object.assign(Object.create(field) as DeclaredField, { replaces: earlier }) : field,
    );
  }
  shape.fields = [...byName.values()];
}

const shapes = new WeakMap<ClassValue, ClassShape>();

export function shapeOf(m: Machine, value: ClassValue): ClassShape;
export function shapeOf(m: Machine, value: Value): ClassShape | undefined;
export function shapeOf(m: Machine, value: Value): ClassShape | undefined {
  const type = unsubscripted(value);
  if (type instanceof CalledTypedDict) return type.shape;
  if (type.kind !== "class") return undefined;
  let shape = shapes.get(type);
  if (!shape) {
    // Noted first, in case the class is among its own ancestors.
    shapes.set(type, (shape = { name: type.node.name ?? "", at: type.node, kind: "other", fields: [], foreign: [] }));
    fillShape(m, type, shape);
  }
  return shape;
}

export function declares(m: Machine, type: ClassValue, name: string): boolean {
  return lineageOf(m, type).some(({ node }) => node.members.some((member) => member.name === name));
}

function calledTypedDict(call: Call): Value {
  const { m, at } = call;
  const declared = given(call, 1, "fields") ?? NONE;
  const properties = declared.kind === "object" ? propertiesOf(m, declared) : [];
  const fields = properties.map(([name, options]): DeclaredField => {
    const place = options[0]!.at ?? at;
    return {
      name,
      at: place,
      nameAt: place,
      typeAt: ofKind(place, "entry")?.value ?? place,
      type: () => m.force(valueIn(m, options)),
      owner: at,
      hasDefault: false,
      default: () => undefined,
      options: () => undefined,
    };
  });
  const open = declared.kind === "object" ? openPart(m, declared) : m.unknown(at);
  const name = textOf(given(call, 0, "typename")) ?? "";
  return new CalledTypedDict({ name, at, kind: "typed-dict", fields, foreign: open ? [open] : [] });
}

function fieldOptions(call: Call, position: number): Value {
  const value = passed(call, position, "default");
  return new FieldOptions(call, pathOf(value) === "builtins.Ellipsis" ? undefined : value);
}

export const FIELDS: Functions = {
  "typing.TypedDict": calledTypedDict,
  ...sharedBy("pydantic.Field pydantic.PrivateAttr sqlmodel.Field", (call: Call) => fieldOptions(call, 0)),
  "dataclasses.field": (call) => fieldOptions(call, -1),
  ...sharedBy("dataclasses.dataclass pydantic.dataclasses.dataclass", (call: Call) => {
    const decorate = ({ args }: Call): Value => markDataclass(call.m.force(args[0] ?? NONE));
    return call.args.length > 0 ? decorate(call) : new HostFunction(decorate);
  }),
};

/** It is decorated itself, and so has a constructor of its own. */
export function isDataclass({ node }: ClassValue): boolean {
  return dataclasses.has(node);
}
