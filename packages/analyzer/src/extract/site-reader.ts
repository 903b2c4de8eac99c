import { type Gap, type Graph, unique } from "@contract-check/core";
import { basesOf, lineageOf } from "../evaluator/classes.ts";
import { wiresGraph } from "../evaluator/functions.ts";
import { type Chain, type ClassNode, lastName, ofKind } from "../ir/nodes.ts";
import { locateHead } from "../ir/places.ts";
import { ancestorsOf } from "../ir/walk.ts";
import { Builder } from "../langgraph/builder.ts";
import { FUEL, LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import { storyOf } from "../values/unknowns.ts";
import { isNullish, type Value } from "../values/values.ts";
import { classAround, Entrance, isTopLevel, type Unit, unitOf } from "./entrance.ts";
import { graphOf } from "./graphs.ts";
import { heirsOf, type MakerSpellings, type Site, usesOf } from "./sites.ts";

function isCompiled(builder: Builder): boolean {
  return builder.compilations.length > 0;
}

function gapsOf(builder: Builder): Graph["gaps"] {
  return graphOf(builder)?.gaps ?? [];
}

function takesNodes({ wiring }: Builder): boolean {
  return wiring.some((call) => call.kind === "node" && storyOf(call.action, "given"));
}

function needsArguments(builder: Builder): boolean {
  return gapsOf(builder).some(({ cause }) => cause === "argument");
}

/** A builder in a field is wired by methods that are called from outside. */
function finishWiring(m: Machine, builders: Builder[], unit: Unit, members: Unit[], entrance: Entrance): void {
  const methods = members.filter((member) => member !== unit && member.kind === "function" && wiresGraph(m, member));
  for (const method of methods) if (!builders.some(isCompiled)) entrance.run(method);
}

/** Finds the builders that one site makes, running as little code around it as will do. */
export class SiteReader {
  readonly assumed = new Set<Builder>();
  skippedCallers = false;
  private limit: number;
  /** By a subclass's constructor, or by code that is handed the maker. */
  private isMadeFurtherIn = false;
  private readonly entered = new Set<Unit>();

  constructor(
    private readonly m: Machine,
    private readonly site: Site,
    private readonly makers: MakerSpellings,
  ) {
    this.limit = m.spent + FUEL.callers;
  }

  read(): Builder[] {
    const { m, makers } = this;
    const { call, callee } = this.site;
    const entrance = new Entrance(m);
    const callees = m.options(entrance.valueOf(callee)).map(({ value }) => value);
    const bases = (value: Value): Value[] =>
      value.kind === "class" ? [...lineageOf(m, value)].flatMap((type) => basesOf(m, type)) : [value];
    const isKnown = callees.flatMap(bases).some((value) => value.kind === "native" && makers.isFromLibrary(value));
    const isHandedOn = this.site.isHandedOn && callees.some(({ kind }) => kind === "function" || kind === "class");
    this.isMadeFurtherIn = isHandedOn || callees.some(({ kind }) => kind === "class");
    if (this.isMadeFurtherIn) m.wanted.add(call);
    // Other code may load the library and assign it before this runs.
    const isUnset = makers.isCertain(callee) && callees.every(isNullish);
    const isHidden =
      makers.isDistinctive(lastName(callee)) && callees.some(({ kind }) => kind === "unknown" || kind === "native");
    if (!isKnown && !isHidden && !isUnset && !isHandedOn) return [];
    const found = this.widen(unitOf(call), 0, entrance);
    if (found.length > 0) return found;

    // No path was seen to get here, so the declarations around it are evaluated on their own.
    const ancestors = ancestorsOf(call);
    const end = ancestors.findIndex(({ kind }) => kind !== "chain" && kind !== "call");
    const variable = ofKind(ofKind(ancestors[end], "declarator")?.target, "name");
    entrance.valueOf(variable ?? (ancestors[end - 1] as Chain));
    if (this.builders().length > 0) return this.builders();
    // A class that is made of it is a maker, with sites of its own.
    if (isHandedOn && m.force(entrance.valueOf(ancestors[end - 1] as Chain)).kind === "class") return [];
    const gap: Gap = {
      cause: "unresolved",
      reason: "StateGraph could not be traced to LangGraph",
      location: locateHead(call),
    };
    return [
      new Builder(m, call, () => ({ state: { style: "unknown", at: call.args[0] ?? call, open: m.unknown(gap) } })),
    ];
  }

  private builders(from = 0): Builder[] {
    return this.m.made
      .slice(from)
      .filter(
        (made): made is Builder =>
          made instanceof Builder &&
          (made.at === this.site.call || (this.isMadeFurtherIn && made.madeWithin.includes(this.site.call))),
      );
  }

  private enter(unit: Unit, from: number, entrance: Entrance): Builder[] {
    entrance.prepare(unit);
    if (!this.builders(from).some(isCompiled)) entrance.run(unit);
    const made = this.builders(from);
    if (!isTopLevel(unit)) for (const builder of made) this.assumed.add(builder);
    return made;
  }

  /** The builders of a unit of code, or better ones from the code that uses it. */
  private widen(unit: Unit, depth: number, entrance = new Entrance(this.m)): Builder[] {
    if (this.entered.has(unit)) return [];
    this.entered.add(unit);
    const own = this.enter(unit, depth === 0 ? 0 : this.m.made.length, entrance);
    const owner = classAround(unit);
    const isTemplate = owner && (owner.isAbstract || own.some((one) => isCompiled(one) && gapsOf(one).length > 0));
    const inherited =
      isTemplate && own.length > 0 ? heirsOf(this.m, owner).flatMap((heir) => this.inHeir(unit, owner, heir)) : [];
    if (inherited.length > 0) return inherited;

    // A class's nodes are injected; a function's come from callers that can be found.
    const isSettled = (builder: Builder): boolean =>
      isCompiled(builder) && (owner !== undefined || !takesNodes(builder)) && !needsArguments(builder);
    const isFinal = own.every(isCompiled) && (isTopLevel(unit) || this.m.spent > this.limit);
    if (own.every(isSettled) || isFinal || depth === LIMITS.callers) return own;

    const fewest = Math.min(...own.map((builder) => (isCompiled(builder) ? gapsOf(builder).length : Infinity)));
    const wider = this.inCallers(unit, depth, isSettled, fewest === Infinity);
    const better = wider.filter(
      (builder) => fewest === Infinity || gapsOf(builder).length < fewest || isSettled(builder),
    );
    if (better.some(isCompiled)) return better.filter(isCompiled);
    if (owner) finishWiring(this.m, own, unit, owner.members, entrance);
    return better.length > 0 && !own.some(isCompiled) ? better : own;
  }

  private inHeir(unit: Unit, owner: ClassNode, heir: ClassNode): Builder[] {
    const entrance = new Entrance(this.m, heir);
    const made = this.enter(unit, this.m.made.length, entrance);
    finishWiring(this.m, made, unit, [...heir.members, ...owner.members], entrance);
    return made;
  }

  private inCallers(unit: Unit, depth: number, isSettled: (builder: Builder) => boolean, needsOne: boolean): Builder[] {
    const { m } = this;
    const uses = usesOf(m, unit);
    for (const use of uses) m.wanted.add(use);
    const wider: Builder[] = [];
    for (const user of unique(uses.map(unitOf))) {
      const spent = m.spent;
      if (spent > this.limit && (!needsOne || wider.length > 0)) {
        this.skippedCallers ||= wider.some(isSettled);
        break;
      }
      const found = this.widen(user, depth + 1);
      // Only callers that lead nowhere count against the limit.
      if (found.some((builder) => isSettled(builder) && gapsOf(builder).length === 0)) this.limit += m.spent - spent;
      wider.push(...found);
    }
    return wider;
  }
}
