import { type Gap, type Location, placeKey } from "@contract-check/core";
import { excerpt, locateCall, locateHead, type Place } from "../ir/places.ts";
import { LIMITS } from "../values/limits.ts";
import type { Value } from "../values/values.ts";

/** The gaps of one graph, each once. */
export class Gaps {
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly found = new Map<string, Gap>(),
    private readonly isInTool?: boolean,
  ) {}

  /** The same gaps, for adding those that lie in a tool. */
  get inTool(): Gaps {
    return new Gaps(this.found, true);
  }

  get all(): Gap[] {
    return [...this.found.values()];
  }

  add(cause: Gap["cause"], reason: string, location: Location): void {
    this.found.set(`${placeKey(location)} ${reason}`, { cause, reason, location, isInTool: this.isInTool });
  }

  /** Records that `what` is not known, because of the code behind a value. */
  unread(what: string, value: Value | undefined, near: Place): void {
    const count = this.counts.get(what) ?? 0;
    if (count >= LIMITS.causes) return;
    const before = this.found.size;
    this.addCause(what, value, near);
    this.counts.set(what, count + this.found.size - before);
  }

  private addCause(what: string, value: Value | undefined, near: Place): void {
    const cause = value?.kind === "unknown" ? value.cause : value?.kind === "native" ? value.missing : undefined;
    if (cause && "reason" in cause) this.add(cause.cause, `${what} could not be read: ${cause.reason}`, cause.location);
    else if (cause)
      this.add("run-time", `${what} could not be read: ${excerpt(cause)} is known only at run time`, locateHead(cause));
    else this.add("run-time", `${what} could not be read`, locateCall(near));
  }
}
