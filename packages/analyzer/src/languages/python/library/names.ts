import type { Native, Value } from "../../../values/values.ts";
import { unsubscripted } from "../builtins/typing.ts";

/** LangChain and LangGraph share one set of names, as they re-export each other. */
const PACKAGES = /^(langgraph(_supervisor|_swarm)?|langchain(_core|_anthropic)?|deepagents|copilotkit)\./;

/** It has the name of LangGraph's, and makes no graph. */
const CLASSIC_AGENT = /^langchain\.agents\..*create_react_agent$/;

/** A name of the library without its modules, such as `add_messages` or `Command.PARENT`. Any other gives "". */
export function shortName({ path }: Native): string {
  if (!PACKAGES.test(path) || CLASSIC_AGENT.test(path)) return "";
  return /\.([A-Z].*|entrypoint\.final|[^.]*)$/.exec(path)![1]!;
}

/** The same for any value, and for a class whatever its type arguments. */
export function libraryName(value: Value | undefined): string {
  const plain = value && unsubscripted(value);
  return plain?.kind === "native" ? shortName(plain) : "";
}
