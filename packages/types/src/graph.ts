/** A compiled graph. The `~Run` members describe its whole state, the other two its input and output schemas. */
export interface CompiledGraphLike {
  "~InputType": unknown;
  "~OutputType": unknown;
  "~RunInput": unknown;
  "~RunOutput": unknown;
  "~NodeReturnType": unknown;
}

/** What `createAgent` returns. The type of its `graph` has lost the keys, and that of `invoke` has them. */
export interface AgentLike {
  "~agentTypes": unknown;
  graph: unknown;
  invoke(...args: never): Promise<unknown>;
}

type PublicState<Agent extends AgentLike> = Omit<Awaited<ReturnType<Agent["invoke"]>>, `_${string}`>;

/** An agent as the subgraph that it is: all its keys cross, but for the private ones. */
export interface GraphOf<Agent extends AgentLike> {
  "~InputType": Partial<Omit<PublicState<Agent>, "structuredResponse">>;
  "~OutputType": PublicState<Agent>;
  "~RunInput": unknown;
  "~RunOutput": unknown;
  "~NodeReturnType": unknown;
}

/** A builder is let in as well, so that the error can say what to do with it. */
export type GraphLike = CompiledGraphLike | { compile: unknown };

export type NotCompiled = "This is a builder. Compile the graph first";
