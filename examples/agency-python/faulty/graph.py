from langgraph.graph import END, START, StateGraph

from editors import copy_editor, search_editor
from planner import planner
from researcher import researcher
from state import Agency
from writer import writer

builder = StateGraph(Agency)
builder.add_node(planner)
builder.add_node("researcher", researcher)
builder.add_node(writer)
builder.add_node(copy_editor)
builder.add_node(search_editor)
builder.add_edge(START, "planner")
builder.add_edge("planner", "researcher")
builder.add_edge("researcher", "writer")
builder.add_edge("writer", "copy_editor")
builder.add_edge("writer", "search_editor")
builder.add_edge("copy_editor", END)
builder.add_edge("search_editor", END)
agency = builder.compile()
