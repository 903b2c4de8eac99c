/** A compiled graph. The `~Run` members describe its whole state, the other two its input and output schemas. */
export interface CompiledGraphLike {
  "~InputType": unknown;
  "~OutputType": unknown;
  "~RunInput": unknown;
  "~RunOutput": unknown;
  "~NodeReturnType": unknown;
}

/** A builder is let in as well, so that the error can say what to do with it. */
export type GraphLike = CompiledGraphLike | { compile: unknown };

export type NotCompiled = "This is a builder. Compile the graph first";
