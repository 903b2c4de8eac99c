"""Runs generated graphs on LangGraph, and tells what happened. Each line of input is a run, and gets a line of events.

A run has the `source` of a module, the names of its `graphs` (the root is last), an `input`, a `seed` and a number of `jobs`.
"""

import copy
import functools
import json
import logging
import sys
import types
import warnings

from langgraph.channels import BinaryOperatorAggregate, LastValue
from langgraph.errors import GraphRecursionError, InvalidUpdateError, ParentCommand
from langgraph.types import Command, Overwrite

# The bounds of `worldFor`.
MOST_CHOICES = 60
MOST_VISITS = 7

run = types.SimpleNamespace()


class Item(str):
    """Equal texts are not the same item, so an old one is known by its identity."""


class Items(list):
    @property
    def origins(self):
        return {id(item) for item in self if isinstance(item, Item)}


class Total(int):
    """A number that knows the writes that it is made of."""

    def __add__(self, other):
        return total(int(self) + int(other), self.origins | getattr(other, "origins", set()))

    __radd__ = __add__

    def __deepcopy__(self, memo):
        return self


def total(value, origins):
    number = Total(value)
    number.origins = origins
    return number


def marked(value, node):
    if isinstance(value, Overwrite):
        return Overwrite(marked(value.value, None))
    if isinstance(value, list):
        value = Items(item if isinstance(item, Item) else Item(item) for item in value)
    elif isinstance(value, int):
        value = total(value, getattr(value, "origins", set()) | {object()} if value else set())
    else:
        return value
    value.node = node
    return value


def marked_update(update, node):
    return {key: marked(value, node) for key, value in update.items()}


def choose(site, count, config):
    """The same choice as `worldFor` makes."""
    run.visits.append(site)
    if len(run.visits) > MOST_CHOICES or run.visits.count(site) > MOST_VISITS:
        raise RuntimeError("The run is too long.")
    hashed = 7
    for letter in f"{run.seed} {site} {run.visits.count(site)}.":
        hashed = (hashed ^ ord(letter)) * 0x9E3779B1 % 2**32
    return (hashed >> 12) % count


def note(event, key, **more):
    run.events.append({"event": event, "graph": run.graphs[-1], "key": key, **more})


def returned(result, node):
    update = result.update if isinstance(result, Command) else result
    for key in update or {}:
        note("returned", key, node=node, toParent=getattr(result, "graph", None) is not None)
    if update:
        update.update(marked_update(update, node))
    return result


def watch_code(runnable, name, is_node):
    function = runnable.func

    def watched(state, config):
        before, inner = copy.deepcopy(state), run.invocations
        try:
            result = function(state, config)
        finally:
            is_payload = is_node and "__pregel_push" in config["metadata"]["langgraph_triggers"]
            if not is_payload and inner == run.invocations:
                for key in state:
                    if state[key] != before.get(key):
                        note("mutated", key, node=name)
        return returned(result, name) if is_node else result

    runnable.func = watched


def note_echoes(channel, values):
    had = channel.get() if channel.is_available() else None
    old = Items(had).origins if isinstance(had, list) else getattr(had, "origins", None)
    if old and not any(isinstance(value, Overwrite) for value in values):
        for more in values:
            if old & getattr(more, "origins", set()) and hasattr(more, "node"):
                note("echoed", channel.key, node=more.node, isPart=not old <= more.origins)


def watch_graph(graph, name):
    invoke = graph.invoke

    def watched(*args, **options):
        run.graphs.append(name)
        run.invocations += 1
        try:
            result = invoke(*args, **options)
        finally:
            run.graphs.pop()
        return returned(result, graph.mounted_as) if hasattr(graph, "mounted_as") else result

    graph.invoke = watched
    for node_name, node in graph.builder.nodes.items():
        if hasattr(node.runnable, "builder"):
            node.runnable.mounted_as = node_name
        else:
            watch_code(node.runnable, node_name, is_node=True)
    for source, routers in graph.builder.branches.items():
        for router in routers.values():
            watch_code(router.path, source, is_node=False)


def watch_channels(kind):
    update = kind.update

    def watched(self, values):
        note_echoes(self, values)
        try:
            return update(self, values)
        except InvalidUpdateError:
            note("collided", self.key)
            raise

    kind.update = watched


@functools.lru_cache(maxsize=4)
def load(source, names):
    module = {"__name__": "generated"}
    exec(source, module)
    for name in names:
        watch_graph(module[name], name)
    return module[names[-1]]


def events_of(source, graphs, input, seed, jobs):
    graph = load(source, tuple(graphs))
    vars(run).update(events=[], graphs=[], visits=[], invocations=0, seed=seed, jobs=jobs)
    try:
        # One task at a time, so that an edit is laid at the door of the task that made it.
        graph.invoke(marked_update(input, None), {"recursion_limit": 10, "max_concurrency": 1})
    except (GraphRecursionError, InvalidUpdateError, ParentCommand, RuntimeError):
        pass
    except KeyError as error:
        if "nowhere" not in str(error):
            raise
    return run.events


warnings.simplefilter("ignore")
logging.disable(logging.WARNING)
sys.modules["outside_world"] = types.SimpleNamespace(choose=choose, jobs=lambda: range(run.jobs))
watch_channels(LastValue)
watch_channels(BinaryOperatorAggregate)
for line in sys.stdin:
    print(json.dumps(events_of(**json.loads(line))), flush=True)
