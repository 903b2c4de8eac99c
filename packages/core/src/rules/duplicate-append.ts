import { groupBy } from "../collections.ts";
import type { Fault } from "../finding.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import { oldValueIn } from "../flow/echo.ts";
import type { StateKey, SubgraphCall } from "../model.ts";
import { accumulates } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { declaration, list, place, quote } from "./wording.ts";

interface Repeat extends NodeWrite {
  key: StateKey;
  call?: SubgraphCall;
}

function repeatIn(contract: Contract, effect: NodeWrite): Repeat[] {
  const { node, write } = effect;
  const key = contract.keys.get(write.key);
  if (!key || !accumulates(key) || write.via === "whole-state") return [];
  const values = write.values.filter((value) => value.form !== "overwrite");
  const old = values.map((value) => oldValueIn(contract, node, value, key.name)).find(Boolean);
  if (!old || !(old.call ? contract.isFilled(node, key.name) : contract.mayHold(node, key.name))) return [];
  return [{ ...effect, key, call: old.call }];
}

function direct({ node, write, key }: Repeat): Fault {
  const sums = key.reducer?.kind === "sum";
  return {
    message: sums
      ? `Node ${quote(node.name)} returns the old total of ${quote(key.name)} to a reducer that adds it again, so the total doubles.`
      : `Node ${quote(node.name)} returns the old items of ${quote(key.name)} to a reducer that appends them again, so each appears twice.`,
    help: `Return only ${sums ? "the amount to add" : "the new items"}, or leave the key out when there is nothing to add.`,
    keys: [key.name],
    node: node.name,
    location: write.location,
    related: [declaration(key)],
    remedies: [{ kind: "return-new-items", at: write.location, key: key.name }],
  };
}

function echoed(call: SubgraphCall, repeats: Repeat[]): Fault {
  const { node, write } = repeats[0]!;
  const keys = [...new Set(repeats.map(({ key }) => key))];
  const names = keys.map(({ name }) => name);
  return {
    message: `The subgraph of node ${quote(node.name)} is given ${list(names)} and hands it all back, so the parent's reducer adds the old content a second time.`,
    help: `Keep ${list(names)} out of what the subgraph is given, with an input schema on the subgraph or on the node.`,
    keys: names,
    node: node.name,
    location: call.mounted ? call.location : write.location,
    related: [...keys.map(declaration), place("the subgraph is called here", call.location)],
  };
}

export const duplicateAppend: Rule = {
  id: "duplicate-append",
  summary: "Old items go back into a reducer that appends or sums, and double",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const repeats = contract.graph.nodes
      .flatMap((node) => contract.effectsOf(node))
      .flatMap((effect) => repeatIn(contract, effect));
    for (const [call, group] of groupBy(repeats, (repeat) => repeat.call)) {
      if (call) yield echoed(call, group);
      else yield* group.map(direct);
    }
  },
};
