import { check } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";

async function checked(source) {
  const { graphs, findings } = await check({ cwd: workspace({ "app.py": source }).root });
  return {
    graphs: graphs
      .map(({ kind, name, gaps }) => `${kind} ${name}${gaps.map(({ reason }) => `: ${reason}`).join("")}`)
      .sort(),
    findings: findings.map(({ rule, keys }) => `${rule} ${keys}`),
  };
}

test("an entrypoint that no graph adds is counted", async () => {
  const { graphs } = await checked(`
from langgraph.func import entrypoint

@entrypoint()
def brew(order):
    return order
`);
  expect(graphs).toEqual(["entrypoint brew"]);
});

test("a deep agent's sub-agent hands back the key that it was given", async () => {
  const { graphs, findings } = await checked(`
import operator
from typing import Annotated
from deepagents import create_deep_agent
from langchain.agents import AgentState
from langchain_core.messages import ToolMessage
from langgraph.types import Command

class Desk(AgentState):
    leads: Annotated[list[str], operator.add]

def note(lead: str):
    """Notes a lead."""
    return Command(update={"leads": [lead], "messages": [ToolMessage("noted", tool_call_id="1")]})

scout = {"name": "scout", "description": "Finds leads.", "system_prompt": "Look.", "tools": [note]}
editor = create_deep_agent("model", subagents=[scout], state_schema=Desk, name="editor")
`);
  expect(graphs).toEqual(["agent editor", "agent scout"]);
  expect(findings).toContain("duplicate-append leads");
});

test("a supervisor and a swarm mount their agents", async () => {
  const { graphs } = await checked(`
from langgraph.prebuilt import create_react_agent
from langgraph_supervisor import create_supervisor
from langgraph_swarm import create_handoff_tool, create_swarm

baker = create_react_agent("model", [create_handoff_tool(agent_name="miller")], name="baker")
miller = create_react_agent("model", [], name="miller")
mill = create_supervisor([baker, miller], model="model").compile(name="mill")
village = create_swarm([baker, miller], default_active_agent="baker").compile(name="village")
`);
  expect(graphs).toEqual(["agent baker", "agent miller", "agent supervisor", "supervisor mill", "swarm village"]);
});
