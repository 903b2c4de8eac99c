import { behaviorsOf } from "../behavior.ts";
import type { Rule } from "./rule.ts";
import { actor, actorName, place, sentence } from "./wording.ts";

const EFFECTS = {
  pause: ["a pause", "the run goes on as if the code had failed, and nobody is asked"],
  tool: ["a tool's pause", "the model is told that the tool failed, and nobody is asked"],
  parent: ["its subgraph's Command.PARENT", "the command's update and route never reach this graph"],
};

export const swallowedInterrupt: Rule = {
  id: "swallowed-interrupt",
  summary: "A handler catches the signal of interrupt() or Command.PARENT, and does not throw it on",
  severity: "error",
  preset: "recommended",
  *check({ graph, dialect }) {
    const toolPauses = graph.nodes.some(
      (node) => node.part?.role === "tool" && node.interrupts && !node.swallowed?.length,
    );
    for (const behavior of behaviorsOf(graph)) {
      for (const { signal, location, handler } of behavior.swallowed ?? []) {
        if (signal === "tool" && !toolPauses) continue;
        const [what, effect] = EFFECTS[signal];
        yield {
          message: `${sentence(actor(behavior))} catches the signal of ${what} and does not pass it on, so ${effect}.`,
          help: `Move the call out of the try, or ${dialect.words.rethrow}.`,
          keys: [],
          node: actorName(behavior),
          location,
          related: [place("this handler takes the signal", handler)],
        };
      }
    }
  },
};
