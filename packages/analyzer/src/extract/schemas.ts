import { type Graph, keysOf, remember, type Schema, type StateKey, type ValueFacts } from "@contract-check/core";
import { callValue } from "../evaluator/calls.ts";
import { locateCall, locateHead, type Place } from "../ir/places.ts";
import type { Builder } from "../langgraph/builder.ts";
import type { DeclaredKey, DeclaredSchema } from "../langgraph/channels.ts";
import { callOf } from "../values/arguments.ts";
import { FUEL } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { Run } from "../values/run.ts";
import { isCallable, type Value } from "../values/values.ts";
import type { Gaps } from "./gaps.ts";
import { reducerOf } from "./reducers.ts";
import type { View } from "./state-watch.ts";
import { typeFactsOf } from "./type-facts.ts";
import { valueFactsOf } from "./value-facts.ts";

function initialOf(m: Machine, given: Value, at: Place): ValueFacts | undefined {
  return m.inRun(new Run(), [], () => {
    const value = m.rationed(FUEL.glance, () => (isCallable(given) ? callValue(given, callOf(m, at, [])) : given));
    return value.kind === "constant" || value.kind === "list" || value.kind === "object"
      ? valueFactsOf(m, value)
      : undefined;
  });
}

/** Turns the schemas of one graph into the model's. */
export class SchemaReader {
  private readonly read = new Map<DeclaredSchema, Schema>();
  private readonly keys = new Map<DeclaredKey, StateKey>();

  constructor(
    private readonly builder: Builder,
    private readonly gaps: Gaps,
    private readonly isStored: boolean,
  ) {}

  ofGraph(): Pick<Graph, "state" | "input" | "output"> {
    const { state, input, output } = this.builder.schemas();
    return { state: this.schema(state), input: input && this.schema(input), output: output && this.schema(output) };
  }

  schema(declared: DeclaredSchema): Schema {
    return remember(this.read, declared, () => {
      const { style, at, keys, open } = declared;
      if (open) this.gaps.unread(keys ? "some keys of the state" : "the state schema", open, at);
      const read = (keys ?? []).map((key) => remember(this.keys, key, () => this.key(key, at)));
      const ignored = declared.ignored?.map((key) => ({ name: key.name, location: locateHead(key.at ?? at) }));
      return { location: locateHead(at), style, keys: read, complete: !open && !declared.isPartial, ignored };
    });
  }

  /** What a node with this schema is given. */
  view(schema: Schema): View {
    const declared = this.read.keys().find((one) => this.read.get(one) === schema);
    const copied = declared?.keys?.filter(({ facts }) => facts.isCopied).map(({ name }) => name);
    const { access, instanceOf } = declared ?? {};
    return { keys: keysOf(schema), complete: schema.complete, access, instanceOf, copied };
  }

  private key({ name, at: own, facts }: DeclaredKey, near: Place): StateKey {
    const { m } = this.builder;
    const { reducer, dropped } = facts;
    const at = own ?? near;
    const location = locateHead(at);
    const code = typeof reducer === "object" ? m.force(reducer) : undefined;
    if (code?.kind === "unknown" || code?.kind === "native")
      this.gaps.unread(`the reducer of "${name}"`, code, facts.at ?? at);
    const key: StateKey = {
      name,
      location,
      lifetime: facts.lifetime ?? "stored",
      hasDefault: facts.hasDefault ?? false,
      isManaged: facts.isManaged,
      // A prebuilt agent makes a schema of its own from the fields.
      resetsEachRun: this.builder.graphKind === "graph" ? facts.resetsEachRun : undefined,
      ignoredDefault: facts.ignoredDefaultAt && locateHead(facts.ignoredDefaultAt),
      initial: facts.hasDefault && facts.initial ? initialOf(m, facts.initial, at) : undefined,
      type: typeFactsOf(m, facts.type, this.isStored),
      droppedReducer: dropped && {
        cause: dropped.cause,
        remedy: dropped.remedy,
        throws: dropped.throws,
        location: dropped.at ? locateCall(dropped.at) : location,
        declaredAt: dropped.declaredAt ? locateCall(dropped.declaredAt) : location,
      },
    };
    return { ...key, reducer: reducer && reducerOf(m, reducer, facts.at ?? at, facts.typesReducer ? key : undefined) };
  }
}
