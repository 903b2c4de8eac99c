import { isTeam } from "../behavior.ts";
import type { Fault } from "../finding.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import { innerMessages, SEVERAL } from "../flow/traffic.ts";
import type { Carried, SubgraphCall } from "../model.ts";
import { holdsMessages, outputOf } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, list, place, quote } from "./wording.ts";

const MOST_PLACES = 3;

function leak(
  contract: Contract,
  { node, write }: NodeWrite,
  call: SubgraphCall,
  inner: string,
  several: boolean,
): Fault {
  const child = contract.contracts.of(call.graph);
  const writers = child.writers(inner);
  const usesTools = writers.some((writer) => writer.write.values.some((value) => value.messageKinds?.includes("tool")));
  const traffic = usesTools ? "tool calls and tool results" : "inner messages";
  const who = call.mounted ? `Subgraph ${quote(node.name)}` : `The subgraph that ${actor(node)} calls`;
  const others = outputOf(call.graph).keys.map(({ name }) => name);
  const results = others.filter((name) => name !== inner && contract.keys.has(name) && child.writers(name).length > 0);
  return {
    message: several
      ? `${who} adds its ${traffic} to the parent's ${quote(write.key)}, so every later node and model call sees them.`
      : `${who} writes straight into the parent's ${quote(write.key)}, through ${list(writers.map((writer) => writer.node.name)) || "its output"}.`,
    help: call.mounted
      ? "Call it in a node that returns only its last message, or leave the key out of its output schema."
      : node.part
        ? "Put only the text of its last message into the tool's answer."
        : `Return only the final reply: ${contract.dialect.words.lastMessage(write.key, inner)}.`,
    keys: [write.key],
    node: node.name,
    location: write.via === "subgraph" ? call.location : write.location,
    related: [
      ...writers
        .slice(0, MOST_PLACES)
        .map((writer) => place(`${actor(writer.node)} adds messages`, writer.write.location)),
      place("the subgraph is called here", call.location),
    ],
    remedies:
      call.mounted && results.length > 0 ? [{ kind: "add-output-schema", graph: call.graph, keys: results }] : [],
  };
}

export const messageLeak: Rule = {
  id: "message-leak",
  summary: "A subgraph's inner messages join the parent's conversation",
  severity: "warning",
  preset: "recommended",
  *check(contract, { strict }) {
    if (isTeam(contract.graph)) return;
    for (const node of contract.graph.nodes) {
      const reported = new Set<string>();
      for (const effect of contract.effectsOf(node)) {
        const { key, values } = effect.write;
        if (!holdsMessages(contract.keys.get(key))) continue;
        const crossings = values.flatMap((value) =>
          value.carries.map((one): [Carried, number] => [one, innerMessages(contract, { ...value, carries: [one] })]),
        );
        for (const [{ call, key: inner }, count] of crossings) {
          if (!call || call.shares.includes(key) || reported.has(key)) continue;
          const several = count >= SEVERAL && !isTeam(call.graph);
          if (!several && !strict) continue;
          reported.add(key);
          yield leak(contract, effect, call, inner, several);
        }
      }
    }
  },
};
