// LangGraph's `addNode(name, fn)` forgets the result of `fn` unless it shares a key with the state, so `checked` could
// see neither `{ typo }` nor a `Command`. These overloads take only such calls. They give the node the parameters and
// the update type that LangGraph gives it, and keep the result beside that.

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

/** The `this` type that passes a call on to LangGraph's overloads. `never` is a result that is not inferred yet. */
type IfForgotten<Result, Update> = [Result] extends [never] ? unknown : [Result] extends [Update] ? never : unknown;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- LangGraph's own bound; interfaces fit no other record
type Loose<Update> = Update & Record<string, any>;

type Action<Input, Result, Context, Interrupt, Writer> = (
  state: Input,
  config: Runtime<StateType<ToStateDefinition<Context>>, Interrupt, Writer>,
) => Result | Promise<Result>;

declare module "@langchain/langgraph" {
  interface StateGraph<SD, S, U, N, I, O, C, NodeReturnType, InterruptType, WriterType> {
    addNode<K extends string, Input = S, Result extends Loose<U> = never>(
      this: IfForgotten<Result, U>,
      key: K,
      action: Action<Input, Result, C, InterruptType, WriterType>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType & Record<K, U & Returned<Result>>>;
    addNode<
      K extends string,
      InputSchema extends StateDefinitionInit,
      Input = ExtractStateType<InputSchema>,
      Result extends Loose<U> = never,
    >(
      this: IfForgotten<Result, U>,
      key: K,
      action: Action<Input, Result, C, InterruptType, WriterType>,
      options: StateGraphAddNodeOptions<N | K, InputSchema, Input, U>,
    ): StateGraph<SD, S, U, N | K, I, O, C, NodeReturnType & Record<K, U & Returned<Result>>>;
  }
}
