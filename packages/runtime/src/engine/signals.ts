/** What a node can return besides a plain update. The shapes are LangGraph's, so one reader serves both. */
import { copyOf } from "../record/copy.ts";
import type { State } from "./definition.ts";

/** Starts a node in the next step with a copy of `args` as its whole state. */
export class Send {
  readonly lg_name = "Send";
  readonly node: string;
  readonly args: State;

  constructor(node: string, args: State) {
    this.node = node;
    this.args = copyOf(args);
  }
}

export class Command {
  static readonly PARENT = "__parent__";
  readonly lg_name = "Command";
  readonly update?: State | [string, unknown][];
  readonly goto: (string | Send)[];
  readonly graph?: string;

  constructor(options: { update?: Command["update"]; goto?: string | Send | (string | Send)[]; graph?: string }) {
    this.update = options.update;
    this.goto = [options.goto ?? []].flat();
    this.graph = options.graph;
  }
}

/** Replaces the value of a reduced key without calling its reducer. */
export class Overwrite<T = unknown> {
  readonly __overwrite__: T;

  constructor(value: T) {
    this.__overwrite__ = value;
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
export const isSend = (value: unknown): value is Send => isObject(value) && value.lg_name === "Send";
export const isCommand = (value: unknown): value is Command => isObject(value) && value.lg_name === "Command";
export const isOverwrite = (value: unknown): value is Overwrite => isObject(value) && "__overwrite__" in value;

export interface NodeResult {
  updates: [key: string, value: unknown][];
  routes: (string | Send)[];
  /** A `Command.PARENT`, which ends its graph at once. */
  forParent?: Command;
  /** What it was taken from. */
  raw: unknown;
}

/** Takes apart what a node returned. Undefined for a result that LangGraph rejects. */
export function readResult(result: unknown): NodeResult | undefined {
  const isList = Array.isArray(result) && result.some(isCommand);
  const read: NodeResult = { updates: [], routes: isSend(result) ? [result] : [], raw: result };
  for (const part of isList ? (result as unknown[]) : [result]) {
    if (!part || isSend(part)) continue;
    if (!isObject(part) || Array.isArray(part)) return undefined;
    if (!isCommand(part)) read.updates.push(...Object.entries(part));
    else if (part.graph === Command.PARENT) read.forParent ??= part;
    else {
      read.updates.push(...updatesOf(part));
      read.routes.push(...[part.goto].flat());
    }
  }
  return read;
}

export function updatesOf({ update }: Command): NodeResult["updates"] {
  return Array.isArray(update) ? (update as NodeResult["updates"]) : Object.entries(update ?? {});
}
