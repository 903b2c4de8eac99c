import { callValue } from "../evaluator/calls.ts";
import { getMember } from "../evaluator/members.ts";
import { nameAround } from "../ir/names.ts";
import type { Place } from "../ir/places.ts";
import { argument, callOf } from "../values/arguments.ts";
import { both } from "../values/guards.ts";
import { FUEL } from "../values/limits.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { objectOf, setting } from "../values/objects.ts";
import { type Call, constant, type Guard, isNullish, type Single, type Value } from "../values/values.ts";
import { messageAt } from "./messages.ts";
import { nodeRunOf } from "./node-run.ts";
import type { Code, PartCall } from "./parts.ts";
import { Runnable } from "./runnables.ts";
import { COMMAND } from "./signals.ts";

export interface ToolFacts extends Code {
  name?: string;
  /** The agent ends with its answer. */
  returnsDirect?: boolean;
  /** The library refuses two calls of it in one step. */
  isSerial?: boolean;
}

/** Called with a model's tool call, a tool gives a message in the place of any result but a command. */
function answerTo(call: Call, result: Value): Value {
  const { m, at } = call;
  return m.each(result, (one) => {
    if (one.kind === "unknown" && one.pending) return m.defer(at, () => answerTo(call, m.force(one)));
    return one.kind === "object" && one.tag === COMMAND ? one : m.unknown(at);
  });
}

export class Tool extends Runnable {
  constructor(readonly facts: ToolFacts) {
    super();
  }

  override member(_: Machine, name: string): Value | undefined {
    return name === "name" && this.facts.name !== undefined ? constant(this.facts.name) : undefined;
  }

  /** A node runs it by hand, so what it does is that node's own. */
  invoke(call: Call): Value {
    const { m, at, args } = call;
    const { action, callWith } = this.facts;
    const given = callOf(m, at, [setting(m, args[1], "state") ?? m.unknown(at), m.unknown(at)]);
    // A node that picks one of many tools must not run out of fuel on those before it.
    const run = (): Value => m.under([], () => callValue(action, callWith?.(given) ?? given));
    const result = m.refuelled(run, m.isWiring ? FUEL.wiring : FUEL.oneOfMany);
    const input = args[0];
    const hasPlainArguments = input?.kind === "object" && !input.cells.has("args") && input.rests.length === 0;
    return hasPlainArguments ? result : answerTo(call, result);
  }
}

/** What a language makes of an item in a list of tools. An `inert` one is known to write nothing. */
export type ToolReader = (m: Machine, value: Single) => Tool | "inert" | undefined;

export interface Listed {
  value: Single;
  when: Guard[];
  at: Place;
}

/** Each thing that a list of tools or of middleware may hold. */
export function itemsIn(m: Machine, list: Value, near: Place): Listed[] {
  return elementsOf(m, list, near).flatMap((element) =>
    m
      .under(element.when, () => m.options(m.force(element.value)))
      .filter(({ value }) => !isNullish(value) && value.kind !== "constant")
      .map(({ value, when }) => ({ value: value as Single, when: both(element.when, when), at: element.at ?? near })),
  );
}

interface ToolNodeOptions {
  messagesKey?: string;
  wrappers?: PartCall[];
  /** Where it is made, for the tools that have no place of their own. */
  at?: Place;
}

export class ToolNode extends Runnable {
  constructor(
    private readonly tools: Value,
    private readonly toolOf: ToolReader,
    private readonly options: ToolNodeOptions = {},
  ) {
    super();
  }

  invoke(call: Call): Value {
    const { m, at } = call;
    const { messagesKey = "messages", wrappers = [] } = this.options;
    const results = m.list([{ value: messageAt(call, "tool"), when: [], many: true }]);
    const parts = [...wrappers, ...this.parts(m, at)].map((part) => ({ ...part, messagesKey }));
    return m.each(argument(call, 0), (input) => {
      const commands = nodeRunOf(m)?.runParts?.(parts, input, at) ?? [];
      if (input.kind !== "list") getMember(m, input, messagesKey, at);
      const plain = input.kind === "list" ? results : objectOf(m, [[messagesKey, results]]);
      return m.anyOf([plain, ...commands.map((command) => m.listOf([command]))]);
    });
  }

  hasToolThatReturnsDirect(m: Machine, near: Place): boolean {
    const tools = itemsIn(m, this.tools, near).map(({ value }) => this.toolOf(m, value));
    return tools.some((tool) => tool instanceof Tool && tool.facts.returnsDirect);
  }

  private parts(m: Machine, near: Place): PartCall[] {
    return itemsIn(m, this.tools, this.options.at ?? near).flatMap(({ value, when, at }): PartCall[] => {
      const tool = this.toolOf(m, value);
      if (tool === "inert") return [];
      if (!tool)
        return [{ name: "unread tools", action: value, at, when, role: "tool", repeats: true, isUnread: true }];
      const { facts } = tool;
      return [{ ...facts, name: facts.name ?? nameAround(facts.at), when, role: "tool", repeats: !facts.isSerial }];
    });
  }
}
