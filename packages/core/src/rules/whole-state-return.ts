import { placeKey } from "../behavior.ts";
import { groupBy, unique } from "../collections.ts";
import { listedWrites } from "../flow/contract.ts";
import type { NodeWrite } from "../flow/contract.ts";
import { collisions } from "../flow/meetings.ts";
import { accumulates } from "../schemas.ts";
import { pathOf } from "../steps/steps.ts";
import type { Rule } from "./rule.ts";
import { actor, declaration, list, place, sentence, writersAmong } from "./wording.ts";

const isWhole = ({ write }: NodeWrite): boolean => write.via === "whole-state";

export const wholeStateReturn: Rule = {
  id: "whole-state-return",
  summary: "A node returns its whole state, which doubles or collides on keys that it did not touch",
  severity: "error",
  preset: "recommended",
  *check(contract, { strict }) {
    const returns = contract.graph.nodes.flatMap(listedWrites).filter(isWhole);
    const collided =
      returns.length > 0 ? collisions(contract, (first, second) => isWhole(first) || isWhole(second)) : [];
    for (const group of groupBy(returns, ({ node, write }) => `${node.name}\0${placeKey(write.location)}`).values()) {
      const { node, write } = group[0]!;
      const writes = new Set(group.map((effect) => effect.write));
      const doubled = unique(group.map((effect) => effect.write.key)).filter(
        (key) => accumulates(contract.keys.get(key)) && contract.sees(node, key) && contract.mayHold(node, key),
      );
      const own = collided.filter(({ first, second }) => writes.has(first.write) || writes.has(second.write));
      const clashing = unique(own.map(({ key }) => key.name));
      const keys = [...doubled, ...clashing];
      if (keys.length === 0 && !strict) continue;

      const rivals = own.map(({ first, second }) => (writes.has(first.write) ? second : first));
      const effects = [
        doubled.length > 0 && `the old content of ${list(doubled)} goes through the reducer again and doubles`,
        clashing.length > 0 &&
          `it collides with ${list(rivals.map((rival) => rival.node.name))} on ${list(clashing)} and the run ${contract.dialect.words.throws} InvalidUpdateError`,
      ].filter(Boolean);
      yield {
        severity: doubled.length === 0 && own.every(({ isByModel }) => isByModel) ? "warning" : undefined,
        message: `${sentence(actor(node))} returns its whole state, so ${effects.join(", and ") || "it writes every key, which goes wrong once a key accumulates or a node runs beside it"}.`,
        help: "Return only the keys that the node changes.",
        keys,
        node: node.name,
        location: write.location,
        related: [
          ...doubled.map((key) => declaration(contract.keys.get(key)!)),
          ...rivals.map((rival) => place(`${actor(rival.node)} writes in the same step`, rival.write.location)),
        ],
        remedies: [{ kind: "drop-state-spread", at: write.location }],
        steps: own[0] && pathOf(own[0].step),
        writers: writersAmong(rivals),
      };
    }
  },
};
