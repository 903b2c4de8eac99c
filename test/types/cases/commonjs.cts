// A CommonJS file sees LangGraph's other set of declarations, so the checker must too.
/* eslint-disable @typescript-eslint/no-require-imports */

import langgraph = require("@langchain/langgraph");
import types = require("contract-check/types");

const State = langgraph.Annotation.Root({ topic: langgraph.Annotation<string> });
const configured = types.node(State, (_state, config) => ({ topic: String(config.context?.user) }));
const builder = new langgraph.StateGraph(State).addNode("configured", configured);

types.checked(builder.compile());
types.checked(builder.addNode("write", () => ({ drat: "x" })).compile()); // error: Node 'write' returns 'drat'
