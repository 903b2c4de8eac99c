import {
  compatible,
  type Condition,
  type Edge,
  type Graph,
  type GraphNode,
  mergedKeys,
  mountBehavior,
  remember,
  ROOT_KEY,
  type Router,
  type Schema,
} from "@contract-check/core";
import { ofKind } from "../ir/nodes.ts";
import { excerpt, locateCall, type Source } from "../ir/places.ts";
import {
  type Builder,
  Compiled,
  type EdgeCall,
  type NodeCall,
  type RouterCall,
  type Wiring,
} from "../langgraph/builder.ts";
import { DeclaredNode } from "../langgraph/declared-node.ts";
import { Entrypoint } from "../langgraph/entrypoint.ts";
import { valueIn } from "../values/cells.ts";
import { both, common, isPossible, since, toConditions } from "../values/guards.ts";
import { elementsOf } from "../values/lists.ts";
import type { Machine } from "../values/machine.ts";
import { openPart, propertiesOf } from "../values/objects.ts";
import type { Subject } from "../values/subjects.ts";
import { constant, type Guard, isNullish, textOf, UNDEFINED, type Value } from "../values/values.ts";
import { guardsAfter, namesAfter } from "./after-node.ts";
import { behaviorOf } from "./behaviors.ts";
import type { Gaps } from "./gaps.ts";
import { graphOf } from "./graphs.ts";
import { hookOutcomes } from "./hook-outcomes.ts";
import type { Context } from "./outcomes.ts";
import { nameParts, PartReader } from "./parts.ts";
import { allowForPayloads } from "./payloads.ts";
import type { Destinations } from "./routes.ts";
import type { SchemaReader } from "./schemas.ts";
import { allowForSerialCalls } from "./serial-calls.ts";
import type { View } from "./state-watch.ts";

interface Named {
  name: string;
  path: Guard[];
}

/** Turns the calls made on a builder into nodes, edges and routers. */
export class WiringReader {
  readonly nodes: GraphNode[] = [];
  readonly edges: Edge[] = [];
  readonly routers: Router[] = [];
  complete = true;
  private readonly m: Machine;
  /** What holds whenever the graph is compiled, and so is no condition of its parts. */
  private readonly given: Guard[];
  /** All keys, as a router is given them. */
  private readonly view: View;
  /** A name has several nodes where they are added under conditions that exclude each other. */
  private readonly byName = new Map<string, GraphNode[]>();
  private readonly computed = new Map<Subject, string>();
  private readonly modelFiles = new Set<Source>();

  constructor(
    private readonly builder: Builder,
    private readonly schemas: Pick<Graph, "state" | "input" | "output">,
    private readonly reader: SchemaReader,
    private readonly gaps: Gaps,
  ) {
    const { m, compilations, wiring, path } = builder;
    this.m = m;
    this.given = both(path, common(compilations.map((compilation) => compilation.path)));
    const last = compilations.at(-1);
    // A module's statements are run on demand, so a call is too late only if it is also written after `compile`.
    const isLate = ({ at }: Wiring, index: number): boolean =>
      last !== undefined && index >= last.count && (at.file !== last.at.file || at.end > last.at.end);
    const calls = wiring.filter((call, index) => !isLate(call, index) && isPossible(call.path, this.given));
    const inputs = calls.map((call) =>
      call.kind === "node" || call.kind === "router" ? this.inputOf(call) : undefined,
    );
    const all = [...Object.values(schemas), ...inputs].filter((schema) => schema !== undefined);
    this.view = { keys: mergedKeys(all), complete: all.every(({ complete }) => complete) };
    // A router is read in the light of the node before it.
    const ordered = calls.toSorted((one, other) => Number(one.kind === "router") - Number(other.kind === "router"));
    for (const call of ordered) m.within({ path: call.path, run: undefined }, () => this.read(call));
    nameParts(this.nodes);
    allowForSerialCalls(this.nodes, this.modelFiles);
    allowForPayloads(this.nodes, this.routers, this.view.keys);
  }

  private read(call: Wiring): void {
    if (call.kind === "edge") this.addEdge(call);
    else if (call.kind === "router")
      for (const source of this.names(call.source, call)) this.addRouter({ ...call, path: source.path }, source.name);
    else if (call.kind === "defaults")
      this.addHandler({ ...call, kind: "node", name: UNDEFINED, action: UNDEFINED }, "__default_error_handler__", "*");
    else if (call.kind === "unread") {
      this.complete = false;
      this.gaps.add(call.cause, call.reason, locateCall(call.at));
    } else {
      for (const { name, path } of this.names(call.name, call)) {
        this.addNode({ ...call, path }, name);
        this.addHandler({ ...call, path }, `__error_handler__${name}`, name);
      }
    }
  }

  private when(path: Guard[]): Condition[] {
    return toConditions(since(path, this.given));
  }

  /** The names that a value can be. One that is computed leaves the wiring incomplete. */
  private names(value: Value, call: Wiring): Named[] {
    return this.m.options(this.m.force(value)).flatMap((option) => {
      if (isNullish(option.value) && value.kind === "union") return [];
      if (option.value.kind === "constant" && !isNullish(option.value))
        return [{ name: String(option.value.value), path: both(this.m.path, option.when) }];
      this.complete = false;
      this.gaps.unread(call.kind === "node" ? "the name of a node" : "an end of an edge", option.value, call.at);
      const name = this.computedName(option.value, call);
      return name === undefined ? [] : [{ name, path: both(this.m.path, option.when) }];
    });
  }

  /** A node whose code is in sight is checked under a quotation of its name, and joined to the edges that use the same value. */
  private computedName(value: Value, call: Wiring): string | undefined {
    if (value.kind !== "unknown") return undefined;
    const action = call.kind === "node" ? this.m.force(call.action) : undefined;
    if (action?.kind !== "function" && action?.kind !== "host") return this.computed.get(value.subject);
    const quotation = excerpt(ofKind(call.at, "call")?.args[0] ?? call.at).replaceAll("`", "");
    const isTaken = this.byName.has(`<${quotation}>`);
    return remember(this.computed, value.subject, () => `<${quotation}${isTaken ? ` ${this.computed.size + 1}` : ""}>`);
  }

  private inputOf(call: NodeCall | RouterCall): Schema | undefined {
    const input = call.input?.();
    return input && this.reader.schema(input);
  }

  private context(actor: string, destinations: Destinations): Context {
    const { keys } = this.view;
    const hasOnlyRoot = keys.size === 1 && keys.has(ROOT_KEY);
    const { m, gaps, modelFiles } = this;
    return { m, gaps, actor, destinations, declared: keys, hasOnlyRoot, modelFiles };
  }

  private addNode(call: NodeCall, name: string, handlesErrorsOf?: string): void {
    const { m } = this;
    const when = this.when(call.path);
    const earlier = remember(this.byName, name, () => []);
    // LangGraph refuses a second node of one name, so this is the same call, reached again.
    if (earlier.some((other) => compatible(other.when, when))) return;

    const location = locateCall(call.at);
    const input = this.inputOf(call);
    const view = input ?? this.schemas.state;
    const listed = call.options?.("ends");
    const ends = listed && elementsOf(m, listed).map(({ value }) => textOf(m.force(value)));
    const destinations = { ends: ends?.every((end) => end !== undefined) ? ends : undefined };
    const action = m.under(call.path, () => m.each(m.force(call.action), (one) => one));
    const child = action instanceof Compiled ? graphOf(action.builder) : undefined;
    if (action instanceof Entrypoint) this.builder.embedded.add(action.at);
    const { hook } = call;
    const context = this.context(`${hook ? "hook" : "node"} "${name}"`, destinations);
    const parts = new PartReader({ name, input }, context, this.reader.view(view), this.reader);
    const behavior = child
      ? mountBehavior(child, view, location, (action as Compiled).shares)
      : behaviorOf(
          { ...context, parts, isStrict: call.isStrict },
          { ...call, action },
          parts.view,
          hook && ((own, results) => hookOutcomes(own, hook, results, call.at)),
        );
    if (child && behavior.outcomes.some((outcome) => !outcome.writesComplete))
      this.gaps.add("run-time", `what subgraph "${name}" returns could not be read`, location);
    const defer = call.options?.("defer");
    const node: GraphNode = {
      ...behavior,
      name,
      location,
      when,
      input,
      defer: defer !== undefined && (defer.kind !== "constant" || Boolean(defer.value)),
      ends: destinations.ends,
      hasComputedName: this.computed.values().some((computed) => computed === name),
      handlesErrorsOf,
      isHook: hook && true,
      declaredWrites: action instanceof DeclaredNode ? action.writes : undefined,
    };
    this.nodes.push(node, ...parts.nodes.map((part) => ({ ...part, when })));
    earlier.push(node);
  }

  private addHandler(call: NodeCall, name: string, of: string): void {
    const action = call.options?.("errorHandler");
    if (action) this.addNode({ ...call, name: constant(name), action, options: undefined, input: undefined }, name, of);
  }

  private addEdge(call: EdgeCall): void {
    const { m } = this;
    const location = locateCall(call.at);
    for (const { value, when } of m.options(call.source)) {
      const parts = value.kind === "list" ? elementsOf(m, value).map((element) => element.value) : [value];
      if (isNullish(value) && call.source.kind === "union") continue;
      m.under(when, () => {
        const sources = parts.flatMap((part) => this.names(part, call)).map(({ name }) => name);
        const targets = this.names(call.target, call);
        if (sources.length < parts.length || sources.length === 0) return;
        for (const { name, path } of targets)
          this.edges.push({ sources, target: name, location, when: this.when(path) });
      });
    }
  }

  private pathMapOf({ pathMap: given = UNDEFINED }: RouterCall): Destinations {
    const { m } = this;
    const maps = m.options(m.force(given)).map(({ value }) => value);
    if (maps.every(isNullish)) return {};
    let isOpen = false;
    const pathMap = maps.flatMap((map) => {
      isOpen ||= map.kind === "object" ? openPart(m, map) !== undefined : map.kind !== "list";
      const pairs: [string | undefined, Value][] =
        map.kind === "object"
          ? propertiesOf(m, map).map(([label, options]) => [label, valueIn(m, options)])
          : elementsOf(m, map).map(({ value }) => [undefined, value]);
      return pairs.flatMap(([label, value]) =>
        m.options(m.force(value)).flatMap((option) => {
          const target = textOf(option.value);
          isOpen ||= option.value.kind !== "constant";
          return target === undefined ? [] : [{ label: label ?? target, target }];
        }),
      );
    });
    return { pathMap, isOpen };
  }

  private addRouter(call: RouterCall, source: string): void {
    const destinations = this.m.under(call.path, () => this.pathMapOf(call));
    const context = this.context(`the router after "${source}"`, destinations);
    const [node, ...variants] = this.byName.get(source) ?? [];
    const isSure = node && variants.length === 0;
    const path = both(call.path, isSure ? guardsAfter(node) : []);
    const known = isSure ? namesAfter(this.m, node, this.view.keys) : undefined;
    const own = this.inputOf(call);
    const input = own ?? (call.sharesView ? (node?.input ?? this.schemas.state) : undefined);
    const view = input ? this.reader.view(input) : this.view;
    const behavior = behaviorOf(context, { ...call, path }, { ...view, known });
    this.routers.push({
      ...behavior,
      source,
      location: locateCall(call.at),
      when: this.when(call.path),
      pathMap: destinations.pathMap,
      input,
      // The update is laid under the state, which an instance has no room for.
      seesUpdate: input && !own && !view.instanceOf,
    });
  }
}
