import { isNode } from "../behavior.ts";
import type { Fault } from "../finding.ts";
import { callerWrites } from "../flow/callers.ts";
import type { Contract } from "../flow/contract.ts";
import type { Read, StateKey } from "../model.ts";
import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

/** A read that can come before every write, and so would find the default. */
function firstRead(contract: Contract, key: string): Read | undefined {
  const { graph, steps } = contract;
  const writers = contract.writers(key).map(({ node }) => node);
  return contract.readers(key).find(({ reader, read }) => {
    const node = isNode(reader) ? reader : graph.nodes.find(({ name }) => name === reader.source);
    const before = node ? [...steps.beforeFirst(node), ...(node === reader ? [] : [node])] : [];
    return read.throws && !read.guarded && !before.some((other) => writers.includes(other));
  })?.read;
}

function* ignoredDefault(contract: Contract, { name, reducer, ignoredDefault: location }: StateKey): Iterable<Fault> {
  if (!location) return;
  const read = reducer ? undefined : firstRead(contract, name);
  const isPassed = contract.mounts.length > 0 || callerWrites(contract, name).length > 0;
  if (!reducer && (!read || isPassed)) return;
  yield {
    severity: "warning",
    variant: "ignored-default",
    message: reducer
      ? `The default of ${quote(name)} is not in force: a key with a reducer starts as the empty value of its type.`
      : `The default of ${quote(name)} is not in force, as this kind of schema has none. Unless the caller passes the key, reading it ${contract.dialect.words.throws} KeyError.`,
    help: `Remove the default, and pass the starting value as input or write it in the first node.`,
    keys: [name],
    location,
    related: read ? [place("it is read here before any node has written it", read.location)] : [],
  };
}

export const droppedReducer: Rule = {
  id: "dropped-reducer",
  summary: "A reducer is declared but not in force",
  severity: "error",
  preset: "recommended",
  *check(contract) {
    const { words } = contract.dialect;
    for (const key of contract.keys.values()) {
      const { name, reducer, droppedReducer: dropped } = key;
      yield* ignoredDefault(contract, key);
      if (!dropped || reducer) continue;
      yield {
        message: `The reducer of ${quote(name)} is not in force, because ${dropped.cause}. ${dropped.throws ? words.refusedReducer : words.plainWrites}.`,
        variant: dropped.throws ? "not-callable" : undefined,
        help: dropped.remedy,
        keys: [name],
        location: dropped.location,
        related: [place("the reducer is declared here", dropped.declaredAt)],
      };
    }
  },
};
