import { placeKey, writesOnlyBlanks } from "../behavior.ts";
import { groupBy } from "../collections.ts";
import type { Fault } from "../finding.ts";
import { acceptedFrom, callerWrites, keyIn, servesAnotherWith, shownTo, turnWithout } from "../flow/callers.ts";
import type { Contract, NodeWrite } from "../flow/contract.ts";
import {
  type Caller,
  type Carried,
  type GraphNode,
  ROOT_KEY,
  type Schema,
  type StateKey,
  type SubgraphCall,
  type Write,
} from "../model.ts";
import { nearestName } from "../names.ts";
import { accumulates, holdsMessages, inputOf, keysOf } from "../schemas.ts";
import { actor, allThrow, declaration, failedLookup, place, quote } from "./wording.ts";

// The faults of other rules, where the code that runs a graph makes them.

const namesIn = (schemas: Schema[]): string[] => schemas.flatMap(({ keys }) => keys.map(({ name }) => name));

function gives({ name, action }: Caller): string {
  return `${action === "run" ? "The input" : "The update"} in ${quote(name)}`;
}

export function* unknownInputKeys(contract: Contract): Iterable<Fault> {
  for (const { caller, write } of callerWrites(contract)) {
    const { key, location } = write;
    const accepted = acceptedFrom(contract, caller);
    if (write.via !== "property" || keyIn(accepted, key) || !accepted.every(({ complete }) => complete)) continue;
    if (keyIn(accepted, ROOT_KEY) || servesAnotherWith(contract, key, location)) continue;
    const isInner = contract.keys.has(key);
    // The starting value of a private key is often spelt out, and losing it changes nothing.
    if (write.values.every(({ form, constant, isSkeleton }) => isSkeleton || (form !== "other" && !constant))) continue;
    // Keys at one place are those of a whole state that is handed on, of which the graph takes what it knows.
    const isHere = (entry: Write): boolean => entry.key !== key && placeKey(entry.location) === placeKey(location);
    if (caller.input!.entries.some(isHere)) continue;
    const given = new Set(caller.input!.entries.map((entry) => entry.key));
    const unused = namesIn(accepted).filter((name) => !given.has(name));
    const meant = isInner ? undefined : nearestName(key, unused);
    const schema = isInner ? "input schema" : "state";
    yield {
      variant: "in-caller",
      message: `${gives(caller)} has ${quote(key)}, which the ${schema} of graph ${quote(contract.graph.name)} does not have, so LangGraph drops it without an error.`,
      help: `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to the ${schema}, or leave it out.`,
      keys: [key],
      location,
      related: [
        place(`the ${schema} has no ${quote(key)}`, accepted[0]!.location),
        place("it is given to the graph here", caller.location),
      ],
    };
  }
}

/** That is the same fault, and silent-drop names the caller. */
function isDroppedAtWall(contract: Contract, key: string): boolean {
  const isDropped = (node: GraphNode, call: SubgraphCall): boolean =>
    contract.wallOf(node, call).dropped.includes(key) &&
    contract.contracts
      .of(call.graph)
      .writers(key)
      .some(({ write }) => !writesOnlyBlanks(write));
  const { kind, nodes } = contract.graph;
  return kind === "graph" && nodes.some((node) => node.calls.some((call) => isDropped(node, call)));
}

export function* unknownResultKeys(contract: Contract): Iterable<Fault> {
  for (const caller of contract.callers) {
    const shown = shownTo(contract, caller);
    if (!shown.every(({ complete }) => complete)) continue;
    if (shown.some((schema) => keysOf(schema).has(ROOT_KEY))) continue;
    const unknown = caller.reads.filter(({ key }) => !keyIn(shown, key) && !key.startsWith("__"));
    for (const [key, reads] of groupBy(unknown, (read) => read.key)) {
      const { location } = reads[0]!;
      const throws = allThrow(reads);
      if (servesAnotherWith(contract, key, location) || isDroppedAtWall(contract, key)) continue;
      const isInner = contract.keys.has(key);
      const unread = namesIn(shown).filter((name) => !caller.reads.some((read) => read.key === name));
      const meant = isInner ? undefined : nearestName(key, unread);
      const isOptional = !isInner && !meant && !throws && reads.every(({ guarded }) => guarded);
      const schema = isInner ? "output schema" : "state";
      const outcome = throws
        ? failedLookup(contract)
        : isOptional
          ? "the code always takes its fallback"
          : "it is never there";
      yield {
        variant: "in-caller",
        severity: isOptional ? "warning" : undefined,
        message: `${quote(key)} is read from a result of graph ${quote(contract.graph.name)}, whose ${schema} does not have it, so ${outcome}.`,
        help: `${meant ? `Did you mean ${quote(meant)}? Otherwise add` : "Add"} ${quote(key)} to the ${schema}.`,
        keys: [key],
        location,
        related: [
          place(`the ${schema} has no ${quote(key)}`, shown[0]!.location),
          place("the graph is called here", caller.location),
          ...reads.slice(1).map((read) => place("also read here", read.location)),
        ],
      };
    }
  }
}

/** What a thread has saved, sent to the same thread again. */
export function* resentState(contract: Contract): Iterable<Fault> {
  for (const { caller, write } of callerWrites(contract)) {
    const key = keyIn(acceptedFrom(contract, caller), write.key) && contract.keys.get(write.key);
    const isSaved = caller.checkpointer === "present" && caller.thread !== undefined && key?.lifetime === "stored";
    if (!isSaved || !accumulates(key)) continue;
    const isOwn = ({ key: name, how, isEmpty, caller: source }: Carried): boolean =>
      name === key.name &&
      how !== "part" &&
      !isEmpty &&
      source?.thread === caller.thread &&
      contract.callers.includes(source!);
    const echo = write.values.flatMap(({ form, carries }) => (form === "overwrite" ? [] : carries)).find(isOwn);
    const isFilled =
      contract.writers(key.name).length > 0 || callerWrites(contract, key.name).some((other) => other.write !== write);
    if (!echo || (!isFilled && write.via !== "property")) continue;
    const sums = key.reducer?.kind === "sum";
    yield {
      variant: "in-caller",
      message: `${gives(caller)} sends the saved ${quote(key.name)} back to the same thread, whose reducer ${sums ? "adds it again, so the total doubles" : "appends it again, so each item appears twice"}.`,
      help: `Send only ${sums ? "the amount to add" : "the new items"}: the checkpointer holds the rest.`,
      keys: [key.name],
      location: write.location,
      related: [place("the saved value comes from here", echo.caller!.location), declaration(key)],
    };
  }
}

/** A default that each new turn writes over a value which a node builds on. */
export function* wipedEachTurn(contract: Contract, key: StateKey): Iterable<Fault> {
  const { name } = key;
  const declared = keysOf(inputOf(contract.graph)).get(name);
  const caller = declared?.resetsEachRun && turnWithout(contract, name);
  if (!caller) return;
  const writers = contract.writers(name);
  const extendsOld = ({ write }: NodeWrite): boolean =>
    write.values.some(
      ({ carries, contains, properties }) =>
        (properties?.complete === false && contains?.includes(name)) ||
        carries.some((one) => one.key === name && !one.call && one.how !== "same"),
    );
  const builder = writers.find(extendsOld);
  // Where a run has a value of its own to build on, a fresh start for each may be just what is meant.
  const buildsWithinRun = writers.some((one) => writers.some(({ node }) => contract.steps.precedes(node, one.node)));
  if (!builder || (buildsWithinRun && !holdsMessages(key) && !/history/i.test(name))) return;
  yield {
    variant: "in-caller",
    message: `Each new turn writes the default of ${quote(name)} over what the thread has saved, so ${actor(builder.node)} never builds on an earlier turn's value.`,
    help: `Declare the state with StateSchema, which keeps saved values, or give ${quote(name)} a reducer and a default through LangGraph's registry.`,
    keys: [name],
    location: declared.location,
    related: [
      place(`${actor(builder.node)} builds on the old value`, builder.write.location),
      place(`this turn leaves ${quote(name)} out, and so gets the default`, caller.location),
    ],
  };
}
