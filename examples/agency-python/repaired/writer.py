from langchain_core.messages import AIMessage

from state import Agency


def writer(state: Agency):
    sections = [*state["outline"], f"Sources: {state['research']}"]
    return {"draft": "\n".join(sections), "messages": [AIMessage("The draft is ready.")]}
