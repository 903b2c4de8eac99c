import type { KeyDefinition, ReducerFunction, State } from "./definition.ts";
import { RunError } from "./run-error.ts";
import { isOverwrite } from "./signals.ts";

export interface PendingWrite {
  node: string;
  key: string;
  value: unknown;
}

/** The values of one run of one graph. A key that is not in `values` holds nothing. */
export class Store {
  private readonly keys: ReadonlyMap<string, KeyDefinition>;
  private readonly values: Map<string, unknown>;

  constructor(keys: ReadonlyMap<string, KeyDefinition>, values?: ReadonlyMap<string, unknown>) {
    this.keys = keys;
    this.values = new Map(values);
    if (values) return;
    for (const [name, key] of keys) if (key.reducer) this.setReduced(name, key.default?.());
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  /** A fresh object around the live values: assigning to it is lost, while editing a value changes the state. */
  read(keys: Iterable<string> = this.keys.keys()): State {
    return Object.fromEntries([...keys].filter((key) => this.has(key)).map((key) => [key, this.values.get(key)]));
  }

  /** What a router sees: its own node's writes, and no sibling's. The reducers run here and again after the step. */
  preview(writes: readonly PendingWrite[]): State {
    const copy = new Store(this.keys, this.values);
    copy.apply(writes);
    return copy.read();
  }

  /** Applies all the writes of one step, in order. */
  apply(writes: readonly PendingWrite[]): void {
    for (const key of new Set(writes.map((write) => write.key))) {
      const own = writes.filter((write) => write.key === key);
      const reducer = this.keys.get(key)?.reducer;
      if (reducer) this.reduce(key, reducer, own);
      else if (own.length > 1) throw collision(key, own, "which has no reducer");
      else this.values.set(key, own[0]?.value);
    }
  }

  private reduce(key: string, reducer: ReducerFunction, writes: readonly PendingWrite[]): void {
    let current = this.values.get(key);
    let overwrite: PendingWrite | undefined;
    for (const [index, write] of writes.entries()) {
      const { node, value } = write;
      if (index === 0 && current === undefined) {
        // With nothing to merge into, the first write is stored as it is.
        current = isOverwrite(value) ? value.__overwrite__ : value;
      } else if (isOverwrite(value)) {
        if (overwrite) throw collision(key, [overwrite, write], "each with an Overwrite");
        overwrite = write;
        current = value.__overwrite__;
      } else if (!overwrite && current !== undefined) {
        try {
          current = reducer(current, value);
        } catch (cause) {
          throw RunError.thrownBy(`The reducer of "${key}", given the write of "${node}",`, cause, { node, key });
        }
      }
    }
    this.setReduced(key, current);
  }

  private setReduced(key: string, value: unknown): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
  }
}

function collision(key: string, writes: readonly PendingWrite[], why: string): RunError {
  const writers = writes.map((write) => `"${write.node}"`).join(" and ");
  return new RunError("collision", `In one step, ${writers} write "${key}", ${why}.`, {
    key,
    node: writes.at(-1)?.node,
  });
}
