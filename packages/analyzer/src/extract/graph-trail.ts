import { isTestOf, remember } from "@contract-check/core";
import { entry } from "../collections/table.ts";
import { declarationsOf } from "../ir/declarations.ts";
import { declaredName } from "../ir/names.ts";
import {
  before,
  boundNames,
  type CallLink,
  type Chain,
  type ClassNode,
  type FunctionNode,
  lastName,
  type Link,
  type Node,
  ofKind,
  spelt,
  type Target,
  ungrouped,
} from "../ir/nodes.ts";
import { contains } from "../ir/places.ts";
import { ancestorsOf, nodesAround, occurrencesOf, wholeOf } from "../ir/walk.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import type { Module } from "../values/semantics.ts";
import { type Access, ANY_ITEM, CALLED, type Tracing } from "../values/tracing.ts";
import { classAround, Entrance, type Unit, unitOf } from "./entrance.ts";
import { surroundingsOf } from "./surroundings.ts";

/** The block or function that declares a name, as seen from a place; else the file. */
function homeOf(name: string, place: Node): Node {
  const ancestors = ancestorsOf(place);
  const declares = (node: Node): boolean =>
    node.kind === "function"
      ? node.parameters.some(({ target }) => boundNames(target).includes(name))
      : node.kind === "block" && declarationsOf(node).values.has(name);
  return ancestors.find(declares) ?? ancestors.at(-1)!;
}

function stepOf(link: Link): string {
  if (link.kind !== "item") return link.kind === "call" ? CALLED : link.name;
  return keyStep(link.key);
}

function keyStep(key: string | Node | undefined): string {
  const name = typeof key === "string" ? key : ofKind(key, "constant")?.value;
  return typeof name === "string" ? name : ANY_ITEM;
}

function fits(step: string, wanted: string): boolean {
  return step === wanted || ([step, wanted].includes(ANY_ITEM) && ![step, wanted].includes(CALLED));
}

/**
 * Follows a graph from where it is made, through variables, results, fields, arguments and imports, to the calls that may
 * use it. It goes by names, so that only files on the way are parsed; whether a call is on this graph is left to evaluation.
 */
export class GraphTrail {
  readonly uses = new Set<CallLink>();
  /** The calls through which the graph travels. */
  readonly calls = new Set<CallLink>();
  /** Code that hands the graph to a function. */
  readonly givers = new Set<Unit>();
  /** Code that stores it in a field. */
  readonly storers = new Set<Unit>();
  /** It gets to where it cannot be followed. */
  isLost = false;
  /** Its checkpointer is set after it is compiled. */
  hasSaverSet = false;
  private readonly seen = new Map<Node | Module, Set<string>>();
  private readonly pending: (() => void)[] = [];

  constructor(
    private readonly m: Machine,
    private readonly tracing: Tracing,
    private readonly maker: CallLink,
  ) {
    this.follow(maker, []);
    for (let steps = 0; this.pending.length > 0 && steps < LIMITS.trail; steps++) this.pending.shift()!();
    this.isLost ||= this.pending.length > 0;
  }

  private once(owner: Node | Module, name: string, access: Access, work: () => void): void {
    const seen = remember(this.seen, owner, () => new Set());
    const visit = [name, ...access].join(" ");
    if (access.length > LIMITS.access) this.isLost = true;
    else if (!seen.has(visit)) this.pending.push(work);
    seen.add(visit);
  }

  /** Tests run a graph with whatever they need, so they say nothing of how the program does. */
  private modulesIn(files: string[]): Module[] {
    const modules = files.filter((file) => !isTestOf(file, this.maker.file.path)).map((file) => this.m.moduleOf(file));
    this.isLost ||= modules.some((module) => !("program" in module));
    return modules.filter((module) => "program" in module);
  }

  /** Goes on from an expression, or a link of a chain, whose value leads to the graph. */
  private follow(node: Node, access: Access): void {
    this.once(node, "", access, () => {
      const ancestors = ancestorsOf(node);
      const [parent, above] = ancestors;
      switch (parent?.kind) {
        case "chain":
          return this.alongChain(parent, parent.links.indexOf(node as Link) + 1, access);
        case "group":
        case "operation":
          return this.follow(parent, access);
        case "step":
          return this.follow(above!, access);
        case "choice":
          return parent.test === node ? undefined : this.follow(parent, access);
        case "declarator":
          return parent.value === node ? this.store(parent.target, access) : undefined;
        case "parameter":
          return parent.fallback === node ? this.store(parent.target, access) : undefined;
        case "assign":
          if (parent.value === node) this.store(parent.target, access);
          return this.follow(parent, access);
        case "entry":
          if (above?.kind === "call") return this.handOver(above, node, access, keyStep(parent.key));
          return this.follow(above!, [keyStep(parent.key), ...access]);
        case "list":
          return this.follow(parent, [ANY_ITEM, ...access]);
        case "field":
          return this.inMember(classAround(parent), parent.name, access);
        case "return":
          return this.returnedBy(ofKind(unitOf(parent), "function"), access);
        case "call":
          return this.handOver(parent, node, access);
        case "unary":
          return this.tracing.passesOn?.includes(parent.operator) ? this.follow(parent, access) : undefined;
        case "do":
        case "if":
          return;
        default:
          this.isLost = true;
      }
    });
  }

  private alongChain(chain: Chain, from: number, given: Access): void {
    let access = given;
    for (let index = from; index < chain.links.length; index++) {
      const link = chain.links[index]!;
      const call = ofKind(chain.links[index + 1], "call");
      if (access.length > 0) {
        if (!fits(stepOf(link), access[0]!)) return;
        if (link.kind === "call") this.calls.add(link);
        access = access.slice(1);
        continue;
      }
      const member = entry(this.tracing.members, stepOf(link));
      if (member === "same" && call) {
        this.calls.add(call);
        index++;
        continue;
      }
      if (member === "use" && call) this.uses.add(call);
      else if (member === "saver") this.hasSaverSet ||= ofKind(ancestorsOf(chain)[0], "assign")?.target === chain;
      else if (member !== "inert") this.isLost = true;
      return;
    }
    this.follow(chain, access);
  }

  private store(given: Target, access: Access): void {
    const target = ungrouped(given);
    if (target.kind === "name") return this.inVariable(target.name, homeOf(target.name, target), access);
    if (target.kind === "pattern") {
      if (access.length === 0) this.isLost = true;
      for (const { key, target: inner, isRest } of target.pieces)
        if (inner && access.length > 0 && fits(keyStep(key), access[0]!))
          this.store(inner, isRest ? access : access.slice(1));
      return;
    }
    const [first, ...rest] = target.kind === "chain" ? [...target.links.map(stepOf), ...access] : [];
    const head = ofKind(target, "chain")?.head;
    const owner = ancestorsOf(target).find((node) => node.kind === "class");
    const ownNames = owner ? [declaredName(owner), ...(this.tracing.receivers ?? [])] : [];
    if (head?.kind === "self" || (head && ownNames.includes(lastName(head)))) {
      this.storers.add(unitOf(target));
      this.inMember(owner, first, rest);
    } else if (head?.kind === "name") this.store(head, [first!, ...rest]);
    else this.isLost = true;
  }

  private inVariable(name: string, home: Node, access: Access): void {
    this.once(home, name, access, () => {
      const isFile = ancestorsOf(home).length === 0;
      for (const word of occurrencesOf(spelt(name), isFile ? wholeOf(home.file) : home)) {
        const node = ofKind(nodesAround(word)[0], "name");
        if (node?.name === name && homeOf(name, node) === home) this.follow(node, access);
      }
      if (!isFile) return;
      const module = this.m.moduleOf(home.file.path) as Module;
      for (const exported of this.tracing.exportsOf(module, name, access)) this.exportedBy(module, exported);
    });
  }

  private exportedBy(module: Module, access: Access): void {
    this.once(module, "", access, () => {
      const { path } = module.program;
      const surroundings = surroundingsOf(this.m);
      this.isLost ||= surroundings.isPublished(path);
      for (const importer of this.modulesIn(surroundings.importersOf(path))) {
        for (const taken of this.tracing.takenBy(this.m, importer, module, access)) {
          if ("local" in taken) this.inVariable(taken.local, importer.program.body(), taken.access);
          else if ("target" in taken) this.store(taken.target, taken.access);
          else if ("value" in taken) this.follow(taken.value, taken.access);
          else this.exportedBy(importer, taken.access);
        }
      }
    });
  }

  /** An instance can get anywhere, so every member of that name counts in the files that name the class. */
  private inMember(owner: ClassNode | undefined, name: string | undefined, access: Access): void {
    const type = owner && declaredName(owner);
    if (!owner || name === undefined || type === undefined) return void (this.isLost = true);
    this.once(owner, name, access, () => {
      const { files } = this.m;
      const home = owner.file.path;
      const isPrivate = owner.members.some((member) => member.name === name && member.isPrivate);
      const others = isPrivate
        ? []
        : files.mentioning(type, home).filter((file) => files.text(file).includes(`.${name}`));
      const places = isPrivate ? [owner] : this.modulesIn([home, ...others]).map(({ program }) => wholeOf(program));
      // Whoever gets an instance without naming its class is not found.
      this.isLost ||= !isPrivate;
      for (const word of places.flatMap((place) => occurrencesOf(name, place))) {
        const link = ofKind(nodesAround(word)[0], "member");
        if (link?.name === name) this.follow(link, access);
      }
    });
  }

  private returnedBy(unit: FunctionNode | undefined, given: Access): void {
    if (!unit) return void (this.isLost = true);
    const access = unit.role === "getter" ? given : [CALLED, ...given];
    const owner = classAround(unit);
    if (owner) this.inMember(owner, unit.name, access);
    else this.follow(unit, access);
  }

  private handOver(call: CallLink, value: Node, access: Access, keyword?: string): void {
    const { m } = this;
    if (m.semantics.isLogging(call)) return;
    const chain = ancestorsOf(call)[0] as Chain;
    const callee = call.isMethod ? undefined : new Entrance(m).valueOf(before(chain, chain.links.indexOf(call)));
    const position = call.args.findIndex((argument) => contains(argument, value));
    const parameters = callee?.kind === "function" ? callee.node.parameters : [];
    const parameter = keyword === undefined ? parameters[position] : parameters.find((one) => one.keyword === keyword);
    if (!parameter || parameter.collects) return void (this.isLost = true);
    this.calls.add(call);
    this.givers.add(unitOf(call));
    this.store(parameter.target, access);
  }
}
