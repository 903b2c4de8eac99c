"""Compiles and runs programs on the installed LangGraph. Reads a JSON list of paths, and prints what it saw of each.

A program has a compiled `graph`. One whose first line starts with "# Observed:" also has `inputs`, and may have a
`context` and a `resume` value. In that line "raises X" demands that exception, and each `expression` has to be true. An
expression sees the final state's keys, `result` (that state), `inputs` (after the run) and `checkpoints` (all that was
stored).
"""

import ast
import asyncio
import contextlib
import io
import json
import logging
import re
import sys
import types
import warnings
from pathlib import Path

from langgraph.channels import LastValue
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command


def source_of(path):
    if path.suffix == ".py":
        return path.read_text()
    cells = [cell for cell in json.loads(path.read_text())["cells"] if cell["cell_type"] == "code"]
    return re.sub(r"^[%!]", "# ", "\n".join("".join(cell["source"]) for cell in cells), flags=re.M)


@contextlib.contextmanager
def loaded(path, source):
    """The program as a module. What it imports from its own folder is forgotten afterwards."""
    module = sys.modules["program"] = types.ModuleType("program")
    module.__file__ = str(path)
    sys.path[:0] = [str(path.parent), str(path.parent / "src")]
    try:
        if pending := eval(compile(source, path, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), vars(module)):
            asyncio.run(pending)
        yield module
    finally:
        del sys.path[:2]
        for name, other in list(sys.modules.items()):
            if str(getattr(other, "__dict__", {}).get("__file__")).startswith(str(path.parent)):
                del sys.modules[name]


def merges(channel):
    """Whether a channel takes two writes in one step, which is what the model calls a reducer."""
    return not isinstance(channel, LastValue) and not getattr(channel, "guard", False)


def label_of(label):
    """A name or a label as the model spells it."""
    return json.dumps(label) if isinstance(label, bool) else getattr(label, "value", label)


def facts_of(builder):
    keys = builder.schemas
    yield from (f"key {name}{' (reduced)' * merges(channel)}" for name, channel in builder.channels.items())
    yield from (f"key {name}" for name in builder.managed)
    yield from (f"key {name} starts with a value" for name, channel in builder.channels.items() if channel.is_available())
    yield from (f"key {name} is input" for name in keys[builder.input_schema])
    yield from (f"key {name} is output" for name in keys[builder.output_schema])
    for name, node in ((label_of(name), node) for name, node in builder.nodes.items()):
        yield f"node {name}{' (deferred)' * node.defer}"
        yield from (f"node {name} sees {key}" for key in keys[node.input_schema])
        yield from (f"node {name} may go to {end}" for end in node.ends)
    yield from (f"edge {source} -> {target}" for source, target in builder.edges)
    yield from (f"edge {' + '.join(sorted(sources))} -> {target}" for sources, target in builder.waiting_edges)
    for source, routers in ((label_of(source), routers) for source, routers in builder.branches.items()):
        yield f"router after {source}"
        inherited = builder.nodes[source].input_schema if source in builder.nodes else builder.state_schema
        for router in routers.values():
            yield from (f"router after {source} sees {key}" for key in keys[router.input_schema or inherited])
            yield from (f"router after {source}: {label_of(label)} -> {end}" for label, end in (router.ends or {}).items())


def describe(graph):
    nodes = graph.builder.nodes.items()
    children = {name: describe(node.runnable) for name, node in nodes if isinstance(node.runnable, CompiledStateGraph)}
    return {"facts": list(facts_of(graph.builder)), "children": children}


def run(module, source):
    graph, saver = module.graph, module.graph.checkpointer
    options = {"config": {"configurable": {"thread_id": "1"}}, "context": getattr(module, "context", None)}

    def invoke(value):
        return asyncio.run(graph.ainvoke(value, **options)) if "async def" in source else graph.invoke(value, **options)

    result = invoke(module.inputs)
    if hasattr(module, "resume"):
        result = invoke(Command(resume=module.resume))
    stored = repr((saver.storage, saver.writes, saver.blobs)) if saver else ""
    return {**(result if isinstance(result, dict) else {}), "result": result, "inputs": module.inputs, "checkpoints": stored}


def surprises(module, source):
    header = source.splitlines()[0]
    raises, claims = re.search(r"raises (\w+)", header), re.findall(r"`(.+?)`", header)
    if not (raises or claims):
        return ["the header claims nothing"]
    try:
        outcome = run(module, source)
    except Exception as error:
        return [] if raises and raises[1] == type(error).__name__ else [f"raised {error!r}"]
    if raises:
        return [f"did not raise: {outcome['result']}"]
    return [f"{claim} is false: {outcome['result']}" for claim in claims if not eval(claim, dict(outcome))]


def observe(path):
    source = source_of(path)
    try:
        with loaded(path, source) as module, contextlib.redirect_stdout(io.StringIO()):
            compiled = describe(module.graph)
            return {"compiled": compiled, "surprises": surprises(module, source) if source.startswith("# Observed: ") else None}
    except Exception as error:
        return {"surprises": [f"could not be loaded: {error!r}"]}


warnings.simplefilter("ignore")
logging.disable(logging.WARNING)
json.dump([observe(Path(path)) for path in json.load(sys.stdin)], sys.stdout)
