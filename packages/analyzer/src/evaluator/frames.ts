import type { Jump } from "../ir/nodes.ts";
import { leave, rejoin } from "../values/exits.ts";
import { both, common } from "../values/guards.ts";
import type { Machine } from "../values/machine.ts";
import type { Guard, Option } from "../values/values.ts";

/** Where `break` and `continue` lead, with the paths that have taken them. */
export interface JumpTarget {
  label?: string;
  takes: "loop" | "switch" | "label";
  breaks: Guard[][];
  continues: Guard[][];
}

/** One function call. */
export interface Frame {
  entry: Guard[];
  /** The machine's clock when it began. */
  start: number;
  returns: Option[];
  targets: JumpTarget[];
  /** How many blocks will still run after a `return`. */
  cleanups: number;
}

export function newFrame(entry: Guard[] = [], start = 0): Frame {
  return { entry, start, returns: [], targets: [], cleanups: 0 };
}

/** Goes on with what the paths that got here have in common. False when none did. */
export function joinPaths(m: Machine, paths: Guard[][]): boolean {
  if (paths.length > 0) m.path = common(paths);
  rejoin(m, paths);
  return paths.length > 0;
}

/** Runs code on one side of a test, and gives its path if it gets to the end. */
export function branch(m: Machine, entry: Guard[], when: Guard[] | undefined, work: () => boolean): Guard[][] {
  if (!when) return [];
  m.path = both(entry, when);
  return work() ? [m.path] : [];
}

export function jump(m: Machine, node: Jump, frame: Frame): false {
  const isBreak = node.to === "break";
  const target = frame.targets.findLast(({ label, takes }) =>
    node.label === undefined ? takes === "loop" || (isBreak && takes === "switch") : label === node.label,
  );
  (isBreak ? target?.breaks : target?.continues)?.push(leave(m));
  return false;
}
