/** How the two LangGraphs differ, and how advice is spelt in each language. Rules ask for a property, never for a name. */
import type { EmptyValue, Graph, Schema, Use } from "./model.ts";
import { hasAttributes } from "./schemas.ts";

interface Words {
  throws: string;
  /** What a read gives where there is no value. */
  unset: string;
  values: Record<EmptyValue | "true", string>;
  /** What a use of an unset key leads to. It completes "so …". */
  ifUnset: Record<Exclude<Use["ifUnset"], "lookup" | "entry" | undefined>, string>;
  /** A value with named parts. */
  object: string;
  anObject: string;
  readsMissingProperty: string;
  /** Complete "the run throws". */
  recursionError: string;
  unmappedError: string;
  pathMap: string;
  overwrite: string;
  defer: string;
  appendingReducer: string;
  messagesReducer: string;
  /** Completes "the reducer for messages, …". */
  withMessagesReducer: string;
  /** What comes of a reducer that cannot be called with two values, and of none at all. */
  refusedReducer: string;
  plainWrites: string;
  pureReducer: string;
  keepOldProperties: string;
  messageUpdate: string;
  command: string;
  jumpKey: string;
  jumpOption: string;
  rethrow: string;
  readContext: string;
  /** Where a key's first value can come from, beside a node. */
  giveDefault(key: string, schema: Schema): string;
  widenView(key: string, reader: "node" | "router"): string;
  /** Another way to check a graph that cannot be read. It follows a sentence's first half. */
  orTrace: string;
  goto(target: string): string;
  join(sources: string, target: string): string;
  lastMessage(key: string, inner: string): string;
  reorderCopy(method: string): string;
}

export interface Dialect {
  /** `compile()` rejects a node with no incoming edge, as long as it knows where every router leads. */
  refusesOrphans: boolean;
  /** The default of a key without a reducer is a value of the state, and is not just filled in for each node. */
  storesPlainDefaults: boolean;
  /** A checkpointer throws at a value that it cannot store, and does not just strip it. */
  refusesLiveValues: boolean;
  /** `interrupt()` throws in a graph without a checkpointer. Otherwise only the resume does. */
  refusesUnsavedPause: boolean;
  /** A hook's jump that it does not declare throws. Otherwise it is ignored. */
  refusesUndeclaredJump: boolean;
  /** It is the custom for a node to edit its state in place and then return it. */
  editsAndReturns: boolean;
  words: Words;
}

const JAVASCRIPT: Dialect = {
  refusesOrphans: true,
  storesPlainDefaults: true,
  refusesLiveValues: false,
  refusesUnsavedPause: true,
  refusesUndeclaredJump: true,
  editsAndReturns: false,
  words: {
    throws: "throws",
    unset: "undefined",
    values: {
      "empty-list": "[]",
      "empty-object": "{}",
      true: "true",
      false: "false",
      null: "null",
      undefined: "undefined",
    },
    ifUnset: { throws: "the run throws", nan: "the result is NaN", text: 'the text gets the word "undefined"' },
    object: "object",
    anObject: "an object",
    readsMissingProperty: "reads that property as undefined",
    recursionError: " GraphRecursionError",
    unmappedError: "",
    pathMap: "path map",
    overwrite: "new Overwrite(…)",
    defer: "{ defer: true }",
    appendingReducer: "a reducer that appends",
    messagesReducer: "messagesStateReducer",
    withMessagesReducer: "as MessagesAnnotation does",
    refusedReducer: "LangGraph calls it all the same, so a write to the key throws once the key holds a value",
    plainWrites: "Each write replaces the value, and two in one step throw",
    pureReducer: "(current, update) => [...current, ...update]",
    keepOldProperties: "Spread the old object into the new one",
    messageUpdate: "{ messages: [message] }",
    command: "new Command({ goto, update })",
    jumpKey: "jumpTo",
    jumpOption: "canJumpTo",
    rethrow: "start the handler with: if (isGraphBubbleUp(error)) throw error",
    readContext: "read it from the node's second argument",
    giveDefault: (key) => `Give ${key} a default`,
    widenView: (key) => `Give the node an input schema that has ${key}`,
    orTrace: ", or cover this graph with traceGraph from contract-check/testing",
    goto: (target) => `goto: ${target}`,
    join: (sources, target) => `addEdge([${sources}], ${target})`,
    lastMessage: (key, inner) => `{ ${key}: [result.${inner}.at(-1)] }`,
    reorderCopy: (method) => `[...list].${method}(…)`,
  },
};

const PYTHON: Dialect = {
  refusesOrphans: false,
  storesPlainDefaults: false,
  refusesLiveValues: true,
  refusesUnsavedPause: false,
  refusesUndeclaredJump: false,
  editsAndReturns: true,
  words: {
    throws: "raises",
    unset: "None",
    values: { "empty-list": "[]", "empty-object": "{}", true: "True", false: "False", null: "None", undefined: "None" },
    ifUnset: { throws: "the run raises", nan: "the run raises TypeError", text: 'the text gets the word "None"' },
    object: "dict",
    anObject: "a dict",
    readsMissingProperty: "reads that entry, which raises KeyError or gives None",
    recursionError: " GraphRecursionError, by default only after about 10,000 steps",
    unmappedError: " KeyError",
    pathMap: "path map or Literal return type",
    overwrite: "Overwrite(…)",
    defer: "defer=True",
    appendingReducer: "a reducer that appends, as in Annotated[list, operator.add]",
    messagesReducer: "add_messages",
    withMessagesReducer: "as in Annotated[list, add_messages]",
    refusedReducer: "StateGraph(…) raises ValueError",
    plainWrites: "Each write replaces the value, and two in one step raise InvalidUpdateError",
    pureReducer: "lambda current, update: current + update",
    keepOldProperties: "Unpack the old dict into the new one with **",
    messageUpdate: '{"messages": [message]}',
    command: "Command(goto=…, update=…)",
    jumpKey: "jump_to",
    jumpOption: "can_jump_to",
    rethrow: "put `except GraphBubbleUp: raise` before the handler",
    readContext: "read it from the node's runtime parameter. SecretStr and configurable are stored too",
    giveDefault: (key, schema) => (hasAttributes(schema) ? `Give ${key} a default` : `Use state.get(${key}, …)`),
    widenView: (key, reader) => `Annotate the ${reader}'s state parameter with a schema that has ${key}`,
    orTrace: "",
    goto: (target) => `Command(goto=${target})`,
    join: (sources, target) => `add_edge([${sources}], ${target})`,
    lastMessage: (key, inner) => `{"${key}": [result["${inner}"][-1]]}`,
    reorderCopy: (method) => (method === "sort" ? "sorted(items)" : "items[::-1]"),
  },
};

const DIALECTS: Record<Graph["dialect"], Dialect> = { javascript: JAVASCRIPT, python: PYTHON };

export function dialectOf({ dialect }: Graph): Dialect {
  return DIALECTS[dialect];
}
