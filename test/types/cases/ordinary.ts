import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, RemoveMessage, SystemMessage, trimMessages } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  Annotation,
  Command,
  END,
  type GraphNode,
  type LangGraphRunnableConfig,
  Overwrite,
  type Runtime,
  Send,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { checked, node, type ReadonlyState, type StateOf } from "contract-check/types";
import { type Plan, SchemaState, State, ZodState } from "./states.ts";

declare const model: BaseChatModel;
declare function render(plan: Plan, messages: BaseMessage[]): string;
declare function summarize(state: typeof State.State): Promise<string>;
declare function first<Item>(items: Item[]): Item;
declare const child: { invoke(input: typeof State.Update): Promise<typeof State.State> };

export const ask = node(State, async (state) => ({ messages: [await model.invoke(state.messages)] }));

export const read = node(State, async (state) => {
  await model.invoke([new SystemMessage("x"), ...state.messages]);
  await trimMessages(state.messages, { maxTokens: 1, tokenCounter: model });
  await new ToolNode([]).invoke(state);
  await child.invoke(state);
  toolsCondition(state);
  const last = state.messages.at(-1)!;
  const calls = [
    AIMessage.isInstance(last) ? last.tool_calls : [],
    last instanceof AIMessage ? last.tool_calls : [],
    (last as AIMessage).tool_calls,
  ];
  const text = typeof last.content === "string" ? last.content : last.content.map((block) => block.type).join();
  const history = [...state.messages];
  history.push(new AIMessage(text));
  let lines = state.log;
  lines = state.tags ?? [...lines, first(state.log)];
  return {
    draft: render(state.plan, history) + (await summarize(state)) + calls.length,
    log: state.plan.steps.flatMap((step) => step.notes).concat(lines),
  };
});

export const echo = node(State, (state) => ({ plan: state.plan, tags: state.log, messages: state.messages }));
export const trim = node(State, (state) => ({
  messages: state.messages.map(({ id }) => new RemoveMessage({ id: id! })),
}));
export const reset = node(State, (state) => ({ log: new Overwrite(state.log), messages: { __overwrite__: [] } }));
export const route = node(State, () => new Command({ goto: END, update: { status: "done" } }));
export const fanOut = node(State, (state) => new Command({ goto: state.log.map((line) => new Send("ask", { line })) }));
export const untyped = node(State, (state) => JSON.parse(state.draft));
export const record = node(State, (state) => Object.fromEntries(state.log.map((line) => [line, line])));
export const configured = node(State, (_state, config) => ({ draft: String(config.configurable?.user) }));
export const annotated: GraphNode<typeof State> = node(State, (state) => ({ draft: state.topic }));
node(State, annotated);
node(State, () => new Command({ update: [["topic", "x"]] }));
node(State, () => new Send("ask", {}));
node(State, () => {});
node(State, async () => null);

// A `Command` for the parent graph holds the parent's keys, and nothing in its type says so.
node(State, (): Command => new Command({ graph: Command.PARENT, update: { parentKey: 1 } }));

export const graph = checked(
  new StateGraph(State, Annotation.Root({ user: Annotation<string> }))
    .addNode("ask", ask)
    .addNode("read", read, { retryPolicy: { maxAttempts: 2 } })
    .addNode("route", route, { ends: [END] })
    .addNode(
      "literal",
      node(State, () => ({ status: "done" })),
    )
    .addNode(
      "asyncLiteral",
      node(State, async (state) => ({ status: state.count > 0 ? "done" : "open" })),
    )
    .addNode(
      "command",
      node(State, async (state) => new Command({ goto: END, update: { status: "done", log: state.log } })),
      { ends: [END] },
    )
    .addNode(
      "either",
      node(State, (state) => (state.count > 0 ? { status: "done" } : new Command({ goto: END }))),
    )
    .addNode(
      "quiet",
      node(State, () => new Command({ goto: END }), { writes: [] }),
    )
    .addNode(
      "role",
      node(State, () => ({ messages: [{ role: "user", content: "x" }, ["ai", "y"]] })),
    )
    .addNode(
      "narrow",
      node(State, (state) => ({ draft: state.topic }), { reads: ["topic"], writes: ["draft"] }),
    )
    .addNode(
      "context",
      node(State, (_state, config) => ({ draft: config.context?.user })),
    )
    .addNode(
      "runtime",
      node(State, (_state, config: Runtime<{ user: string }>) => ({ draft: config.context?.user })),
    )
    .addNode(
      "config",
      node(State, (_state, config: LangGraphRunnableConfig) => ({ draft: config.runName })),
    )
    .addNode(
      "optional",
      node(State, (_state, config?: RunnableConfig) => ({ draft: config?.runName })),
    )
    .addNode("configured", configured)
    .addNode({ echo, trim, reset, fanOut, untyped, record })
    .addEdge(START, "ask")
    .compile(),
);

// A node is still a function that a unit test can call.
declare const sample: typeof State.State;
export const plan: Plan = echo(sample).plan;

export const schemaGraph = checked(
  new StateGraph(SchemaState)
    .addNode(
      "ask",
      node(SchemaState, async (state) => ({ messages: [await model.invoke(state.messages)] })),
    )
    .addNode(
      "reset",
      node(SchemaState, (state) => ({ log: new Overwrite(state.log), status: "done" })),
    )
    .compile(),
);

export const zodGraph = checked(
  new StateGraph(ZodState)
    .addNode(
      "ask",
      node(ZodState, async (state) => ({ messages: [await model.invoke(state.messages)] })),
    )
    .addNode(
      "reset",
      node(ZodState, (state) => ({ log: new Overwrite(state.log), status: "done" })),
    )
    .compile(),
);

// Other ways to build a result.
node(State, (state) => model.invoke(state.messages).then((reply) => ({ messages: [reply], status: "done" })));
node(State, (state) => ({ plan: { ...state.plan, steps: [...state.plan.steps, { done: false, notes: [] }] } }));
node(State, () => [new Command({ goto: END }), { status: "done" }]);
node(State, async () => {
  throw new Error("Not now");
});
export const makeWriter = (prefix: string) => node(State, ({ topic }) => ({ draft: prefix + topic }));

// A key that only another schema of the graph declares.
const WithHint = Annotation.Root({ ...State.spec, hint: Annotation<string> });
new StateGraph(State)
  .addNode("hinter", node(WithHint, () => ({ hint: "x" }), { reads: ["topic"] }))
  .addNode("hinted", node(WithHint, (state) => ({ draft: state.hint })), { input: WithHint });

const titleOf = (state: ReadonlyState<StateOf<typeof State>>) => state.plan.title;
node(State, (state) => ({ draft: titleOf(state) }));

// Literals keep their types in a mapped list, and under keys that a command, a list or a promise has too.
node(State, (state) => state.log.map((draft) => ({ draft, status: "done" })));
node(State, (state) => state.log.map((draft) => new Command({ update: { draft, status: "done" } })));
const Namesakes = Annotation.Root({
  goto: Annotation<"a" | "b">,
  length: Annotation<"short" | "long">,
  catch: Annotation<"cod" | "eel">,
});
node(Namesakes, () => ({ goto: "a", length: "long", catch: "eel" }));
node(Namesakes, async () => new Command({ update: { goto: "a", length: "long", catch: "eel" } }));

// Values of one type stand in for each other, whichever key they come from.
const Plans = Annotation.Root({ current: Annotation<Plan>, best: Annotation<Plan>, past: Annotation<Plan[]> });
node(Plans, (state) => {
  let chosen = state.current;
  if (state.past.includes(state.best)) chosen = state.best;
  return { best: chosen, past: state.past.concat(state.current) };
});
