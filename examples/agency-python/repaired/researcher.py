from typing import TypedDict

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


# `queries` and `sources` are private on purpose: the agency has no use for them.
class Research(MessagesState):
    topic: str
    queries: list[str]
    sources: list[str]
    research: str


# Only the topic goes in and only the result comes out, so the researcher's messages stay inside.
class ResearchInput(TypedDict):
    topic: str


class ResearchOutput(TypedDict):
    research: str


def search(state: Research):
    queries = [f"history of {state['topic']}", f"science of {state['topic']}"]
    return {"queries": queries, "messages": [AIMessage(f"Searching for {' and '.join(queries)}")]}


def read(state: Research):
    sources = [f"a page on the {query}" for query in state["queries"]]
    return {"sources": sources, "messages": [AIMessage(f"Reading {len(sources)} pages")]}


def summarize(state: Research):
    return {"research": ", ".join(state["sources"])}


builder = StateGraph(Research, input_schema=ResearchInput, output_schema=ResearchOutput)
builder.add_sequence([search, read, summarize])
builder.add_edge(START, "search")
builder.add_edge("summarize", END)
researcher = builder.compile()
