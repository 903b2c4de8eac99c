from langgraph.graph import MessagesState


class Agency(MessagesState):
    topic: str
    outline: list[str]
    research: str
    draft: str
    headline: str
