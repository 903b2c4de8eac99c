import { type GraphNode, remember } from "@contract-check/core";
import { type Chain, type FunctionNode, lastName, type Link, type Node, ofKind } from "../../../ir/nodes.ts";
import { locateCall } from "../../../ir/places.ts";
import { ancestorsOf } from "../../../ir/walk.ts";
import type { Trace } from "../../../remedies/trace.ts";
import { nodesAddedAt } from "../../../remedies/uses.ts";
import { type Codebase, functionAround, isState } from "./code.ts";
import { type References, referencesToMember, referencesToVariable } from "./references.ts";

/** A node function. Each function that returns a value lies one level above it. */
const ACTION = 1;
const DEEPEST = 4;

/** The `Command(update=…)` that holds an update. */
function commandAround([entry, call, chain]: Node[]): Chain | undefined {
  const link = ofKind(entry, "entry")?.key === "update" ? ofKind(call, "call") : undefined;
  const isPlain = link?.keywords?.entries.every((one) => one.kind === "entry" && one.key !== "graph");
  return link?.name === "Command" && isPlain && ofKind(chain, "chain")?.links.at(-1) === link
    ? (chain as Chain)
    : undefined;
}

/** What adds a value to a builder as an action: a call, or an item in the list of a sequence. */
function additionOf(node: Node, ancestors: Node[]): Node | undefined {
  const call = ofKind(
    ancestors.find(({ kind }) => !/^(list|unary|entry)$/.test(kind)),
    "call",
  );
  if (call?.name === "add_sequence") {
    const path = [node, ...ancestors.slice(0, ancestors.indexOf(call))];
    return path[path.findLastIndex(({ kind }) => kind === "list") - 1] ?? call;
  }
  const isAction = ancestors[0] === call || ofKind(ancestors[0], "entry")?.key === "action";
  return call?.name === "add_node" && isAction ? call : undefined;
}

/** Tests can run one node of a compiled graph, as `graph.nodes["name"].invoke(state)`. */
function isPickedOut({ name }: GraphNode, codebase: Codebase): boolean {
  const call = new RegExp(String.raw`\.nodes\[["']${RegExp.escape(name)}["']\]\.(a?invoke|bound|runnable)`);
  return codebase.mentioning(".nodes[").some((file) => call.test(codebase.text(file)!));
}

class Tracer {
  readonly trace: Trace = { reach: "langgraph", nodes: new Set(), isStateSwapped: false };
  private readonly levels = new Map<Node, number>();

  constructor(private readonly codebase: Codebase) {}

  /** Follows a value outward. False where it goes elsewhere. */
  follow(node: Node, level: number): boolean {
    if (this.levels.has(node)) return this.levels.get(node) === level;
    this.levels.set(node, level);
    return level <= DEEPEST && this.step(node, level);
  }

  private step(node: Node, level: number): boolean {
    const ancestors = ancestorsOf(node);
    const parent = ancestors[0]!;
    if (parent.kind === "group" || (parent.kind === "choice" && parent.test !== node))
      return this.follow(parent, level);
    if (parent.kind === "return") {
      const returner = functionAround(parent)!;
      return !returner.isGenerator && returner.role !== "getter" && this.follow(returner, level + 1);
    }
    if (level < ACTION) return false;
    const adding = level === ACTION ? additionOf(node, ancestors) : undefined;
    if (adding) return this.added(adding);
    switch (parent.kind) {
      case "chain":
        return this.along(parent, parent.links.indexOf(node as Link) + 1, level);
      case "operation":
        // A decorator gets the function, and may look at its result.
        this.trace.reach = "unseen";
        return parent.first === node && parent.steps[0]!.operator === "decorate" && this.follow(parent, level);
      case "class":
        return node.kind === "function" ? this.method(node, level) : false;
      case "declarator":
      case "assign":
        return parent.value === node && this.stored(parent, level);
      default:
        return parent.kind === "do";
    }
  }

  private along(chain: Chain, from: number, start: number): boolean {
    let level = start;
    for (const link of chain.links.slice(from)) {
      if (link.kind !== "call" || level < ACTION) return ofKind(link, "member")?.name === "__name__";
      if (level-- === ACTION) this.trace.isStateSwapped ||= !isState(link.args[0], functionAround(link));
    }
    return this.follow(chain, level);
  }

  private added(addition: Node): boolean {
    const added = nodesAddedAt(locateCall(addition), this.codebase);
    if (added.length === 0) this.trace.reach = "unseen";
    for (const { node } of added) this.trace.nodes.add(node);
    return !added.some(({ node }) => isPickedOut(node, this.codebase));
  }

  private method(node: FunctionNode, level: number): boolean {
    const owner = ofKind(ancestorsOf(node)[0], "class")!;
    if (node.decorators?.some((one) => !/^(static|class)method$/.test(lastName(one) ?? "")))
      this.trace.reach = "unseen";
    // An instance that is called stands for the method, and its class for a function that returns it.
    if (node.name === "__call__") return this.follow(owner, level + 1);
    return this.all(referencesToMember(node.name!, owner, this.codebase), level);
  }

  private stored(place: Extract<Node, { kind: "assign" | "declarator" }>, level: number): boolean {
    const { target } = place;
    if (target.kind === "name") return this.all(referencesToVariable(target.name, place, this.codebase), level);
    const owner = ancestorsOf(place).find((node) => node.kind === "class");
    const name =
      target.kind === "chain" && target.links.length === 1 && lastName(target.head) === "self" && lastName(target);
    return !!owner && !!name && this.all(referencesToMember(name, owner, this.codebase), level);
  }

  private all({ sure, possible, isOpen }: References, level: number): boolean {
    if (isOpen || !possible.every((node) => this.follow(node, level))) this.trace.reach = "unseen";
    return sure.every((node) => this.follow(node, level));
  }
}

const traces = new WeakMap<Codebase, Map<FunctionNode, Trace>>();

/** Where an update goes, if its function returns it as it stands: alone, or in a `Command`. */
export function traceUpdate(update: Node, codebase: Codebase): Trace | undefined {
  const ancestors = ancestorsOf(update);
  const parent = ancestors[0]!;
  const isPassedOn = parent.kind === "group" || (parent.kind === "choice" && parent.test !== update);
  const outer = isPassedOn ? parent : commandAround(ancestors);
  if (outer) return traceUpdate(outer, codebase);
  const owner = parent.kind === "return" ? functionAround(parent) : undefined;
  if (!owner || owner.isGenerator) return undefined;
  return remember(
    remember(traces, codebase, () => new Map()),
    owner,
    () => {
      const tracer = new Tracer(codebase);
      return tracer.follow(owner, ACTION) ? tracer.trace : { ...tracer.trace, reach: "elsewhere" };
    },
  );
}
