import { groupBy, unique } from "../collections.ts";
import type { Fault, Remedy } from "../finding.ts";
import { callBehind } from "../flow/contract.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import { collisions } from "../flow/meetings.ts";
import type { Meeting } from "../flow/meetings.ts";
import { isPlainRoot, outputOf } from "../schemas.ts";
import { pathOf } from "../steps/steps.ts";
import type { Rule } from "./rule.ts";
import { betweenToolCalls } from "./tool-collisions.ts";
import { actor, declaration, describeSteps, list, place, quote, writersAmong } from "./wording.ts";

/** A subgraph that hands a key back without having written it. */
function echoIn(contract: Contract, { first, second }: Meeting): NodeWrite | undefined {
  return [second, first].find(({ write }) => write.via === "subgraph" && !contract.brings(write));
}

function who(group: Meeting[]): string {
  const names = unique(group.flatMap(({ first, second }) => [first.node.name, second.node.name]));
  if (names.length > 1) return `Nodes ${list(names)} write`;
  const { first, second } = group[0]!;
  if (first.node.handlesErrorsOf && first.write.update === second.write.update)
    return `When several tasks fail, error handler ${list(names)} runs for each, and each writes`;
  return first.write.update === second.write.update
    ? `Several Sends start node ${list(names)} at once, and each writes`
    : `Two updates of node ${list(names)} write`;
}

function repair(
  contract: Contract,
  { key, first, second }: Meeting,
  echo: NodeWrite | undefined,
): Pick<Fault, "help" | "remedies"> {
  const child = echo && callBehind(echo.write)?.graph;
  if (echo && child) {
    const written = (name: string): boolean => contract.contracts.of(child).writers(name).length > 0;
    const keys = outputOf(child)
      .keys.map(({ name }) => name)
      .filter((name) => written(name) && contract.keys.has(name));
    return {
      help: `Give subgraph ${quote(echo.node.name)} an output schema with only the keys that it produces: a subgraph hands back every key that it holds, written or not.`,
      remedies: [{ kind: "add-output-schema", graph: child, keys }],
    };
  }
  if (key.reducer) return { help: "Let only one node in a step return an Overwrite for this key." };
  const { words } = contract.dialect;
  if (isPlainRoot(key))
    return { help: "Declare a state with a key for each value, so that an update writes only its own keys." };
  if (first.write.via === "default" || second.write.via === "default")
    return {
      help: `Return ${words.anObject} with only the changed keys: a new instance also writes the default of every other field.`,
    };
  const isList = key.type.shape === "list" || key.type.shape === "messages";
  const remedies: Remedy[] = isList ? [{ kind: "add-append-reducer", schema: contract.graph.state, key }] : [];
  const help = isList
    ? `Give ${quote(key.name)} ${words.appendingReducer}, or give each writer a key of its own.`
    : `Give each writer a key of its own, or give ${quote(key.name)} a reducer that keeps every value, such as a list that appends.`;
  return { help, remedies };
}

export const parallelWrite: Rule = {
  id: "parallel-write",
  summary: "Two writes reach a key without a reducer in one step, and the run throws",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const found = collisions(contract, (first, second) =>
      [first, second].every(({ write }) => write.via !== "whole-state"),
    );
    // All that one subgraph echoes, or that its own tasks collide on, has one cause and one fix.
    const causeOf = (meeting: Meeting): unknown => {
      const { first, second, key } = meeting;
      return (
        echoIn(contract, meeting)?.node ??
        [second, first].find(({ write }) => write.via === "default")?.node ??
        (first.write === second.write && first.write.via === "subgraph" ? first.node : key)
      );
    };
    for (const group of groupBy(found, causeOf).values()) {
      const isByModel = group.every((one) => one.isByModel);
      const meeting = group.find((one) => echoIn(contract, one)) ?? group.find((one) => !one.isByModel) ?? group[0]!;
      const echo = echoIn(contract, meeting);
      const { node, write } = echo ?? (meeting.first.write.via === "default" ? meeting.first : meeting.second);
      const keys = unique(group.map(({ key }) => key));
      const steps = pathOf(meeting.step);
      const cause = meeting.key.reducer
        ? "Two Overwrites cannot be merged"
        : `${keys.length > 1 ? "They have" : "It has"} no reducer`;
      const met = group.flatMap(({ first, second }) => [first, second]);
      const others = [
        ...met,
        ...keys
          .flatMap(({ name }) => contract.writers(name))
          .filter((writer) => met.some((one) => one.node === writer.node)),
      ];
      yield {
        message: `${who(group.filter(({ step }) => step === meeting.step))} ${list(keys.map(({ name }) => name))} in the same step (${describeSteps(steps)}). ${cause}, so the run ${contract.dialect.words.throws} InvalidUpdateError.`,
        variant: met.some((one) => one.node.handlesErrorsOf) ? "error-handler" : undefined,
        ...repair(contract, meeting, echo),
        ...(isByModel && betweenToolCalls(contract, group, echo)),
        keys: keys.map(({ name }) => name),
        node: node.name,
        location: write.location,
        related: [
          ...others.map((other) =>
            place(`${actor(other.node)} also writes ${quote(other.write.key)}`, other.write.location),
          ),
          ...keys.map(declaration),
        ],
        steps,
        writers: writersAmong(met),
      };
    }
  },
};
