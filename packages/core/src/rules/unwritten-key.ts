import { isNode } from "../behavior.ts";
import { findsUnset, usesOf } from "../flow/unset.ts";
import type { GraphNode, Router } from "../model.ts";
import { hasAttributes, isPlainRoot, keysOf } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, place, quote } from "./wording.ts";

export const unwrittenKey: Rule = {
  id: "unwritten-key",
  summary: "A key is read, but has no default, no writer and no place in the input schema",
  severity: "warning",
  preset: "strict",
  *check(contract) {
    const { graph } = contract;
    if (!contract.writesKnown || graph.input?.complete === false || graph.kind !== "graph") return;
    for (const key of contract.keys.values()) {
      const { name } = key;
      if (
        key.hasDefault ||
        isPlainRoot(key) ||
        contract.writers(name).length > 0 ||
        (graph.input && keysOf(graph.input).has(name))
      )
        continue;
      const first = contract.readers(name).find(({ reader }) => !isNode(reader) || contract.receivesState(reader));
      if (!first) continue;
      const failsFor = (reader: GraphNode | Router): boolean =>
        usesOf(contract, reader).some((use) => use.key === name && findsUnset(contract, reader, use));
      // That is for missing-input to report.
      if (contract.readers(name).some(({ reader }) => failsFor(reader))) continue;
      const mayHaveDefault = contract.dialect.storesPlainDefaults || hasAttributes(graph.state);
      yield {
        message: `${quote(name)} is read by ${actor(first.reader)}, but no node writes it and no input schema lists it, so it is ${first.read.throws ? "unset" : contract.dialect.words.unset} ${graph.input ? "in every run" : "unless the caller happens to pass it"}.`,
        help: `List it in the graph's input schema, ${mayHaveDefault ? "give it a default, " : ""}or write it in a node.`,
        keys: [name],
        location: key.location,
        related: [place("it is read here", first.read.location)],
      };
    }
  },
};
