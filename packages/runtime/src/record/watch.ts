import type { State } from "../engine/definition.ts";
import { defineValue, isPlain } from "./copy.ts";
import { Snapshot } from "./snapshot.ts";

export interface SeenMutation {
  key: string;
  /** `top` changed the node's own state object, `nested` a live value in it. */
  depth: "top" | "nested";
  /** Below the key, such as `[0].content`. */
  path: string;
  operation: string;
}

/** What a node or router did with the state it was given. */
export interface Access {
  /** Includes names that it looked for in vain. */
  reads: Set<string>;
  mutations: SeenMutation[];
  /** Keys that it read after it had assigned to them. */
  readBack: Set<string>;
}

export const noAccess = (): Access => ({ reads: new Set(), mutations: [], readBack: new Set() });

/**
 * Observes one state object in place until `stop`. It uses accessors and snapshots, because a Proxy around the
 * state would break `structuredClone` and the identity of its values.
 */
export class Watch {
  private readonly state: State;
  private readonly access: Access;
  private readonly values: Map<string, unknown>;
  private readonly getters = new Map<string, () => unknown>();
  private readonly snapshots = new Map<string, { value: unknown; snapshot: Snapshot }>();
  private readonly prototype: object | null = null;
  private active: boolean;

  /** Called before a value is handed out. */
  onRead?: () => void;

  constructor(state: State, access: Access) {
    this.state = state;
    this.access = access;
    this.active = isPlain(state) && Object.isExtensible(state);
    this.values = new Map(this.active ? Object.entries(state) : []);
    if (!this.active) return;

    for (const key of this.values.keys()) this.watchKey(key);
    // A key that holds nothing must stay absent for `in` and spreads, so its reads are caught one level up.
    this.prototype = Object.getPrototypeOf(state) as object | null;
    const get = (target: object, key: string | symbol, receiver: unknown): unknown => {
      if (typeof key === "string" && !(key in target)) access.reads.add(key);
      return Reflect.get(target, key, receiver);
    };
    if (this.prototype) Object.setPrototypeOf(state, new Proxy(this.prototype, { get }));
  }

  async during<T>(action: () => T): Promise<Awaited<T>> {
    try {
      return await action();
    } finally {
      this.stop();
    }
  }

  /** Records changes since the last look as this watch's own. */
  check(): void {
    this.look((key, change) => this.note({ key, depth: "nested", ...change }));
  }

  /** Passes over changes that something else made meanwhile. */
  forgive(): void {
    this.look(() => undefined);
  }

  /** Leaves the object as it would be had it never been watched. */
  stop(): void {
    if (!this.active) return;
    this.active = false;
    this.check();
    this.snapshots.clear();
    for (const key of new Set([...this.values.keys(), ...Object.keys(this.state)])) {
      const property = Object.getOwnPropertyDescriptor(this.state, key);
      if (!property?.get || property.get !== this.getters.get(key)) {
        this.note({ key, depth: "top", path: "", operation: property ? "assignment" : "delete" });
      } else if (property.configurable) defineValue(this.state, key, this.values.get(key));
    }
    Reflect.setPrototypeOf(this.state, this.prototype);
  }

  private watchKey(key: string): void {
    const given = this.values.get(key);
    const get = (): unknown => {
      this.onRead?.();
      this.access.reads.add(key);
      if (!Object.is(this.values.get(key), given)) this.access.readBack.add(key);
      if (!this.snapshots.has(key)) this.snapshots.set(key, { value: given, snapshot: new Snapshot(given) });
      return this.values.get(key);
    };
    const set = (value: unknown): void => {
      this.values.set(key, value);
      if (!Object.is(value, given)) this.note({ key, depth: "top", path: "", operation: "assignment" });
    };
    this.getters.set(key, get);
    Object.defineProperty(this.state, key, { get, set, enumerable: true, configurable: true });
  }

  private look(report: (key: string, change: { path: string; operation: string }) => void): void {
    for (const [key, held] of this.snapshots) {
      const change = held.snapshot.change();
      if (!change) continue;
      held.snapshot = new Snapshot(held.value);
      report(key, change);
    }
  }

  private note(mutation: SeenMutation): void {
    const { mutations } = this.access;
    if (!mutations.some(({ key, depth }) => key === mutation.key && depth === mutation.depth)) mutations.push(mutation);
  }
}
