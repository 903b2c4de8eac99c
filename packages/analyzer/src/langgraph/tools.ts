import { hostIn } from "../collections/table.ts";
import { callBack } from "../evaluator/calls.ts";
import { baseOf } from "../evaluator/classes.ts";
import { getMember } from "../evaluator/members.ts";
import { argument } from "../values/arguments.ts";
import { elementsOf } from "../values/lists.ts";
import { objectOf } from "../values/objects.ts";
import { type Call, UNDEFINED, type Value } from "../values/values.ts";
import { messageAt } from "./messages.ts";
import { nodeRunOf } from "./node-run.ts";
import { Runnable } from "./runnables.ts";
import { COMMAND } from "./signals.ts";

export class Tool extends Runnable {
  constructor(
    private readonly action: Value,
    /** What a file has to name for its tools to have a say in state. The others' bodies need not be read. */
    private readonly signs: RegExp,
  ) {
    super();
  }

  invoke(call: Call): Value {
    return this.touchesState(call) ? this.run(call) : call.m.unknown(call.at);
  }

  touchesState({ m }: Call): boolean {
    return m
      .options(m.force(this.action))
      .some(({ value }) => value.kind === "function" && this.signs.test(value.node.file.text));
  }

  run(call: Call): Value {
    const { m, at } = call;
    const runtime = { ...objectOf(m, [["state", nodeRunOf(m)?.state ?? UNDEFINED]]), rests: [m.unknown(at)] };
    return callBack(call, this.action, m.unknown(at), runtime);
  }
}

export class ToolNode extends Runnable {
  constructor(private readonly tools: Value) {
    super();
  }

  invoke(call: Call): Value {
    const { m, at } = call;
    const results = m.list([{ value: messageAt(call, "tool"), when: [], many: true }]);
    return m.each(argument(call, 0), (input) => {
      if (input.kind === "list") return results;
      getMember(m, input, "messages", at);
      return m.anyOf([objectOf(m, [["messages", results]]), ...this.commands(call)]);
    });
  }

  private commands(call: Call): Value[] {
    const { m } = call;
    return elementsOf(m, this.tools).flatMap((element) => {
      const value = m.force(element.value);
      const tool = hostIn(m, value.kind === "object" ? baseOf(m, value) : value, Tool);
      const results = tool?.touchesState(call) ? m.options(m.force(m.under([], () => tool.run(call)))) : [];
      return results
        .map((result) => result.value)
        .filter((result) => result.kind === "object" && result.tag === COMMAND);
    });
  }
}
