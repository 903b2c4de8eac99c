import { groupBy } from "../collections.ts";
import type { Fault } from "../finding.ts";
import { callBehind, type Contract, type NodeWrite } from "../flow/contract.ts";
import { oldValueIn } from "../flow/echo.ts";
import type { StateKey, SubgraphCall, ValueFacts } from "../model.ts";
import { accumulates, appendsLists, holdsMessages } from "../schemas.ts";
import { resentState } from "./in-callers.ts";
import type { Rule } from "./rule.ts";
import { actor, declaration, list, place, quote, sentence } from "./wording.ts";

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
  if (old && (old.call ? contract.isFilled(node, key.name) : contract.mayHold(node, key.name)))
    return [{ ...effect, key, call: old.call }];
  // The list that a subgraph has built is no single item, whatever it was given.
  const call = nests(key) ? callBehind(write) : undefined;
  const isList = call && appendsLists(contract.contracts.of(call.graph).keys.get(key.name));
  return isList ? [{ ...effect, key, call }] : [];
}

function nests(key: StateKey): boolean {
  return key.reducer?.onList === "nests";
}

/** New versions of old items, which a reducer that appends puts beside the old ones. */
function* revised(contract: Contract, { node, write }: NodeWrite): Iterable<Fault> {
  const key = contract.keys.get(write.key);
  if (!key || !appendsLists(key) || !contract.sees(node, key.name) || !contract.mayHold(node, key.name)) return;
  // A removal is an attempt to trim, which ineffective-reset reports.
  const values = write.values.filter(
    ({ form, messageKinds }) => form !== "overwrite" && !messageKinds?.includes("removal"),
  );
  const revises = ({ messageKinds, length, carries, contains }: ValueFacts): boolean =>
    messageKinds?.includes("revision") === true ||
    (holdsMessages(key) && length !== undefined && carries.length === 0 && contains?.includes(key.name) === true);
  const common = {
    variant: "revised" as const,
    keys: [key.name],
    node: node.name,
    location: write.location,
    related: [declaration(key)],
  };
  if (values.some((value) => value.mapsOver === key.name)) {
    yield {
      ...common,
      message: `${sentence(actor(node))} returns a new version of every item of ${quote(key.name)} to a reducer that appends, so the old items stay and the list doubles.`,
      help: `Wrap the list in ${contract.dialect.words.overwrite}, or write it to a key of its own.`,
    };
  } else if (values.some(revises)) {
    yield {
      ...common,
      message: `${sentence(actor(node))} sends back a message of ${quote(key.name)}, or a new version of one, to a reducer that only appends, so the old message stays beside it.`,
      help: `Use ${contract.dialect.words.messagesReducer} for this key: it replaces the message that has the same id.`,
    };
  }
}

function direct({ node, write, key }: Repeat): Fault {
  const sums = key.reducer?.kind === "sum";
  const [total, amount] = key.type.shape === "text" ? ["text", "the text to add"] : ["total", "the amount to add"];
  return {
    message: sums
      ? `${sentence(actor(node))} returns the old ${total} of ${quote(key.name)} to a reducer that adds it again, so the ${total} doubles.`
      : nests(key)
        ? `${sentence(actor(node))} returns the old list of ${quote(key.name)} to a reducer that takes single items, so the list is added to itself as one item.`
        : `${sentence(actor(node))} returns the old items of ${quote(key.name)} to a reducer that appends them again, so each appears twice.`,
    help: `Return only ${sums ? amount : "the new items"}, or leave the key out when there is nothing to add.`,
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
  const isNested = keys.every(nests);
  return {
    variant: isNested ? "nested-list" : undefined,
    message: isNested
      ? `The subgraph of ${actor(node)} hands back the whole list of ${list(names)} to a reducer that takes single items, so the list is added as one item.`
      : `The subgraph of ${actor(node)} is given ${list(names)} and hands it all back, so the parent's reducer adds the old content a second time.`,
    help: isNested
      ? "Let the parent's reducer replace the value when it is given a list."
      : `Keep ${list(names)} out of what the subgraph is given, with an input schema on the subgraph or on the node.`,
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
    yield* resentState(contract);
    const repeats: Repeat[] = [];
    for (const effect of contract.graph.nodes.flatMap((node) => contract.effectsOf(node))) {
      const found = repeatIn(contract, effect);
      repeats.push(...found);
      if (found.length === 0 && effect.write.via === "property") yield* revised(contract, effect);
    }
    for (const [call, group] of groupBy(repeats, (repeat) => repeat.call)) {
      if (call) yield echoed(call, group);
      else yield* group.map(direct);
    }
  },
};
