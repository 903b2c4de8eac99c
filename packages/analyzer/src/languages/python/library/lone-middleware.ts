import { Entrance } from "../../../extract/entrance.ts";
import type { Program } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { nodesAround } from "../../../ir/walk.ts";
import { middlewareBuilder } from "../../../langgraph/agents.ts";
import type { Builder } from "../../../langgraph/builder.ts";
import type { Machine } from "../../../values/machine.ts";
import { unknownCall } from "../../../values/placeholders.ts";
import { constant, OUTSIDE_ANY_RUN, type Value } from "../../../values/values.ts";
import { MIDDLEWARE_WORDS } from "../search-words.ts";
import { CONVENTIONS, middlewareGiven } from "./middleware.ts";
import { AGENT_KEYS, keysFrom } from "./schemas.ts";

/** What the code around a word declares, if the word is a base of a class or a decorator of a function. */
function declaredWith(m: Machine, word: Omit<Place, "kind">): Value | undefined {
  const path = nodesAround(word);
  const entrance = new Entrance(m);
  const type = path.find((node) => node.kind === "class");
  if (type?.bases.some(({ start, end }) => start <= word.start && word.end <= end) && !type.isAbstract) {
    const value = entrance.valueOf(type);
    const make = (): Value => (value.kind === "class" ? m.semantics.instantiate(value, unknownCall(m, type)) : value);
    return m.within(OUTSIDE_ANY_RUN, make);
  }
  const decorated = word.file.text[word.start - 1] === "@" ? path.find((node) => node.kind === "operation") : undefined;
  return decorated && entrance.valueOf(decorated);
}

/** Each middleware that a file declares, in an agent of its own. One that a real agent mounts is dropped later. */
export function loneMiddleware(m: Machine, program: Program): Builder[] {
  const words = [...program.text.matchAll(MIDDLEWARE_WORDS)].map(({ 0: word, index }) => ({
    file: program,
    start: index,
    end: index + word.length,
  }));
  const declared = words.flatMap((word) => declaredWith(m, word) ?? []);
  return m.within(OUTSIDE_ANY_RUN, () =>
    middlewareGiven(m, m.listOf(declared), program.body())
      .filter(({ unread }) => !unread)
      .map((middleware) => {
        const builder = middlewareBuilder(
          m,
          middleware,
          { conventions: CONVENTIONS, modelNode: "model" },
          keysFrom(AGENT_KEYS),
        );
        builder.compile(middleware.at, (option) => (option === "name" ? constant(middleware.name) : undefined));
        return builder;
      }),
  );
}
