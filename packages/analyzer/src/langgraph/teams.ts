import { END, START } from "@contract-check/core";
import { hostIn } from "../collections/table.ts";
import { elementsOf } from "../values/lists.ts";
import { textOf, type Value } from "../values/values.ts";
import { type Builder, Compiled } from "./builder.ts";
import { addNode, link } from "./prebuilt.ts";

/** Adds each agent under its own name, and gives the names. */
function addMembers(builder: Builder, agents: Value): string[] {
  const { m } = builder;
  return elementsOf(m, agents).map(({ value }, index) => {
    const name = textOf(hostIn(m, value, Compiled)?.builder.option("name")) ?? `agent ${index + 1}`;
    addNode(builder, name, value);
    return name;
  });
}

/** The supervisor is an agent like its workers, and is mounted with the whole state. */
export function wireSupervisor(builder: Builder, agents: Value, name: string, supervisor: Compiled): void {
  const names = addMembers(builder, agents);
  addNode(builder, name, supervisor);
  link(builder, START, name);
  link(builder, name, ...names, END);
  for (const worker of names) link(builder, worker, name);
}

export function wireSwarm(builder: Builder, agents: Value): void {
  const names = addMembers(builder, agents);
  link(builder, START, ...names);
  for (const name of names) link(builder, name, ...names.filter((other) => other !== name), END);
}
