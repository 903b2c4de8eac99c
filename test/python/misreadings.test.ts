import { expect, test } from "vitest";
import { graphWith, verdictOn } from "./project.ts";

const QUIET = 'def work(state):\n    return {"answer": "yes"}\n';

test("what a task is asked is no read of its result", async () => {
  const caller = `
import asyncio
async def main():
    task = asyncio.create_task(graph.ainvoke({"log": []}))
    if not task.done():
        task.cancel()
    return task.result()["anwser"]
`;
  expect(await verdictOn({ "main.py": graphWith(QUIET) + caller })).toEqual(["unknown-read-key anwser"]);
});

test("None is no key of state", async () => {
  const node = 'def work(state):\n    key = None\n    return {"answer": state.get(key, "none")}\n';
  expect(await verdictOn({ "main.py": graphWith(node) })).toEqual([]);
});

test("a middleware whose base is not read may have more keys", async () => {
  const source = `
from langchain.agents import create_agent
from graders import RubricMiddleware
class Patient(RubricMiddleware):
    pass
agent = create_agent("model", middleware=[Patient()])
agent.invoke({"messages": [], "rubric": "short"})
`;
  expect(await verdictOn({ "main.py": source })).not.toContain("unknown-update-key rubric");
});

test("an assignment replaces the old value however many conditions stand around it", async () => {
  const depth = 12;
  const nest = Array.from({ length: depth }, (_, level) => `${" ".repeat(4 + level)}if flags.get("${level}"):\n`);
  const indent = " ".repeat(4 + depth);
  const node = `
import flags
def work(state):
    lines = state["log"]
${nest.join("")}${indent}lines = []
${indent}lines.append("fresh")
    return {"answer": "yes"}
`;
  const findings = (await verdictOn({ "main.py": graphWith(node) })).filter((one) => one.startsWith("state-mutation"));
  expect(findings).toEqual([]);
});

test("a shallow copy of an instance shares a default that has not been read yet", async () => {
  const node = `
import copy
from dataclasses import dataclass, field
@dataclass
class Box:
    names: list = field(default_factory=list)
def work(state):
    box = Box()
    twin = copy.copy(box)
    box.names.append("a")
    return {"stray": 1} if twin.names else {}
`;
  expect(await verdictOn({ "main.py": graphWith(node) })).toEqual(["unknown-update-key stray"]);
});

test.each([
  "name in names",
  "_, name in enumerate(names)",
  "name, _ in zip(names, names)",
  "name in map(lambda one: one, names)",
  "name in filter(None, iter(names))",
])("`for %s` comes to an item that is added on the way", async (head) => {
  const node = (tail) => `
def work(state):
    names = ["a"]
    for ${head}:
        if name == "b":
            return {"stray": 1}
        ${tail}
`;
  expect(await verdictOn({ "main.py": graphWith(node('names.append("b")')) })).toEqual(["unknown-update-key stray"]);
  expect(await verdictOn({ "main.py": graphWith(node('names.count("b")')) })).toEqual([]);
});

test.each([
  ["Box()", "box.found"],
  ["make()", 'box["found"]'],
])("a part of %s is tested anew after it is assigned", async (made, part) => {
  const node = `
from dataclasses import dataclass
@dataclass
class Box:
    found: bool = False
def make():
    return {"found": False}
def work(state):
    box = ${made}
    if not ${part}:
        ${part} = True
        if ${part}:
            return {"stray": 1}
    return {}
`;
  expect(await verdictOn({ "main.py": graphWith(node) })).toEqual(["unknown-update-key stray"]);
});

test.each([
  ['goto == "FINISH"', []],
  ['goto == "OTHER"', ["unknown-update-key FINISH"]],
])("after `if %s: return`, a variable with many alternatives is not that", async (test, expected) => {
  const node = `
def work(state):
    goto = "answer"
${Array.from({ length: 14 }, (_, index) => `    if ask(${index}):\n        goto = "FINISH" if ask() else "answer"`).join("\n")}
    if ${test}:
        return {}
    return {goto: 1}
`;
  expect(await verdictOn({ "main.py": graphWith(node) })).toEqual(expected);
});

test.each([
  ["box = Box()\n    box.names.append(1)", "box.total > 0", "box.total += 1"],
  ["seen = {}", '"b" in seen', "seen[item] = 0"],
  ["seen = {}", '"b" in seen', "seen.update({item: 0})"],
])("a later lap finds what an earlier one has added: %#", async (before, found, change) => {
  const node = `
from dataclasses import dataclass, field
@dataclass
class Box:
    total: int = 0
    names: list = field(default_factory=list)
def work(state):
    ${before}
    for item in state["log"]:
        if ${found}:
            return {"stray": 1}
        ${change}
    return {}
`;
  expect(await verdictOn({ "main.py": graphWith(node) })).toEqual(["unknown-update-key stray"]);
});

test("a list in state may be empty after an item is taken from it", async () => {
  const node = `
def work(state):
    log = state["log"]
    if log:
        log.pop()
        if not log:
            return {"stray": 1}
    return {}
`;
  expect(await verdictOn({ "main.py": graphWith(node) })).toContain("unknown-update-key stray");
});
