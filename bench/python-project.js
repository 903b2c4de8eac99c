import { range } from "./helpers.js";
import { planOf } from "./project.js";

function helpers(prefix, count) {
  const helper = (index) => `

def ${prefix}${index}(records: list[dict], limit: int = ${index + 3}) -> str:
    seen = set()
    lines = []
    for record in records:
        if record["title"] in seen or record["score"] < ${index}:
            continue
        seen.add(record["title"])
        lines.append(f"{record['title'].strip()}: {record['score']:.2f}")
    return "\\n".join(lines[:limit])
`;
  return range(count).map(helper).join("");
}

const lines = (count, line) => range(count).map(line).join("\n");

const BASE = `import operator
from typing import Annotated

from langgraph.graph import MessagesState


class Base(MessagesState):
    topic: str
    entries: Annotated[list[dict], operator.add]
`;

const state = (nodes, notes) => `from shared.base import Base


class State(Base):
${lines(nodes + 1, (index) => `    part${index}: str`)}
${notes.map((note) => `    ${note}: str`).join("\n")}
`;

const node = (index, notes) => `from langchain_openai import ChatOpenAI

from shared.text import describe0

from .state import State


async def step${index}(state: State):
    ranked = ${index === 0 ? 'state["entries"]' : 'list(state["entries"])'}
    ranked.sort(key=lambda entry: -entry["score"])
    prompt = f"Write about {state['topic']} after {state['part${index}']}, using {describe0(ranked)}"
    reply = await ChatOpenAI(temperature=0).ainvoke(prompt)
    if not reply.text:
        return {"entries": [{"title": "no reply", "score": 0}]}
    return {"part${index + 1}": reply.text, "messages": [reply]${notes.map((note) => `, "${note}": state["${note}"] + reply.text`).join("")}}
${helpers("format", 5)}`;

const graph = (nodes) => `from langgraph.graph import END, START, StateGraph

from .state import State
${lines(nodes, (index) => `from .step${index} import step${index}`)}

builder = StateGraph(State)
${lines(nodes, (index) => `builder.add_node("step${index}", step${index})`)}
${lines(nodes, (index) => `builder.add_edge(${index ? `"step${index - 1}"` : "START"}, "step${index}")`)}
builder.add_conditional_edges("step${nodes - 1}", lambda state: END if state.get("part${nodes}") else "step1")
graph = builder.compile()
`;

/** The project of `projectFiles`, in Python. */
export function pythonFiles(size) {
  const { graphs, nodes, unrelated, notes, shareOf } = planOf(size);
  const files = { "shared/__init__.py": "", "shared/base.py": BASE, "shared/text.py": helpers("describe", 8) };
  for (const folder of range(graphs).map((index) => `agent${index}`)) {
    files[`${folder}/__init__.py`] = "";
    files[`${folder}/state.py`] = state(nodes, notes);
    files[`${folder}/graph.py`] = graph(nodes);
    for (const index of range(nodes)) files[`${folder}/step${index}.py`] = node(index, shareOf(index));
  }
  for (const index of range(unrelated)) files[`web/page${index}.py`] = helpers("render", 10);
  return files;
}
