import { type Mutation, placeKey, type Read, remember, type Use } from "@contract-check/core";
import type { FunctionNode, Parameter } from "../ir/nodes.ts";
import { codeAt, locateHead, type Place } from "../ir/places.ts";
import { nodesAround } from "../ir/walk.ts";
import type { DeclaredSchema } from "../langgraph/channels.ts";
import { PAUSE } from "../langgraph/signals.ts";
import { common, guardOn, isPossible, toConditions } from "../values/guards.ts";
import type { Machine } from "../values/machine.ts";
import type { Observer } from "../values/observing.ts";
import type { Run } from "../values/run.ts";
import { EQUALS, isAbout, keysBehind, SUBJECTS } from "../values/subjects.ts";
import { originOf } from "../values/unknowns.ts";
import type { Guard, Keys, Root } from "../values/values.ts";

export const STATE = SUBJECTS.named("state");

/** The keys that a node or router is given. */
export interface View {
  keys: Keys;
  complete: boolean;
  known?: Root["known"];
  access?: DeclaredSchema["access"];
  instanceOf?: DeclaredSchema["instanceOf"];
  /** The keys whose containers it is given copies of. */
  copied?: string[];
}

interface SeenMutation {
  mutation: Mutation;
  paths: Guard[][];
  /** How many signals had been raised before it. */
  signals: number;
}

/** Collects what code does with its state argument. Its methods are arrow functions, as a copy of state takes them over. */
export class StateWatch implements Observer {
  /** For each key that is read at a place, the helper that reads it. */
  private readonly places = new Map<Place, Map<string, FunctionNode | undefined>>();
  /** Those of the places that no handler stands around. */
  private readonly unhandled = new Set<Place>();
  private readonly guarded = new Set<string>();
  private readonly probed = new Set<string>();
  /** Helpers that take any value, and look for keys that other values have. */
  private readonly generic = new Set<FunctionNode | undefined>();
  private readonly changes = new Map<string, SeenMutation>();
  private readonly used = new Map<string, Use>();
  escaped = false;

  constructor(
    private readonly m: Machine,
    private readonly view: View,
  ) {}

  get reads(): Read[] {
    return [...this.places].flatMap(([place, keys]) =>
      [...keys]
        .filter(([key, helper]) => this.view.keys.has(key) || !this.isGeneric(helper))
        .map(([key]) => ({
          key,
          location: locateHead(place),
          guarded: this.guarded.has(key),
          ...this.failureAt(place),
        })),
    );
  }

  get uses(): Use[] {
    const keysOf = (subject: string): string[] | undefined => keysBehind(subject, STATE, this.view.keys);
    return [...this.used.values()].map((use) => ({
      ...use,
      when: use.when.map((condition) => ({ ...condition, keys: keysOf(condition.subject) })),
    }));
  }

  mutationsIn({ signals }: Run): Mutation[] {
    return [...this.changes.values()].map(({ mutation, paths, signals: earlier }) => ({
      ...mutation,
      when: toConditions(common(paths)),
      pausesAfter: signals
        .slice(earlier)
        .some(
          ({ name, source, when }) =>
            name === PAUSE && source !== "tool" && paths.some((path) => isPossible(when, path)),
        ),
    }));
  }

  read = (key: string, at: Place): void => {
    if (!this.view.keys.has(key) && (this.probed.has(key) || key in Object.prototype || key === "__interrupt__"))
      return;
    if (this.view.access && this.m.attempts === 0) this.unhandled.add(at);
    remember(this.places, at, () => new Map()).set(key, this.helper);
    const { throws, isMisspelt } = this.failureAt(at) ?? {};
    const isTested = (): boolean => this.m.path.some(({ subject }) => isAbout(subject, SUBJECTS.part(STATE, key)));
    if (throws && !isMisspelt && !isTested()) this.use({ key, ifUnset: "lookup" }, at);
  };

  reread = (key: string): void => this.markRead((mutation) => mutation.key === key);

  guard = (key: string, isProbe = false): void => {
    this.guarded.add(key);
    if (isProbe) this.probed.add(key);
  };

  testType = (): void => void this.generic.add(this.helper);

  escape = (): void => {
    this.escaped = true;
    this.markRead(() => true);
  };

  use = (use: Pick<Use, "key" | "property" | "ifUnset">, at: Place): void => {
    if (use.property === undefined && this.probed.has(use.key)) return;
    const identity = `${at.file.path} ${at.start} ${at.end} ${use.key} ${use.property} ${use.ifUnset}`;
    remember(this.used, identity, () => ({ ...use, location: locateHead(at), when: toConditions(this.m.path) }));
  };

  mutate: Observer["mutate"] = (key, depth, operation, at, _, assigned, changed) => {
    const { path, run } = this.m;
    const location = locateHead(at);
    const subject = SUBJECTS.part(STATE, key);
    const origin = originOf(assigned);
    const ifUnset = !isPossible([guardOn(subject), guardOn(subject, false, EQUALS.missing)], path);
    const restores =
      depth === "top" && origin?.depth === "whole" && origin.key === key && origin.root.subject === STATE;
    const seen = remember(this.changes, `${placeKey(location)} ${key} ${depth}`, () => ({
      mutation: { key, location, depth, operation, ifUnset, restores },
      paths: [],
      signals: run?.signals.length ?? 0,
    }));
    if (changed === "whole" && this.view.copied?.includes(key)) seen.mutation.isOnCopy = true;
    seen.paths.push(path);
    seen.mutation.ifUnset &&= ifUnset;
    seen.mutation.restores &&= restores;
  };

  private failureAt(place: Place): Pick<Read, "throws" | "isMisspelt"> | undefined {
    if (!this.unhandled.has(place)) return undefined;
    const isMember = nodesAround(place).some((node) => node.kind === "member" && node.nameAt === place);
    const access = isMember ? "member" : place.kind;
    if (access !== "item" && access !== "member") return undefined;
    return access === this.view.access ? { throws: true } : { throws: true, isMisspelt: true };
  }

  private get helper(): FunctionNode | undefined {
    return this.m.stack.length > 1 ? this.m.stack.at(-1)!.closure.node : undefined;
  }

  private isGeneric(helper: FunctionNode | undefined): boolean {
    const { anyValueType } = this.m.semantics;
    const takesAny = ({ type }: Parameter): boolean => type !== undefined && codeAt(type) === anyValueType;
    return helper !== undefined && (this.generic.has(helper) || helper.parameters.slice(0, 1).some(takesAny));
  }

  private markRead(isAbout: (mutation: Mutation) => boolean): void {
    for (const { mutation, paths } of this.changes.values())
      if (mutation.depth === "top" && isAbout(mutation))
        mutation.isReadAfter ||= paths.some((path) => isPossible(path, this.m.path));
  }
}
