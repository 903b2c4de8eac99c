"""Runs each body on its states in turn, and prints what each run did, such as `write out1` or `nested mutation tags`."""

import asyncio
import copy
import inspect
import json
import sys
import warnings
from collections import namedtuple

# A body only fills these in, and importing the real ones would take seconds at each step of shrinking.
Command = namedtuple("Command", "update goto", defaults=(None, None))
Send = namedtuple("Send", "node arg")

# A loop over a list that it extends never ends. Such a run shows nothing.
MOST_LAPS = 500


class Endless(BaseException):
    pass


def effects_of(result):
    if result is None:
        return []
    if isinstance(result, str):
        return [f"route {result}"]
    if isinstance(result, Send):
        return [f"route {result.node}"]
    if isinstance(result, (list, Command)):
        return [effect for part in result for effect in effects_of(part)]
    return [f"write {key}" for key in result]


def runs_of(code, states):
    laps, lists = 0, []

    def lap():
        nonlocal laps
        laps += MOST_LAPS if any(len(one) > MOST_LAPS for one in lists) else 1
        if laps > MOST_LAPS:
            raise Endless

    module = {"Command": Command, "Send": Send, "lap": lap}
    exec(code, module)
    for original in states:
        given = copy.deepcopy(original)
        state, result = dict(given), None
        laps, lists = 0, [value for value in given.values() if isinstance(value, list)]
        try:
            result = module["body"](state)
            if inspect.iscoroutine(result):
                coroutine, result = result, None
                result = asyncio.run(coroutine)
        except NameError:
            raise  # The printer's fault.
        except (Exception, Endless):
            pass  # A body may raise, and its mutations stay.
        if laps > MOST_LAPS:
            return
        yield [
            *effects_of(result),
            *(f"top mutation {key}" for key in given if state[key] is not given[key]),
            *(f"nested mutation {key}" for key in given if given[key] != original[key]),
        ]


warnings.simplefilter("ignore")
json.dump([list(runs_of(**body)) for body in json.load(sys.stdin)], sys.stdout)
