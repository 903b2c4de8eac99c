import operator
from typing import Annotated

from langgraph.graph import MessagesState


class Agency(MessagesState):
    topic: str
    outline: list[str]
    research: str
    draft: str
    # Both editors propose one in the same step, so a reducer collects them.
    headlines: Annotated[list[str], operator.add]
