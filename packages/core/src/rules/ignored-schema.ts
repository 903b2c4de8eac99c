import type { Fault } from "../finding.ts";
import type { Graph } from "../model.ts";
import { place, quote } from "./wording.ts";

/** The advice for a key that is declared, but in a schema which the agent passes over. */
export function inIgnoredSchema({ state }: Graph, key: string): Partial<Fault> | undefined {
  const declared = state.ignored?.find(({ name }) => name === key);
  return (
    declared && {
      help: `createAgent passes over the kind of schema that has ${quote(key)}. Declare it in a StateSchema or a zod object.`,
      related: [place("this declaration is ignored", declared.location)],
      remedies: [],
    }
  );
}
