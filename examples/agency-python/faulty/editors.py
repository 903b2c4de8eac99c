from state import Agency


def copy_editor(state: Agency):
    return {"headline": state["draft"].splitlines()[0]}


def search_editor(state: Agency):
    return {"headline": f"Ten facts about {state['topic']}"}
