from state import Agency


def planner(state: Agency):
    return {"outline": [f"Why {state['topic']} matter", f"How {state['topic']} work"]}
