import "./builder.ts";
import type { CompiledGraphLike, GraphLike, NotCompiled } from "./graph.ts";
import type { NamedKeys, Quoted, Verdict } from "./verdict.ts";
import type { DropProblems } from "./writes.ts";

/** A node may write a key of the state, input or output schema. */
type WritableKeys<Graph extends CompiledGraphLike> =
  keyof Graph["~RunInput"] | keyof Graph["~InputType"] | keyof Graph["~OutputType"];

/** A subgraph added through an object leaves the types of its channels, `__start__` among them, as its result. */
type FunctionResult<Result> = "~returned" extends keyof Result
  ? Result["~returned" & keyof Result]
  : "__start__" extends NamedKeys<Result>
    ? never
    : Result;

/** LangGraph files a node's result under each name in its `ends` option too, `__end__` included. */
type ProblemsByNode<Keys, Results> = keyof {
  [
    Name in keyof Results as `Node ${Quoted<Exclude<Name, "__end__">>} ${DropProblems<Keys, FunctionResult<Results[Name]>>}`
  ]: unknown;
};

/** One pass over all keys spares a valid graph the search node by node. A record would hide named nodes from it. */
type GraphProblems<Keys, Results> = string extends keyof Results
  ? ProblemsByNode<Keys, Results>
  : NamedKeys<Results[keyof Results]> extends Keys
    ? never
    : ProblemsByNode<Keys, Results>;

/**
 * Returns `graph`. Does not compile if one of its function nodes returns an unknown key.
 * It sees the nodes added in one chain of calls, since only a chain carries their types.
 *
 * @example
 * export const graph = checked(new StateGraph(State).addNode("write", write).addEdge(START, "write").compile());
 */
export function checked<Graph extends GraphLike>(
  this: Verdict<
    Graph extends CompiledGraphLike ? GraphProblems<WritableKeys<Graph>, Graph["~NodeReturnType"]> : NotCompiled
  >,
  graph: Graph,
): Graph {
  return graph;
}
