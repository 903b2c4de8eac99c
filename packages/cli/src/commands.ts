/** 0: passed. 1: findings fail the check. 2: could not check. */
export type ExitStatus = 0 | 1 | 2;

export interface Command {
  usage: string;
  summary: string;
  /** It runs long enough for the engine's own settings to pay. */
  isLongLived?: boolean;
  /** `run` gets the arguments after the command's name, and throws an `InputError` for bad input. */
  load: () => Promise<{ run: (args: string[]) => ExitStatus | Promise<ExitStatus> }>;
}

/** Each is loaded only when it is called. */
export const COMMANDS: Record<string, Command> = {
  rule: { usage: "rule [NAME]", summary: "Print a rule's page, or list the rules", load: () => import("./rule.ts") },
  map: {
    usage: "map [paths...]",
    summary: "Show who writes and reads each key, and what crosses",
    load: () => import("./map/command.ts"),
  },
  explain: {
    usage: "explain FILE:LINE",
    summary: "Replay a finding, step by step",
    load: () => import("./explain/command.ts"),
  },
  server: {
    usage: "server",
    summary: "Serve an editor, as a language server",
    isLongLived: true,
    load: () => import("./server-command.ts"),
  },
};
