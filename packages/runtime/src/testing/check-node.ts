import { nearestName } from "@contract-check/core";
import type { State } from "../engine/definition.ts";
import { isObject, readResult, updatesOf } from "../engine/signals.ts";
import { copyOf, isMessage, isPlain } from "../record/copy.ts";
import { noAccess, Watch, type Access } from "../record/watch.ts";

export interface NodeContract {
  /** The only keys that the node may write. Left out, writes are not checked. */
  writes?: readonly string[];
  /** The only keys that it may read. Left out, reads are not checked. */
  reads?: readonly string[];
  /** The node's second argument. */
  config?: object;
}

export class NodeContractError extends Error {
  override readonly name = "NodeContractError";
  /** One sentence for each breach. */
  readonly breaches: string[];

  constructor(node: string, breaches: string[], options?: ErrorOptions) {
    super([`${node} broke its contract:`, ...breaches.map((breach) => `- ${breach}`)].join("\n"), options);
    this.breaches = breaches;
  }
}

type Action<S, R> = (state: S, config: never) => R;

/** Names that `await`, `JSON.stringify` and LangChain look for on any object. */
const PROBES = /^(then|toJSON|l[cg]_\w+)$/;
const REORDERING = ["sort", "reverse"] as const;

/**
 * Runs one node on a copy of `state` and resolves to what it returned. Rejects with a `NodeContractError` if it
 * mutates the state, or reads or writes a key that the contract does not list.
 */
export async function checkNode<S extends object = State, R = unknown>(
  node: Action<S, R> | { invoke: Action<S, R> },
  state: NoInfer<Partial<S>> & State,
  contract: NodeContract = {},
): Promise<Awaited<R>> {
  const action = typeof node === "function" ? node : node?.invoke?.bind(node);
  if (!action) throw new TypeError("checkNode takes a node function or a runnable as its first argument.");
  if (!isPlain(state)) throw new TypeError("checkNode takes the state as a plain object.");
  for (const option of Object.keys(contract)) {
    if (!["writes", "reads", "config"].includes(option)) throw new TypeError(`checkNode has no option "${option}".`);
  }
  if (!Array.isArray(contract.writes ?? []) || !Array.isArray(contract.reads ?? [])) {
    throw new TypeError('checkNode takes "writes" and "reads" as lists of key names.');
  }

  const name = "name" in node && node.name ? `Node "${String(node.name)}"` : "The node";
  const snapshot = copyOf(state) as S & State;
  const access = noAccess();
  const unguard = guardOrder(snapshot, access);
  let result: Awaited<R>;
  try {
    const config = (contract.config ?? { configurable: {} }) as never;
    result = await new Watch(snapshot, access).during(() => action(snapshot, config));
  } catch (cause) {
    // Reading a key that is not there is often why a node throws.
    const breaches = accessBreaches(access, contract);
    throw breaches.length > 0
      ? new NodeContractError(name, [...breaches, `It threw ${String(cause)}`], { cause })
      : cause;
  } finally {
    unguard();
  }
  const breaches = [...accessBreaches(access, contract), ...writeBreaches(result, contract)];
  if (breaches.length > 0) throw new NodeContractError(name, breaches);
  return result;
}

/** Sorting a list that happens to be in order changes nothing in this test, but will with other data. */
function guardOrder(state: State, access: Access): () => void {
  const lists = Object.entries(state).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  for (const [key, list] of lists) {
    for (const operation of REORDERING) {
      const value = (compare?: (one: unknown, other: unknown) => number): unknown[] => {
        access.mutations.push({ key, depth: "nested", path: "", operation });
        return Array.prototype[operation].call(list, compare) as unknown[];
      };
      Object.defineProperty(list, operation, { value, configurable: true });
    }
  }
  return () => lists.forEach(([, list]) => REORDERING.forEach((operation) => Reflect.deleteProperty(list, operation)));
}

function accessBreaches({ reads, mutations }: Access, contract: NodeContract): string[] {
  const mutated = mutations.map(({ key, path, operation, depth }) => {
    const effect = depth === "top" ? "LangGraph discards that change" : "That change bypasses the reducers";
    return `It mutated state.${key}${path} (${operation}). ${effect}; return a new value instead.`;
  });
  const keys = [...reads].filter((key) => !PROBES.test(key));
  return [...new Set(mutated), ...unlisted("read", keys, "reads", contract.reads)];
}

function writeBreaches(result: unknown, contract: NodeContract): string[] {
  if (isMessage(result)) return ["It returned a bare message, which writes nothing. Return { messages: [message] }."];
  const read = readResult(result);
  if (!read) return [`It returned ${isObject(result) ? "a list" : `a ${typeof result}`}, which is not an update.`];
  const updates = [...read.updates, ...(read.forParent ? updatesOf(read.forParent) : [])];
  return unlisted("wrote", [...new Set(updates.map(([key]) => key))], "writes", contract.writes);
}

function unlisted(verb: string, keys: string[], option: string, allowed: readonly string[] | undefined): string[] {
  if (!allowed) return [];
  const unused = allowed.filter((key) => !keys.includes(key));
  return keys
    .filter((key) => !allowed.includes(key))
    .map((key) => {
      const meant = nearestName(key, unused);
      const hint = meant ? ` Did you mean "${meant}"?` : "";
      return `It ${verb} ${JSON.stringify(key)}, which is not in ${option}: ${JSON.stringify(allowed)}.${hint}`;
    });
}
