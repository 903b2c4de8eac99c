// LangGraph's `addNode(name, fn)` records too little for `checked`. It forgets a result that shares no key with the
// state, such as `{ typo }` or a `Command`, and it nests one type per node, which is too deep to read at about 50.
// Two overloads come first for function nodes. They type the node as LangGraph does, and keep a flat, full record.
// The third only saves time: a subgraph that it does not take goes on to LangGraph's own.

import type {
  ExtractStateType,
  Runtime,
  StateDefinitionInit,
  StateGraphAddNodeOptions,
  StateType,
  ToStateDefinition,
} from "@langchain/langgraph";

/** What a node really returns. It exists only in the type. */
export interface Returned<Result> {
  readonly "~returned"?: Result;
}

/** Streamed updates are typed from this record, so a result that is not an update is kept beside one. */
type Recorded<Result, Update> = NoInfer<Result> extends Update ? Result : Update & Returned<Result>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- LangGraph's own bound; interfaces fit no other record
type Loose<Update> = Update & Record<string, any>;

/** With `Update` by itself, a result that `node` has already compared with it is not compared again. */
type Bound<Update> = Update | Loose<Update>;

type Action<Input, Result, Context, Interrupt, Writer> = (
  state: Input,
  config: Runtime<StateType<ToStateDefinition<Context>>, Interrupt, Writer>,
) => Result | Promise<Result>;

/** LangGraph compares every method of a subgraph. Without a context schema, only its output can fail to fit. */
interface Subgraph<Output, Context> {
  "~OutputType": Output;
  "~NodeReturnType": string extends keyof Context ? unknown : never;
  builder: { _configSchema: Context | undefined };
}

declare module "@langchain/langgraph" {
  interface StateGraph<SD, S, U, N, I, O, C, NodeReturnType, InterruptType, WriterType> {
    addNode<K extends string, Input = S, Result extends Bound<U> = Loose<U>>(
      key: K,
      action: Action<Input, Result, C, InterruptType, WriterType>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType & Record<K, Recorded<Result, U>>>;
    addNode<
      K extends string,
      InputSchema extends StateDefinitionInit,
      Input = ExtractStateType<InputSchema>,
      Result extends Bound<U> = Loose<U>,
    >(
      key: K,
      action: Action<Input, Result, C, InterruptType, WriterType>,
      options: StateGraphAddNodeOptions<N | K, InputSchema, Input, U>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType & Record<K, Recorded<Result, U>>>;
    addNode<K extends string, Output extends U, Context>(
      key: K,
      action: Subgraph<Output, Context>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType>;
  }
}
