from state import Agency


def copy_editor(state: Agency):
    return {"headlines": [state["draft"].splitlines()[0]]}


def search_editor(state: Agency):
    return {"headlines": [f"Ten facts about {state['topic']}"]}
