// LangGraph's `addNode(name, fn)` records too little for `checked`. It forgets a result that shares no key with the
// state, such as `{ typo }` or a `Command`, and it nests one type per node, which is too deep to read at about 50.
// These overloads come first for function nodes. They type the node as LangGraph does, and keep a flat, full record.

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
type Recorded<Result, Update> = [Result] extends [Update] ? Result : Update & Returned<Result>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- LangGraph's own bound; interfaces fit no other record
type Loose<Update> = Update & Record<string, any>;

type Action<Input, Result, Context, Interrupt, Writer> = (
  state: Input,
  config: Runtime<StateType<ToStateDefinition<Context>>, Interrupt, Writer>,
) => Result | Promise<Result>;

declare module "@langchain/langgraph" {
  interface StateGraph<SD, S, U, N, I, O, C, NodeReturnType, InterruptType, WriterType> {
    addNode<K extends string, Input = S, Result extends Loose<U> = Loose<U>>(
      key: K,
      action: Action<Input, Result, C, InterruptType, WriterType>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType & Record<K, Recorded<Result, U>>>;
    addNode<
      K extends string,
      InputSchema extends StateDefinitionInit,
      Input = ExtractStateType<InputSchema>,
      Result extends Loose<U> = Loose<U>,
    >(
      key: K,
      action: Action<Input, Result, C, InterruptType, WriterType>,
      options: StateGraphAddNodeOptions<N | K, InputSchema, Input, U>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType & Record<K, Recorded<Result, U>>>;
  }
}
