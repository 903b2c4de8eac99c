import { type Behavior, behaviorWith, emptyOutcome, type GraphNode, type Outcome } from "@contract-check/core";
import { locateCall, locateHead, type Place } from "../ir/places.ts";
import type { PartCall } from "../langgraph/parts.ts";
import { since, toConditions } from "../values/guards.ts";
import type { Option, Value } from "../values/values.ts";
import { behaviorOf } from "./behaviors.ts";
import { type Context, eachResult } from "./outcomes.ts";
import { isCommand, partOutcomes } from "./part-outcomes.ts";
import type { SchemaReader } from "./schemas.ts";
import { STATE, type View } from "./state-watch.ts";
import { payloadOf } from "./writes.ts";

interface Reading {
  call: PartCall;
  node: GraphNode;
  commands: Value[];
  /** Its node returns its commands as they are. */
  isApplied: boolean;
}

/** A command that its node does not return has no effect of its own. */
function unapplied({ location, when, inCatch, writesComplete }: Outcome): Outcome {
  return { ...emptyOutcome(location), when, inCatch, writesComplete };
}

/** Reads the tools and wrappers that one node runs, each as a node of its own. */
export class PartReader {
  private readonly readings: Reading[] = [];

  constructor(
    private readonly host: Pick<GraphNode, "name" | "input">,
    private readonly context: Context,
    readonly view: View,
    private readonly schemas: SchemaReader,
  ) {}

  get nodes(): GraphNode[] {
    return this.readings.map(({ node, commands, isApplied }) =>
      isApplied || commands.length === 0 ? node : { ...node, outcomes: node.outcomes.map(unapplied) },
    );
  }

  /** Gives the commands that the parts return. */
  read(calls: PartCall[], input: Value, at: Place): Value[] {
    return calls.flatMap((call) => {
      const isSame = ({ call: other }: Reading): boolean =>
        other.name === call.name && (call.isUnread === true || other.action === call.action || other.at === call.at);
      return (this.readings.find(isSame) ?? this.readNew(call, input, at)).commands;
    });
  }

  /** Whether something that the node returns is a part's command, and so that part's own write. */
  takes(result: Value): boolean {
    const reading = this.readings.find(({ commands }) => commands.includes(result));
    if (reading) reading.isApplied = true;
    return reading !== undefined;
  }

  private readNew(call: PartCall, given: Value, at: Place): Reading {
    const { m } = this.context;
    const { name, role, repeats } = call;
    const declared = call.input?.();
    const input = declared && this.schemas.schema(declared);
    const isState = given.kind === "object" && given.source?.root.subject === STATE && this.addsNoKey(given.cells);
    const commands: Value[] = [];
    const behavior = call.isUnread
      ? this.unread(call)
      : this.behaviorOf(call, input ? this.schemas.view(input) : this.view, commands);
    const when = toConditions(since(call.when, m.path));
    const node: GraphNode = {
      ...behavior,
      outcomes: behavior.outcomes.map((outcome) => ({ ...outcome, when: [...when, ...outcome.when] })),
      name,
      location: locateCall(call.at),
      when: [],
      input: input ?? this.host.input,
      defer: false,
      part: { of: this.host.name, role, repeats, input: isState ? undefined : this.payloadOf(given, at) },
    };
    const reading = { call, node, commands, isApplied: role === "model-wrapper" };
    this.readings.push(reading);
    return reading;
  }

  private addsNoKey(cells: ReadonlyMap<string, unknown>): boolean {
    return cells.keys().every((key) => this.view.keys.has(key));
  }

  private payloadOf(given: Value, at: Place): NonNullable<GraphNode["part"]>["input"] {
    const payload = given.kind === "list" ? { entries: [], complete: true } : payloadOf(this.context.m, given, at);
    return { ...payload, location: locateCall(at) };
  }

  private unread({ action, at }: PartCall): Behavior {
    this.context.gaps.inTool.unread(`a tool of node "${this.host.name}"`, action, at);
    return { ...behaviorWith([{ ...emptyOutcome(locateHead(at)), writesComplete: false }]), readsUnknown: true };
  }

  private behaviorOf(part: PartCall, view: View, commands: Value[]): Behavior {
    const { action, at, callWith, name, role } = part;
    const { gaps } = this.context;
    const context =
      role === "tool"
        ? { ...this.context, actor: `tool "${name}"`, gaps: gaps.inTool, commands }
        : { ...this.context, actor: `hook "${name}"`, commands };
    const outcomesOf = (own: Context, results: Option[]): Outcome[] =>
      eachResult(own, results, at, (value, place) => {
        if (isCommand(value)) commands.push(value);
        return partOutcomes(own, part, value, place);
      });
    return behaviorOf(context, { kind: "node", action, at, callWith, path: context.m.path }, view, outcomesOf);
  }
}

/** Gives each part a name that no other node of the graph has. */
export function nameParts(nodes: GraphNode[]): void {
  const taken = new Set(nodes.filter(({ part }) => !part).map(({ name }) => name));
  for (const node of nodes) {
    if (!node.part) continue;
    const qualified = `${node.part.of}.${node.name}`;
    for (let count = 1; taken.has(node.name); count++) node.name = count > 1 ? `${qualified} ${count}` : qualified;
    taken.add(node.name);
  }
}
