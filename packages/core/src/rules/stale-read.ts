import type { Fault } from "../finding.ts";
import { type StaleCounter, staleCounter, type StaleFlag, staleFlag } from "../flow/stale.ts";
import type { GraphNode, Location, Router } from "../model.ts";
import type { Rule } from "./rule.ts";
import { actor, place, quote, sentence } from "./wording.ts";

function testOf(decider: GraphNode | Router, key: string): Location {
  return (decider.reads.find((read) => read.key === key) ?? decider).location;
}

function ofFlag(key: string, { decider, set, leaves, caller }: StaleFlag): Fault {
  return {
    message: `${sentence(actor(set.node))} sets ${quote(key)} on some paths and nothing clears it, so ${actor(decider)} ${caller ? "decides the thread's next turn" : "decides each later lap"} by the old value.`,
    help: caller
      ? `Write ${quote(key)} on every path of ${actor(set.node)}, or clear it at the start of each turn.`
      : `Clear ${quote(key)} on the paths of ${actor(set.node)} that do not set it.`,
    keys: [key],
    node: set.node.name,
    location: leaves.location,
    related: [
      place("it is tested here", testOf(decider, key)),
      place("it is set here", set.write.location),
      ...(caller ? [place("the next turn starts here, with the saved value", caller.location)] : []),
    ],
  };
}

function ofCounter(key: string, { decider, count, caller }: StaleCounter): Fault {
  return {
    message: `${sentence(actor(count.node))} counts up ${quote(key)} and nothing resets it, so ${actor(decider)} holds each turn of a thread to a limit that earlier turns have used up.`,
    help: `Reset ${quote(key)} at the start of each turn, or keep it in a key that is not saved.`,
    keys: [key],
    node: count.node.name,
    location: count.write.location,
    related: [
      place("it is tested here", testOf(decider, key)),
      place("the next turn starts here, with the saved count", caller.location),
    ],
  };
}

export const staleRead: Rule = {
  id: "stale-read",
  summary: "A decision rests on a value that an earlier lap or turn left behind",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    if (!contract.graph.wiringComplete) return;
    for (const key of contract.keys.values()) {
      const [flag, counter] = [staleFlag(contract, key), staleCounter(contract, key)];
      if (flag) yield ofFlag(key.name, flag);
      else if (counter) yield ofCounter(key.name, counter);
    }
  },
};
