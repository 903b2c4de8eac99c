import { isUnchanged } from "../behavior.ts";
import type { Fault } from "../finding.ts";
import { type Contract, listedWrites } from "../flow/contract.ts";
import type { GraphNode, Outcome, ValueFacts } from "../model.ts";
import { holdsMessages } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { actor, declaration, list, place, quote, sentence } from "./wording.ts";

type Description = Pick<Fault, "message" | "help" | "keys" | "severity">;

/** What a tool says to the model beside its data. */
const REPORT_KEYS = /^(success|ok|status|message|content|result)$/;

function keysMeant({ keys }: Contract, { meant = [] }: Outcome): string[] {
  return meant.map(({ key }) => key).filter((key) => keys.has(key));
}

/** An object from a tool is most often just data. It looks like an update where nothing else feeds its keys. */
function strayObject(contract: Contract, node: GraphNode, outcome: Outcome): Description | undefined {
  const { meant = [] } = outcome;
  if (!contract.writesKnown || meant.some(({ key }) => !contract.keys.has(key) && !REPORT_KEYS.test(key)))
    return undefined;
  const isUnfed = (key: string): boolean =>
    !holdsMessages(contract.keys.get(key)) &&
    contract.keys.get(key)?.lifetime === "stored" &&
    contract.writers(key).length === 0;
  const keys = meant
    .filter(
      ({ key, values }) => isUnfed(key) && !REPORT_KEYS.test(key) && !values.every((one) => isUnchanged(one, key)),
    )
    .map(({ key }) => key);
  if (keys.length === 0) return undefined;
  const isTool = node.part?.role === "tool";
  return {
    severity: "warning",
    message: `${sentence(actor(node))} returns ${list(keys)} in a plain ${contract.dialect.words.object}, which ${isTool ? "only becomes the text of its answer" : "is no update"}. Nothing writes ${keys.length > 1 ? "these keys" : "that key"} of the state.`,
    help: `To write state, return a Command with an update${isTool ? " that also has the ToolMessage" : ""}.`,
    keys,
  };
}

function describe(contract: Contract, node: GraphNode, outcome: Outcome): Description | undefined {
  const returns = `${sentence(actor(node))} returns`;
  const keys = keysMeant(contract, outcome);
  const { words } = contract.dialect;
  switch (outcome.mistaken) {
    case "route":
      return {
        message: `${returns} a name or another plain value, which is no update, so the run ${words.throws} InvalidUpdateError.`,
        help: "Return a Command with goto, or add this function as a router.",
        keys,
      };
    case "list":
      return {
        message: `${returns} a plain list, which is no update, so the run ${words.throws} InvalidUpdateError.`,
        help: "Put the list under a key of the state. To start tasks, return a Command with the Sends as its goto.",
        keys,
      };
    case "unanswered":
      return {
        message: `${returns} a Command without a ToolMessage, so the tool call is never answered and the run fails at the latest when a provider is sent that conversation.`,
        help: "Add a ToolMessage with the call's id to the messages of the update.",
        keys,
      };
    case "command":
      // From a node, that is an update with unknown keys.
      if (!node.part) return undefined;
      return {
        message: `${returns} a plain ${words.object} with an update, which is no Command, so nothing is written to ${list(keys)}.`,
        help: "Wrap it in a Command, with the ToolMessage among its messages.",
        keys,
      };
    case "object":
      if (node.part) return strayObject(contract, node, outcome);
      return {
        message: `${returns} a Command, which LangChain does not apply after a hook, so nothing is written or routed.`,
        help: `Return the update itself, with ${quote(words.jumpKey)} for a jump.`,
        keys,
      };
    default:
      return undefined;
  }
}

function isNoList({ form, properties, rendered, isItem }: ValueFacts): boolean {
  return form === "null" || form === "constant" || (form === "other" && (!!properties || !!rendered || !!isItem));
}

/** Values that a reducer of lists throws at. */
function* refusedValues(contract: Contract, node: GraphNode): Iterable<Fault> {
  const { words } = contract.dialect;
  for (const { write } of listedWrites(node)) {
    const key = contract.keys.get(write.key);
    const value = key?.reducer?.needs === "list" && write.via === "property" && write.values.find(isNoList);
    if (!value) continue;
    const isNull = value.form === "null";
    yield {
      variant: "refused",
      message: `${sentence(actor(node))} writes ${isNull ? words.values.null : "a single value"} to ${quote(key.name)}, whose reducer joins lists, so the run ${words.throws} TypeError.`,
      help: isNull
        ? `Leave the key out to add nothing. To clear it, pass [] in ${words.overwrite}.`
        : "Put the value in a list.",
      keys: [key.name],
      node: node.name,
      location: write.location,
      related: [declaration(key)],
    };
  }
}

export const invalidUpdate: Rule = {
  id: "invalid-update",
  summary: "A tool, hook or node returns something that is not applied as it was meant",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    for (const node of contract.graph.nodes) {
      yield* refusedValues(contract, node);
      for (const outcome of node.outcomes) {
        const description = describe(contract, node, outcome);
        if (!description) continue;
        const related = [place(`it runs as ${actor(node)}`, node.location)];
        yield { ...description, node: node.name, location: outcome.location, related };
      }
    }
  },
};
