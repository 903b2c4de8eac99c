from langchain_core.messages import AIMessage

from state import Agency


def writer(state: Agency):
    sections = state["outline"]
    sections.append(f"Sources: {state.get('research')}")
    return {"draft": "\n".join(sections), "messages": [AIMessage("The draft is ready.")]}
