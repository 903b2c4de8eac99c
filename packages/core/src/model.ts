/** The contract model: what a graph declares and what its nodes do, as plain data. */

export const START = "__start__";
export const END = "__end__";
/** The only key of a graph whose state is one value, such as a `dict` or a list of messages. */
export const ROOT_KEY = "__root__";

/** Lines and columns start at 1; the end column is one past the last character. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Something that could not be read. No rule concludes an absence across it. */
export interface Gap {
  /**
   * `run-time`: a value is known only then. `argument`: a caller's argument could close it. `limit`: the search was cut
   * short. `unresolved`: an import leads nowhere. `not-found`: code that must exist was not seen.
   */
  cause: "run-time" | "argument" | "limit" | "recursion" | "unreadable-file" | "unresolved" | "not-found";
  reason: string;
  location: Location;
  /** It hides only what one tool does. */
  isInTool?: boolean;
}

/** One side of a test that could not be decided. Two things under contradicting conditions never happen together. */
export interface Condition {
  subject: string;
  /** The constant that the subject is compared with; absent for a test of truthiness. */
  equals?: string;
  holds: boolean;
  /** The state keys that decide the test, where nothing else that can change during a run does. */
  keys?: string[];
  /** Otherwise, those that take part in it. */
  involves?: string[];
  /** The state key that is itself the subject, or whose length is. */
  tests?: string;
}

export type ReducerKind =
  "append" | "sum" | "merge" | "merge-by-id" | "de-duplicate" | "replace" | "replace-unless-empty" | "unknown";

export type EmptyValue = "empty-list" | "empty-object" | "false" | "null" | "undefined";

export interface Reducer {
  kind: ReducerKind;
  location: Location;
  /** LangGraph's own reducer for messages, which understands `RemoveMessage`. */
  isMessagesReducer: boolean;
  /** Updates after which the old value is known to remain. */
  ignores: EmptyValue[];
  resetsOnZero?: boolean;
  /** It is known that applying an update twice gives the same as once. */
  isIdempotent?: boolean;
  /** It throws when it is given anything else. */
  needs?: "list";
  /** What an appending reducer of single items does when it is given a list. */
  onList?: "replaces" | "nests";
  mutations: { argument: "current" | "update"; operation: string; location: Location }[];
}

export interface TypeFacts {
  /** `choice` is a boolean, an enum or a union of literals; `record` is an untyped catch-all. */
  shape: "messages" | "list" | "choice" | "record" | "text" | "number" | "other";
  /** Properties at any depth that may hold text. */
  textFields: { path: string[]; location: Location }[];
  /** A part that does not survive serialisation, such as "an instance of Pool". */
  live?: string;
  /** Where state is stored and the type is of one kind: such as "text", "object" or "list of number". */
  form?: string;
  /** There, the properties of the object, or of the list's items. */
  members?: string[];
  /** Declared as possibly absent. */
  optional?: boolean;
}

export interface StateKey {
  name: string;
  location: Location;
  /** Absent for an unreduced key, which takes one write in a step. */
  reducer?: Reducer;
  /** `untracked` keys are not checkpointed; `one-step` keys are gone after the next step. */
  lifetime: "stored" | "untracked" | "one-step";
  hasDefault: boolean;
  /** Its default is written at the start of every run that leaves it out, over what a thread has saved. */
  resetsEachRun?: boolean;
  /** LangGraph fills it in. It can always be read, and is never written. */
  isManaged?: boolean;
  /** A default that is written down, and that the key does not start with. */
  ignoredDefault?: Location;
  /** What its default gives, where that could be read. */
  initial?: ValueFacts;
  type: TypeFacts;
  /** A reducer that is written down but not in force. `throws`: what stands in its place is called, and is no function. */
  droppedReducer?: { cause: string; remedy: string; location: Location; declaredAt: Location; throws?: boolean };
}

export interface Schema {
  location: Location;
  style:
    | "annotation"
    | "state-schema"
    | "zod"
    | "channels"
    | "built-in"
    | "typed-dict"
    | "model"
    | "dataclass"
    | "root"
    | "unknown";
  keys: StateKey[];
  /** False when it may have more keys than those listed. */
  complete: boolean;
  /** Keys that an agent is given in a kind of schema which it passes over. */
  ignored?: Pick<StateKey, "name" | "location">[];
}

/** Content that a value takes over from the node's state or from a subgraph's result. */
export interface Carried {
  key: string;
  /** `same`: the value itself or a plain copy. `extended`: all of it and more. `part`: a slice or a filtered list. */
  how: "same" | "extended" | "part";
  /** Its items are copied and changed. */
  isEdited?: boolean;
  /** A test on the way here has shown that there is nothing in it. */
  isEmpty?: boolean;
  /** In a caller's input: the earlier call on the same graph whose result holds `key`. */
  caller?: Caller;
  /** The call whose result holds `key`; absent when `key` is the node's own state. */
  call?: SubgraphCall;
}

/** A revision has the id of a message in state. */
export type MessageKind = "tool" | "removal" | "revision";

export interface ValueFacts {
  form: "empty-list" | "null" | "undefined" | "constant" | "overwrite" | "other";
  constant?: string | number | boolean;
  carries: Carried[];
  /** How many items it adds to a list beyond what it carries; 2 stands for two or more. */
  newItems: 0 | 1 | 2;
  /** A message, a text or a tuple, in a language where adding one to a list throws. */
  isItem?: boolean;
  /** For a list without a spread of unknown length: the most items that it can have. */
  length?: number;
  /** For a plain object: those that it may have. */
  properties?: { names: string[]; complete: boolean };
  /** The node's own state keys of which it holds a live part. */
  contains?: string[];
  /** It has an item made from each item of this list in the node's own state. */
  mapsOver?: string;
  /** The class of the message that it ends with. */
  lastMessage?: string;
  /** The constant id of the only item that it adds. */
  fixedId?: string;
  /** Special messages among the new items. */
  messageKinds?: MessageKind[];
  /** A part that does not survive serialisation. */
  live?: string;
  /** An object with nothing in it but empty values. */
  isSkeleton?: boolean;
  /** A test on the way here has shown that it is true, or has items. */
  isFilled?: boolean;
  /** Text that was built from a template. */
  rendered?: boolean;
  /** Properties at any depth that hold text, with the environment variable each was taken from. */
  textFields?: { path: string[]; variable?: string }[];
}

export interface Write {
  key: string;
  location: Location;
  /**
   * `whole-state` and `subgraph` writes are not named one by one, and happen only if the key holds a value. A `default` is
   * a field that a new instance of the state's class was not given.
   */
  via: "property" | "whole-state" | "subgraph" | "default";
  /** The field of a response's schema that gives the key its name. */
  namedAt?: Location;
  /** The alternatives. */
  values: ValueFacts[];
  /** Beyond the conditions of its outcome. */
  when: Condition[];
  /** Set only after catching an error. */
  inCatch?: boolean;
  /** Written through `Command.PARENT`. */
  toParent?: boolean;
  /** Which update it belongs to, where a node returns a list of them. */
  update?: number;
}

/** What a `Send` or a subgraph call is given. */
export interface Payload {
  entries: Write[];
  complete: boolean;
}

export interface Route {
  /** A node or `END`, after the path map if there is one. */
  target: string;
  location: Location;
  when: Condition[];
  /** The router's result is missing from its path map; `target` is that result. */
  unmapped?: boolean;
  /** Not seen as a result: taken from the path map, `ends` or a type because the result is computed. */
  assumed?: boolean;
  /** A hook's jump. It is `unmapped` if the hook does not declare it. */
  isJump?: boolean;
  /** The computed result could as well be a list or a `Send`. */
  maySend?: boolean;
  /** `many`: one for each item of a list. */
  send?: { payload: Payload; many: boolean };
  toParent?: boolean;
}

/** One way in which a node or router can return. All its writes and routes take effect together. */
export interface Outcome {
  location: Location;
  when: Condition[];
  /** Reached by catching an error. */
  inCatch: boolean;
  writes: Write[];
  routes: Route[];
  writesComplete: boolean;
  routesComplete: boolean;
  /** A `Command.PARENT`, which may carry nothing. */
  toParent?: boolean;
  /**
   * A result that is not applied as it was meant: a bare `message`, the fields of a `command` without one, a `route` name
   * or a plain `list` from a node, an `object` that becomes a tool's text, or a tool's command that leaves its call `unanswered`.
   */
  mistaken?: "message" | "command" | "route" | "list" | "object" | "unanswered";
  /** What a mistaken result would have written. */
  meant?: Write[];
}

export interface Read {
  key: string;
  location: Location;
  /** The code allows for the key being absent. */
  guarded: boolean;
  /** It throws if the key is unset or out of view, where other reads give nothing. */
  throws?: boolean;
  /** An item of a state that has attributes, or an attribute of one that has items. It always throws. */
  isMisspelt?: boolean;
  /** Made by a subgraph that is handed the whole state. */
  bySubgraph?: boolean;
}

export interface Mutation {
  key: string;
  location: Location;
  /** `top` changes the node's own state object, `nested` a live value in it. */
  depth: "top" | "nested";
  /** A method name such as `push`, or `assignment`, `delete` or `Object.assign`. */
  operation: string;
  /** What the paths on which it is made have in common. */
  when?: Condition[];
  /** It changes a container that the node was given a copy of, so it is lost. */
  isOnCopy?: boolean;
  /** Made only where a test has found the key unset. */
  ifUnset?: boolean;
  /** A pause can follow it before the node returns. */
  pausesAfter?: boolean;
  /** At the top: the key is read from the argument afterwards, or the argument reaches unread code. */
  isReadAfter?: boolean;
  /** At the top: it puts back the value that the key had on entry. */
  restores?: boolean;
}

/** Something done with the value that a key had on entry, or with one property of that value. */
export interface Use {
  key: string;
  property?: string;
  location: Location;
  when: Condition[];
  /**
   * What happens here if the value is unset, where no test or handler allows for that. A `lookup` is a read
   * that itself throws, and `entry` a required field, without which the state cannot be built for the code.
   */
  ifUnset?: "throws" | "nan" | "text" | "lookup" | "entry";
}

export interface SubgraphCall {
  graph: Graph;
  location: Location;
  /** Added as a node, rather than invoked inside one. */
  mounted: boolean;
  input: Payload;
  /** Message keys that are declared to cross on purpose. */
  shares: string[];
}

/** What a node or router does with the state it is given. */
export interface Behavior {
  outcomes: Outcome[];
  reads: Read[];
  /** Those that take a property, or that go wrong without a value. */
  uses?: Use[];
  /** State reaches code that could not be read, which may use any key. */
  readsUnknown: boolean;
  mutations: Mutation[];
  calls: SubgraphCall[];
  /** Places where a whole list from state is handed to a model. */
  modelInputs: { key: string; location: Location }[];
  /** It may stop the run to wait for a person. */
  interrupts?: boolean;
  /** The places in its own code that do. */
  pauses?: Location[];
  /** What the paths on which it pauses have in common. */
  pausesWhen?: Condition[];
  /** Handlers that take a pause, or a subgraph's command to its parent, and do not throw it on. `tool`: a wrapper would take that of its tools. */
  swallowed?: { signal: "pause" | "parent" | "tool"; location: Location; handler: Location }[];
}

/** A tool or a wrapper, which runs in the step of another node and has no edges of its own. */
export interface Part {
  of: string;
  role: "tool" | "tool-wrapper" | "model-wrapper";
  /** A model can have it run more than once in a step. */
  repeats: boolean;
  /** What it is given, where its node passes on something other than its own state. */
  input?: Payload & { location: Location };
}

/** A place outside every graph that runs this one, or touches one of its threads. */
export interface Caller {
  /** The function that it stands in, or its file. */
  name: string;
  location: Location;
  action: "run" | "resume" | "update" | "inspect";
  /** Two calls with the same one are on the same thread. Absent if it names none. */
  thread?: string;
  /** Its thread is named at random, just for this call and those beside it. */
  isNewThread?: boolean;
  /** That of the graph as this caller has it. One that may run inside another graph is `possible`. */
  checkpointer?: Graph["checkpointer"];
  /** Its input, its update, or the update of its command. */
  input?: Payload;
  /** What it takes from the result, the stream or the saved state. */
  reads: Read[];
  readsUnknown: boolean;
  /** It is shown each step's values, and not only the last. */
  seesSteps: boolean;
}

export interface GraphNode extends Behavior {
  name: string;
  /** The `addNode` call. */
  location: Location;
  /** Its name is known only at run time, and `name` quotes the code that gives it. */
  hasComputedName?: boolean;
  /** The conditions under which it is added. */
  when: Condition[];
  input?: Schema;
  defer: boolean;
  ends?: string[];
  /** It does not wait itself, but the run stops once it is done. */
  stopsAfter?: boolean;
  /** The node whose failure starts this hidden node, or `*` for any. */
  handlesErrorsOf?: string;
  part?: Part;
  /** It is a hook of a middleware, and is given only the keys of `input`. */
  isHook?: boolean;
  /** Keys that it declares to own. */
  declaredWrites?: string[];
}

export interface Edge {
  /** With more than one source, a join that waits for them all. */
  sources: string[];
  target: string;
  location: Location;
  when: Condition[];
}

export interface Router extends Behavior {
  source: string;
  location: Location;
  when: Condition[];
  pathMap?: { label: string; target: string }[];
  /** The keys that it is given, where that is not all of them. */
  input?: Schema;
  /** It is also given whatever its node has just returned, unknown keys included. */
  seesUpdate?: boolean;
}

export interface Graph {
  /** Equal for two readings of the same graph. */
  id: string;
  name: string;
  /** The name that is assigned to the compiled graph, or under which `langgraph.json` serves it. */
  publicName?: string;
  location: Location;
  /** A `middleware` is one that no agent mounts. An `entrypoint` stands alone, and has no shared state. */
  kind: "graph" | "agent" | "supervisor" | "swarm" | "middleware" | "entrypoint";
  /** Which LangGraph runs it. */
  dialect: "javascript" | "python";
  state: Schema;
  /** Only where declared; both default to the state. */
  input?: Schema;
  output?: Schema;
  nodes: GraphNode[];
  edges: Edge[];
  routers: Router[];
  /** False when there may be more nodes or edges than those listed. */
  wiringComplete: boolean;
  /**
   * `possible`: it is served by a platform that adds one, or is compiled out of sight.
   * `refused`: it is compiled with `checkpointer: false`, so not even a parent's stores it.
   */
  checkpointer: "present" | "possible" | "absent" | "refused";
  /** Its checkpointer is known to keep threads only in memory. */
  isSavedInMemory?: boolean;
  compiledAt?: Location;
  /** The variable that is given the compiled graph, or the function that compiles it. */
  compiledAs?: string;
  /** Where the middleware and entrypoints are made that it takes in, which are then no graphs of their own. */
  embeds?: Location[];
  /** `complete`: it is neither served, published nor handed to unread code, so nothing else runs it. */
  callers?: { seen: Caller[]; complete: boolean };
  gaps: Gap[];
}
