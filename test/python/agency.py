"""Runs the agency of a folder, which is given as JSON. Prints its state before the editors, and how a whole run ends."""

import json
import sys

sys.path.insert(0, json.load(sys.stdin))

from graph import agency


def plain(state):
    return state | {"messages": [message.content for message in state["messages"]]}


seen = {"beforeEditing": plain(agency.invoke({"topic": "tides"}, interrupt_after=["writer"]))}
try:
    seen["result"] = plain(agency.invoke({"topic": "tides"}))
except Exception as error:
    seen["error"] = type(error).__name__
json.dump(seen, sys.stdout)
