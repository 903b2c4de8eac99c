import { type Graph, unique } from "@contract-check/core";
import type { Machine } from "../evaluator/machine.ts";
import { GIVEN_AT_RUN_TIME } from "../evaluator/placeholders.ts";
import { hasModifier, isFunctionNode, locateHead, wiresGraph } from "../languages/javascript/syntax.ts";
import { Builder } from "../library/builder.ts";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { Entrance, isTopLevel, unitOf } from "./entering.ts";
import { graphOf } from "./graphs.ts";
import { calleeOf, heirsOf, lastName, type Site, usesOf } from "./sites.ts";

/** How many levels of callers are tried for a graph that its own function does not complete. */
const WIDEST = 3;
const FUEL_FOR_CALLERS = 30_000;

function isCompiled(builder: Builder): boolean {
  return builder.compilations.length > 0;
}

function gapsOf(builder: Builder): Graph["gaps"] {
  return graphOf(builder)?.gaps ?? [];
}

function takesNodes({ wiring }: Builder): boolean {
  return wiring.some((call) => call.kind === "node" && call.action.kind === "unknown" && call.action.placeholder);
}

function needsArguments(builder: Builder): boolean {
  return gapsOf(builder).some(({ reason }) => reason.endsWith(GIVEN_AT_RUN_TIME));
}

/** A builder in a field is wired by methods that are called from outside. */
function finishWiring(
  builders: Builder[],
  unit: Syntax.Node,
  members: readonly Syntax.Node[],
  entrance: Entrance,
): void {
  const methods = members.filter((member) => member !== unit && isFunctionNode(member) && wiresGraph(member));
  for (const method of methods) if (!builders.some(isCompiled)) entrance.run(method);
}

/** Finds the builders that one `new StateGraph(…)` makes, running as little code around it as will do. */
export class SiteReader {
  readonly assumed = new Set<Builder>();
  skippedCallers = false;
  private limit: number;
  private readonly entered = new Set<Syntax.Node>();

  constructor(
    private readonly m: Machine,
    private readonly site: Site,
  ) {
    this.limit = m.spent + FUEL_FOR_CALLERS;
  }

  read(): Builder[] {
    const { m, site } = this;
    const entrance = new Entrance(m);
    const callees = m.options(entrance.valueOf(calleeOf(site))).map(({ value }) => value);
    const isKnown = callees.some((value) => value.kind === "native" && value.path.startsWith("lang."));
    const isHidden =
      lastName(calleeOf(site)) === "StateGraph" &&
      callees.some((value) => value.kind === "unknown" || value.kind === "native");
    if (!isKnown && !isHidden) return [];
    const found = this.widen(unitOf(site), 0, entrance);
    if (found.length > 0) return found;

    // No path was seen to get here, so the declarations around it are evaluated on their own.
    let expression: Syntax.Expression = site;
    while (ts.isPropertyAccessExpression(expression.parent) || ts.isCallExpression(expression.parent))
      expression = expression.parent;
    const { parent } = expression;
    entrance.valueOf(ts.isVariableDeclaration(parent) && ts.isIdentifier(parent.name) ? parent.name : expression);
    if (this.builders().length > 0) return this.builders();
    const gap = { reason: "StateGraph could not be traced to LangGraph", location: locateHead(site) };
    return [new Builder(m, site, [m.unknown(gap)])];
  }

  private builders(from = 0): Builder[] {
    return this.m.made.slice(from).filter((made): made is Builder => made instanceof Builder && made.at === this.site);
  }

  private enter(unit: Syntax.Node, from: number, entrance: Entrance): Builder[] {
    entrance.prepare(unit);
    if (!this.builders(from).some(isCompiled)) entrance.run(unit);
    const made = this.builders(from);
    if (!isTopLevel(unit)) for (const builder of made) this.assumed.add(builder);
    return made;
  }

  /** The builders of a unit of code, or better ones from the code that uses it. */
  private widen(unit: Syntax.Node, depth: number, entrance = new Entrance(this.m)): Builder[] {
    if (this.entered.has(unit)) return [];
    this.entered.add(unit);
    const own = this.enter(unit, depth === 0 ? 0 : this.m.made.length, entrance);
    const owner = ts.isClassLike(unit.parent) ? unit.parent : undefined;
    const isTemplate =
      owner &&
      (hasModifier(owner, Kind.AbstractKeyword) || own.some((one) => isCompiled(one) && gapsOf(one).length > 0));
    const inherited =
      isTemplate && own.length > 0 ? heirsOf(this.m, owner).flatMap((heir) => this.inHeir(unit, owner, heir)) : [];
    if (inherited.length > 0) return inherited;

    // A class's nodes are injected; a function's come from callers that can be found.
    const isSettled = (builder: Builder): boolean =>
      isCompiled(builder) && (owner !== undefined || !takesNodes(builder)) && !needsArguments(builder);
    const isFinal = own.every(isCompiled) && (isTopLevel(unit) || this.m.spent > this.limit);
    if (own.every(isSettled) || isFinal || depth === WIDEST) return own;

    const fewest = Math.min(...own.map((builder) => (isCompiled(builder) ? gapsOf(builder).length : Infinity)));
    const wider = this.inCallers(unit, depth, isSettled, fewest === Infinity);
    const better = wider.filter(
      (builder) => fewest === Infinity || gapsOf(builder).length < fewest || isSettled(builder),
    );
    if (better.some(isCompiled)) return better.filter(isCompiled);
    if (owner) finishWiring(own, unit, owner.members, entrance);
    return better.length > 0 && !own.some(isCompiled) ? better : own;
  }

  private inHeir(unit: Syntax.Node, owner: Syntax.ClassLikeDeclaration, heir: Syntax.ClassLikeDeclaration): Builder[] {
    const entrance = new Entrance(this.m, heir);
    const made = this.enter(unit, this.m.made.length, entrance);
    finishWiring(made, unit, [...heir.members, ...owner.members], entrance);
    return made;
  }

  private inCallers(
    unit: Syntax.Node,
    depth: number,
    isSettled: (builder: Builder) => boolean,
    needsOne: boolean,
  ): Builder[] {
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
