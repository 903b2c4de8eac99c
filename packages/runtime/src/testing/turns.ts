/**
 * Parallel nodes hold the same live values, so a change belongs to whichever node was running when it appeared.
 * Promise hooks tell whose code resumes after each `await`, and the watches compare only when that changes.
 */
import { promiseHooks } from "node:v8";
import type { Watch } from "../record/watch.ts";

type Owner = Pick<Watch, "check" | "forgive">;

/** LangGraph itself, whose reducers may edit values. */
export const LIBRARY: Owner = { check: () => undefined, forgive: () => undefined };

const owners = new WeakMap<Promise<unknown>, Owner>();
let running: Owner | undefined;
let latest = LIBRARY;

export function takeTurn(owner: Owner | undefined): void {
  if (!owner || owner === latest) return;
  latest.check();
  owner.forgive();
  latest = owner;
}

/** Makes `owner` answer for `action` and for all that it goes on to do after an `await`. */
export function runAs<T>(owner: Owner, action: () => T): T {
  const outer = running;
  takeTurn((running = owner));
  try {
    return action();
  } finally {
    takeTurn((running = outer));
  }
}

/** Returns the function that ends the tracking. */
export function trackTurns(): () => void {
  const stop = promiseHooks.createHook({
    init: (promise) => running && void owners.set(promise, running),
    before: (promise) => takeTurn((running = owners.get(promise))),
    after: () => (running = undefined),
  });
  return () => {
    (stop as () => void)();
    running = undefined;
    latest = LIBRARY;
  };
}
