import { type Gap, type Location, placeKey } from "@contract-check/core";
import { excerpt, locateCall, locateHead } from "../evaluator/syntax.ts";
import type { Value } from "../evaluator/values.ts";
import type { Syntax } from "../project/compiler.ts";

/** The gaps of one graph, each once. */
export class Gaps {
  private readonly found = new Map<string, Gap>();

  get all(): Gap[] {
    return [...this.found.values()];
  }

  add(reason: string, location: Location): void {
    this.found.set(`${placeKey(location)} ${reason}`, { reason, location });
  }

  /** Records that `what` is not known, because of the code behind a value. */
  unread(what: string, value: Value | undefined, near: Syntax.Node): void {
    const cause = value?.kind === "unknown" ? value.cause : value?.kind === "native" ? value.missing : undefined;
    if (cause && "reason" in cause) this.add(`${what} could not be read: ${cause.reason}`, cause.location);
    else if (cause)
      this.add(`${what} could not be read: ${excerpt(cause)} is known only at run time`, locateHead(cause));
    else this.add(`${what} could not be read`, locateCall(near));
  }
}
