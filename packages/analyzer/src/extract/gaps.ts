import { type Gap, type Location, placeKey } from "@contract-check/core";
import { excerpt, locateCall, locateHead, type Place } from "../ir/places.ts";
import { LIMITS } from "../values/limits.ts";
import type { Value } from "../values/values.ts";

export interface GapReport {
  gap: Gap;
  /** The unknown thing of which it is one cause. */
  what?: string;
}

function gapOfValue(what: string, value: Value | undefined, near: Place): Gap {
  const cause = value?.kind === "unknown" ? value.cause : value?.kind === "native" ? value.missing : undefined;
  const reason = `${what} could not be read`;
  if (!cause) return { cause: "run-time", reason, location: locateCall(near) };
  return "reason" in cause
    ? { cause: cause.cause, reason: `${reason}: ${cause.reason}`, location: cause.location }
    : {
        cause: "run-time",
        reason: `${reason}: ${excerpt(cause)} is known only at run time`,
        location: locateHead(cause),
      };
}

/** The gaps of one graph, each once. */
export class Gaps {
  private readonly counts = new Map<string | undefined, number>();

  constructor(
    private readonly found = new Map<string, Gap>(),
    private readonly isInTool?: boolean,
    /** All that was reported, with what was known already or left out. */
    readonly reports: GapReport[] = [],
  ) {}

  /** The same gaps, for adding those that lie in a tool. */
  get inTool(): Gaps {
    return new Gaps(this.found, true, this.reports);
  }

  get all(): Gap[] {
    return [...this.found.values()];
  }

  add(cause: Gap["cause"], reason: string, location: Location): void {
    this.take({ gap: { cause, reason, location } });
  }

  /** Records that `what` is not known, because of the code behind a value. */
  unread(what: string, value: Value | undefined, near: Place): void {
    this.take({ gap: gapOfValue(what, value, near), what });
  }

  take(report: GapReport): void {
    const { gap, what } = report;
    this.reports.push(report);
    const count = this.counts.get(what) ?? 0;
    if (what !== undefined && count >= LIMITS.causes) return;
    const before = this.found.size;
    this.found.set(`${placeKey(gap.location)} ${gap.reason}`, { ...gap, isInTool: this.isInTool });
    this.counts.set(what, count + this.found.size - before);
  }
}
