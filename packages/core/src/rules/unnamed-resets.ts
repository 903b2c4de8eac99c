import { placeKey } from "../behavior.ts";
import { groupBy, unique } from "../collections.ts";
import type { Fault } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";
import { resetsBy } from "../flow/resets.ts";
import { actor, list, place, quote, sentence } from "./wording.ts";

/** What `lost-write` says of keys that go back to their starting values, although the node does not name them. */
export function* unnamedResets(contract: Contract): Iterable<Fault> {
  for (const node of contract.graph.nodes) {
    for (const resets of groupBy(resetsBy(contract, node), ({ write }) => placeKey(write.location)).values()) {
      const { via, location } = resets[0]!.write;
      const keys = unique(resets.map(({ write }) => write.key));
      const lost = keys.length > 1 ? "their values are" : "its value is";
      yield {
        variant: "reset",
        message:
          via === "default"
            ? `${sentence(actor(node))} returns a new instance, which also writes the default of ${list(keys)}, so ${lost} lost without an error.`
            : `The subgraph of ${actor(node)} is not given ${list(keys)}, and hands back the empty value that a reduced key starts with, so ${lost} lost without an error.`,
        help:
          via === "default"
            ? `Return ${contract.dialect.words.anObject} with only the keys that the node changes.`
            : `Give the subgraph an output schema without ${list(keys)}.`,
        keys,
        node: node.name,
        location,
        related: resets.flatMap(({ write: { key }, earlier, readAt }) => [
          ...(earlier ? [place(`${actor(earlier.node)} writes ${quote(key)}`, earlier.write.location)] : []),
          ...(readAt ? [place(`${quote(key)} is read here`, readAt)] : []),
        ]),
      };
    }
  }
}
