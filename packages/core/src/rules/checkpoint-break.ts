import { unique } from "../collections.ts";
import type { Fault } from "../finding.ts";
import type { Contract } from "../flow/contract.ts";
import { linksOf } from "../flow/links.ts";
import type { GraphNode, StateKey } from "../model.ts";
import { nearestName } from "../names.ts";
import { hasAllKeys } from "../schemas.ts";
import type { Rule } from "./rule.ts";
import { list, quote } from "./wording.ts";

/** Whether its threads outlive the process. A subgraph's state is kept only while it is paused, unless it has a saver. */
function outlivesDeploy({ graph, mounts }: Contract): boolean {
  if (graph.checkpointer === "refused") return false;
  const isKept = graph.checkpointer === "present" || graph.nodes.some((node) => node.interrupts);
  if (mounts.length > 0 && isKept && mounts.some(({ parent }) => outlivesDeploy(parent))) return true;
  const isOwn =
    mounts.length === 0
      ? graph.checkpointer !== "absent"
      : graph.callers !== undefined && graph.checkpointer === "present";
  return isOwn && !graph.isSavedInMemory;
}

/** Of the names that are new, the one that took an old name's place. */
function renamedTo(name: string, added: string[], isAlike: (other: string) => boolean): string | undefined {
  const alike = added.filter(isAlike);
  return alike.length === 1 ? alike[0] : nearestName(name, alike.length > 0 ? alike : added);
}

const isSaved = (key: StateKey | undefined): key is StateKey => key?.lifetime === "stored" && !key.isManaged;

function* lostKeys(before: Contract, now: Contract): Iterable<Fault> {
  if (!hasAllKeys(now.graph)) return;
  const added = [...now.keys.keys()].filter((name) => !before.keys.has(name));
  const users = (contract: Contract, name: string): string =>
    JSON.stringify([
      contract.keys.get(name)!.type.form,
      unique(contract.writers(name).map(({ node }) => node.name)),
      contract.readers(name).length > 0,
    ]);
  const gone = [...before.keys.values()].filter((key) => isSaved(key) && !isSaved(now.keys.get(key.name)));
  for (const { name } of gone) {
    const unsaved = now.keys.get(name);
    const isOnlyPair = gone.length === 1 && added.length === 1;
    const isAlike = (other: string): boolean =>
      users(now, other) === users(before, name) ||
      (isOnlyPair && now.keys.get(other)!.type.form === before.keys.get(name)!.type.form);
    const next = unsaved ? undefined : renamedTo(name, added, isAlike);
    yield {
      message: next
        ? `${quote(name)} seems to be renamed to ${quote(next)}. A saved thread holds its value under the old name, so it resumes with ${quote(next)} ${now.keys.get(next)!.hasDefault ? "at its default" : "unset"}.`
        : `${quote(name)} is ${unsaved ? "no longer saved" : "removed from the state"}, so a saved thread resumes without its value.`,
      help: next
        ? `Keep ${quote(name)} in the state, and read it where ${quote(next)} is unset, until the old threads are done or copied over.`
        : `Keep ${quote(name)} until the old threads are done, or silence this if they do not need it.`,
      keys: [name],
      location: (unsaved ?? now.keys.get(next ?? "") ?? now.graph.state).location,
      related: [],
    };
  }
}

function changeOf({ type: old }: StateKey, { type }: StateKey): string | undefined {
  if (!old.form || !type.form) return undefined;
  // A choice may be a text or a number, and a list whose items are not known may be any list.
  const isWithin = (one: string, other: string): boolean =>
    other.startsWith(one) ||
    (one.endsWith("choice") && /(text|number)$/.test(other) && one.startsWith("list") === other.startsWith("list"));
  if (!isWithin(old.form, type.form) && !isWithin(type.form, old.form)) return `from ${old.form} to ${type.form}`;
  const [had, has] = [new Set(old.members), new Set(type.members)];
  const [lost, gained] = [had.difference(has), has.difference(had)];
  return lost.size > 0 && gained.size > 0 ? `from having ${list(lost)} to having ${list(gained)}` : undefined;
}

function* reshapedKeys(before: Contract, now: Contract): Iterable<Fault> {
  for (const key of now.keys.values()) {
    const old = before.keys.get(key.name);
    const change = isSaved(old) && isSaved(key) && changeOf(old, key);
    if (!change) continue;
    yield {
      message: `${quote(key.name)} changes ${change}. A saved thread resumes with its value as it was, and nothing converts it.`,
      help: `Accept both shapes until the old threads are done, or add a key for the new shape and fill it from ${quote(key.name)}.`,
      keys: [key.name],
      location: key.location,
      related: [],
    };
  }
}

/** The nodes that a paused thread has yet to run. */
function waitingNodes({ graph }: Contract): GraphNode[] {
  const stops = graph.nodes.filter((node) => node.stopsAfter);
  const next = new Set(
    stops.flatMap(({ name }) =>
      linksOf(graph)
        .from(name)
        .map(({ target }) => target),
    ),
  );
  return graph.nodes.filter((node) => !node.part && ((node.interrupts && !node.stopsAfter) || next.has(node.name)));
}

function* lostNodes(before: Contract, now: Contract): Iterable<Fault> {
  if (!now.graph.wiringComplete) return;
  const has = ({ graph }: Contract, name: string): boolean => graph.nodes.some((node) => node.name === name);
  const added = now.graph.nodes.map(({ name }) => name).filter((name) => !has(before, name));
  const waiting = waitingNodes(now).map(({ name }) => name);
  for (const name of unique(waitingNodes(before).map((node) => node.name))) {
    if (has(now, name)) continue;
    const next = renamedTo(name, added, (other) => waiting.includes(other));
    yield {
      message: `Node ${quote(name)}, where threads pause, ${next ? `seems to be renamed to ${quote(next)}` : "is removed"}. A thread that is waiting there ends when it is resumed, without running anything and without an error.`,
      help: `Keep a node named ${quote(name)} until no thread is waiting there.`,
      keys: [],
      node: name,
      location: (now.graph.nodes.find((node) => node.name === next) ?? now.graph).location,
      related: [],
    };
  }
}

export const checkpointBreak: Rule = {
  id: "checkpoint-break",
  summary: "A change to keys or nodes breaks the threads that are already saved",
  severity: "warning",
  preset: "recommended",
  check: () => [],
  *compare(before, now) {
    if (!outlivesDeploy(before) || !outlivesDeploy(now)) return;
    yield* lostKeys(before, now);
    yield* reshapedKeys(before, now);
    yield* lostNodes(before, now);
  },
};
