import { isTestOf } from "@contract-check/core";
import { declaredName } from "../ir/names.ts";
import {
  before,
  type CallLink,
  type ClassNode,
  type Expression,
  type Field,
  type Link,
  type Node,
  ofKind,
  type Program,
  ungrouped,
} from "../ir/nodes.ts";
import { contains, type Place } from "../ir/places.ts";
import { ancestorsOf, nodesAround, occurrencesOf, walk, wholeOf } from "../ir/walk.ts";
import type { Builder } from "../langgraph/builder.ts";
import { LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import type { Module } from "../values/semantics.ts";
import type { Native } from "../values/values.ts";
import { classAround, isTopLevel, type Unit } from "./entrance.ts";

/** What a file may call the classes and functions that start a graph. */
export interface MakerSpellings {
  /** Each may be one, as a variable or a member. */
  names: ReadonlySet<string>;
  /** A call of such a callee that yields no graph was not understood. */
  isCertain(callee: Expression): boolean;
  /** The name is so particular that it is taken for the library's wherever it comes from. */
  isDistinctive(name: string | undefined): boolean;
  /** Whether a value is, or may be, a maker of the library. */
  isFromLibrary(native: Native): boolean;
  /** The graphs that a declaration makes, with no call. */
  loneBuilders?(m: Machine): Builder[];
}

/** A call that looks as if it makes a graph. */
export interface Site {
  call: CallLink;
  /** What names the maker. For a call of the constructor above, the base class. */
  callee: Expression;
  /** The call is not of the maker, but is handed it. */
  isHandedOn?: boolean;
}

/** The call whose callee ends in a word. */
function callNamedBy(word: Omit<Place, "kind">): Site | undefined {
  const path = nodesAround(word).filter(({ kind }) => kind !== "group");
  const [named] = path;
  if (named?.end !== word.end || (named.kind !== "name" && named.kind !== "member")) return undefined;
  const inner = ofKind(path[1], "chain");
  if (!inner) return undefined;
  const index = inner.links.indexOf(named as Link) + 1;
  // The callee of a construction is a chain of its own.
  const outer = index === inner.links.length ? ofKind(path[2], "chain") : undefined;
  const [chain, position] = outer?.head === inner ? [outer, 0] : [inner, index];
  const call = ofKind(chain.links[position], "call");
  return call && { call, callee: before(chain, position) };
}

/** The calls of a base class's constructor, where a word names that class. */
function superCallsFor(word: Omit<Place, "kind">): Site[] {
  const heir = nodesAround(word).find((node) => node.kind === "class");
  const base = heir?.bases.find((one) => ungrouped(one).end === word.end);
  const constructor =
    base && heir?.members.find((member) => member.kind === "function" && member.role === "constructor");
  if (!constructor) return [];
  const sites: Site[] = [];
  walk(constructor, (node) => {
    const call = node.kind === "chain" && node.head.kind === "super" ? ofKind(node.links[0], "call") : undefined;
    if (call) sites.push({ call, callee: base });
    return node.kind !== "class";
  });
  return sites;
}

/** The call that has a word for an argument, unless it makes a base class. */
function callHanded(word: Omit<Place, "kind">, makers: MakerSpellings): Site | undefined {
  const [name, ...outer] = nodesAround(word).filter(({ kind }) => kind !== "group");
  const isKeyword = outer[0]?.kind === "entry" && outer[0].value === name && outer[1]?.kind === "call";
  const [call, chain, holder] = isKeyword ? outer.slice(1) : outer;
  if (name?.kind !== "name" || call?.kind !== "call" || chain?.kind !== "chain" || holder?.kind === "class") return;
  const callee = before(chain, chain.links.indexOf(call));
  return makers.isCertain(name) ? { call, callee, isHandedOn: true } : undefined;
}

export function sitesIn(program: Program, makers: MakerSpellings): Site[] {
  const words = [...makers.names].flatMap((name) => occurrencesOf(name, wholeOf(program)));
  const sites = words.flatMap((word) => callNamedBy(word) ?? callHanded(word, makers) ?? superCallsFor(word));
  return sites.sort(({ call: one }, { call: other }) => one.start - other.start || other.end - one.end);
}

function isUse([node, parent]: Node[], { end }: Omit<Place, "kind">): boolean {
  if (node?.end !== end) return false;
  if (node.kind === "member") return true;
  const isDeclared = parent && parent.kind !== "assign" && "target" in parent && parent.target === node;
  return node.kind === "name" && !isDeclared;
}

/** The calls of a name, and the other places that use it. */
function usesIn(module: Module, name: string): Place[] {
  const words = [name, ...module.aliasesOf(name)].flatMap((one) => occurrencesOf(one, wholeOf(module.program)));
  return words
    .sort((one, other) => one.start - other.start)
    .flatMap((word) => {
      const path = nodesAround(word);
      return isUse(path, word) ? [callNamedBy(word)?.call ?? path[0]!] : [];
    });
}

function nameOf(unit: Unit | ClassNode): string | undefined {
  return unit.kind === "declare"
    ? declaredName(unit.declarators[0]!)
    : isTopLevel(unit)
      ? undefined
      : declaredName(unit);
}

/** The places outside tests that use a unit of code: its callers, or for a builder in a variable, that variable's users. */
export function usesOf(m: Machine, unit: Unit | ClassNode, mayUse: (file: string) => boolean = () => true): Place[] {
  const name = nameOf(unit);
  const [parent] = ancestorsOf(unit);
  // A callback is run by the code around it.
  if (name === undefined)
    return unit.kind === "function" && unit.role !== "declared" ? [parent?.kind === "call" ? parent : unit] : [];
  const home = unit.file.path;
  const module = m.moduleOf(home) as Module;
  const owner = ofKind(parent, "class");
  const isPublic = owner ? !(unit as Field).isPrivate : module.isPublic(name);
  // A method's name says little: whoever calls it names its class too.
  const others = isPublic ? m.files.mentioning((owner && declaredName(owner)) ?? name, home) : [];
  const uses = usesIn(module, name).filter((use) => !contains(unit, use));
  for (const file of others) {
    if (file === home || isTestOf(file, home) || !m.files.text(file).includes(name) || !mayUse(file)) continue;
    const other = m.moduleOf(file);
    if ("program" in other) uses.push(...usesIn(other, name));
  }
  return uses;
}

/** The classes that extend a class and can have instances. */
export function heirsOf(m: Machine, type: ClassNode, depth = 0): ClassNode[] {
  const heirs = (depth < LIMITS.heirs ? usesOf(m, type) : []).flatMap((use) => {
    const heir = classAround(use as Node);
    return heir?.bases.includes(use as Expression) ? [heir] : [];
  });
  return heirs.flatMap((heir) => (heir.isAbstract ? heirsOf(m, heir, depth + 1) : [heir]));
}
