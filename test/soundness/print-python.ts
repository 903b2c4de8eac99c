import { INPUT_KEYS, OUTPUT_KEYS, type Program, type Tree, variablesAssignedIn, walk } from "./tree.ts";

type Spelling = (...operands: string[]) => string;

/** Python has several ways to say most things. The operands' digits and marks pick one, so counting laps does not change it. */
const either =
  (...spellings: Spelling[]): Spelling =>
  (...operands) =>
    spellings[
      (operands.join().match(/[\d"[]/g) ?? []).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % spellings.length
    ](...operands);

const has: Spelling = (owner, item) => `(${item} in ${owner})`;
const sizeOver = either(
  (owner, limit) => `(len(${owner}) > ${limit})`,
  (owner, limit) => (limit === "0" ? `bool(${owner})` : `(not len(${owner}) <= ${limit})`),
);
const getOrZero = either(
  (owner, key) => `${owner}.get(${key}, 0)`,
  (owner, key) => `(${owner}.get(${key}) or 0)`,
);
const keys = either(
  (owner) => `list(${owner})`,
  (owner) => `[*${owner}.keys()]`,
);
const setItem = either(
  (owner, key, value) => `${owner}[${key}] = ${value}`,
  (owner, key, value) => `${owner}.update({${key}: ${value}})`,
);
const count: Spelling = (owner, key) => `${owner}[${key}] = ${owner}.get(${key}, 0) + 1`;
const withKey = either(
  (owner, key, value) => `{**${owner}, ${key}: ${value}}`,
  (owner, key, value) => `(${owner} | {${key}: ${value}})`,
  (owner, key, value) => `dict(${owner}, **{${key}: ${value}})`,
);
const appended = either(
  (list, item) => `[*${list}, ${item}]`,
  (list, item) => `(${list} + [${item}])`,
);

/** Operations that are spelt from their operands alone. */
const SPELLINGS: Record<string, Spelling> = {
  setHas: has,
  mapHas: has,
  recordHas: has,
  includes: has,
  sizeOver,
  keysOver: sizeOver,
  lengthOver: sizeOver,
  groupOver: (groups, key, limit) => `(len(${groups}.get(${key}, [])) > ${limit})`,
  lengthIs: (list, length) => `(len(${list}) == ${length})`,
  isEmpty: either(
    (list) => `(not ${list})`,
    (list) => `(${list} == [])`,
  ),
  lastIs: (list, text) => `(${list}[-1:] == [${text}] or bool(${list}) and ${list}[-1] == ${text})`,
  taken: (set, text) => `(${text} in ${set} and ${set}.discard(${text}) is None)`,
  fold: (list, step, start) => `reduce(${step}, ${list}, ${start})`,
  some: (list, test) => `any((${test})(one) for one in ${list})`,
  every: (list, test) => `all(map(${test}, ${list}))`,
  found: (list, test) => `(next((one for one in ${list} if (${test})(one)), None) is not None)`,
  equals: either(
    (left, right) => `(${left} == ${right})`,
    (left, right) => `(${left} in (${right}, None))`,
  ),
  over: (left, right) => `(${left} > ${right})`,
  not: (flag) => `(not ${flag})`,
  and: (left, right) => `(${left} and ${right})`,
  or: (left, right) => `(${left} or ${right})`,
  choice: (test, yes, no) => `(${yes} if ${test} else ${no})`,
  length: (list) => `len(${list})`,
  size: (set) => `len(${set})`,
  mapGet: getOrZero,
  recordGet: getOrZero,
  plus: (left, right) => `(${left} + ${right})`,
  max: (left, right) => `max(${left}, ${right})`,
  sum: (list, part) => `sum(map(${part}, ${list}))`,
  first: (list) => `next(iter(${list}), "")`,
  firstOr: either(
    (list, other) => `(${list}[0] if ${list} else ${other})`,
    (list, other) => `(${list} or [${other}])[0]`,
  ),
  firstItem: (items) => `${items}[0]`,
  pop: (list) => `(${list}.pop() if ${list} else "")`,
  joined: (list) => `"".join(${list})[:2]`,
  listOf: (item) => `[${item}]`,
  appended,
  copyList: either(
    (list) => `list(${list})`,
    (list) => `${list}[:]`,
    (list) => `${list}.copy()`,
  ),
  deepCopy: (value) => `copy.deepcopy(${value})`,
  slice: (list, from) => `${list}[${from}:]`,
  filter: either(
    (list, test) => `[one for one in ${list} if (${test})(one)]`,
    (list, test) => `list(filter(${test}, ${list}))`,
  ),
  map: (list, change) => `[(${change})(one) for one in ${list}]`,
  flatMap: (list, change) => `[part for one in ${list} for part in (${change})(one)][:9]`,
  sorted: (list) => `sorted(${list})`,
  setItems: (set) => `sorted(${set})`,
  mapKeys: keys,
  recordKeys: keys,
  group: (groups, key) => `${groups}.get(${key}, [])`,
  setOf: either(
    (list) => `set(${list})`,
    (list) => `{one for one in ${list}}`,
  ),
  copyRecord: (record) => `copy.copy(${record})`,
  boxOf: (found, total, names) => `Box(${found}, total=${total}, names=${names})`,
  updateOf: (key, value) => `{${key}: ${value}}`,
  with: withKey,
  withState: (key, value, state) => withKey(state, key, value),
  merged: either(
    (left, right) => `{**${left}, **${right}}`,
    (left, right) => `(${left} | ${right})`,
  ),
  mergedIf: (left, test, right) => `{**${left}, **(${right} if ${test} else {})}`,
  fromKeys: either(
    (names, value) => `{key: ${value} for key in ${names}}`,
    (names, value) => `dict.fromkeys(${names}, ${value})`,
  ),
  lookUp: (text, a, b, other) => `{"a": ${a}, "b": ${b}}.get(${text}, ${other})`,
  plain: (value) => value,
  command: (update, route) => `Command(update=${update}, goto=${route})`,
  goto: (route) => `Command(goto=${route})`,
  sends: (list, route) => `[Send(${route}, {"mode": mode}) for mode in ${list}]`,

  push: (list, item) => `${list}.append(${item})`,
  pushAll: (list, items) => `${list}.extend(${items})`,
  unshift: either(
    (list, item) => `${list}.insert(0, ${item})`,
    (list, item) => `${list}[:0] = [${item}]`,
  ),
  dropLast: either(
    (list) => `if ${list}: ${list}.pop()`,
    (list) => `if ${list}: del ${list}[-1]`,
  ),
  dropFirst: (list) => `del ${list}[:1]`,
  clearList: (list) => `${list}.clear()`,
  sort: (list) => `${list}.sort()`,
  reverse: (list) => `${list}.reverse()`,
  setFirst: (list, item) => `if ${list}: ${list}[0] = ${item}`,
  append: either(
    (list, item) => `${list} = ${appended(list, item)}`,
    (list, item) => `${list} += [${item}]`,
  ),
  concat: either(
    (list, items) => `${list} = ${list} + ${items}`,
    (list, items) => `${list} += ${items}`,
  ),
  setAdd: either(
    (set, item) => `${set}.add(${item})`,
    (set, item) => `${set}.update({${item}})`,
  ),
  remove: (owner, item) => `${owner}.discard(${item})`,
  clear: (set) => `${set}.clear()`,
  mapSet: setItem,
  recordSet: setItem,
  mapCount: count,
  recordCount: count,
  groupAdd: either(
    (groups, key, item) => `${groups}.setdefault(${key}, []).append(${item})`,
    (groups, key, item) => `${groups}[${key}].append(${item})`,
  ),
  recordDelete: either(
    (record, key) => `${record}.pop(${key}, None)`,
    (record, key) => `if ${key} in ${record}: del ${record}[${key}]`,
  ),
  recordMerge: (record, more) => `${record}.update(${more})`,
  rebuild: either(
    (record, key, value) => `${record} = ${withKey(record, key, value)}`,
    (record, key, value) => `${record} |= {${key}: ${value}}`,
  ),
  assign: (place, value) => `${place} = ${value}`,
  add: (place, value) => `${place} += ${value}`,
  increment: (place) => `${place} += 1`,
  decrement: (place) => `${place} -= 1`,
  toggle: (place) => `${place} = not ${place}`,
  raise: either(
    (place, flag) => `${place} = ${place} or ${flag}`,
    (place, flag) => `${place} |= ${flag}`,
  ),
  swap: (left, right) => `${left}, ${right} = ${right}, ${left}`,
  recordDefault: (record, key, value) => `${record}.setdefault(${key}, ${value})`,
  pushEither: (test, yes, no, item) => `(${yes} if ${test} else ${no}).append(${item})`,
  pause: () => "await asyncio.sleep(0)",
  do: (call) => call,
  parse: (state) => `json.loads(${state}["raw"])`,
  return: (value = "") => `return ${value}`,
  throw: () => `raise ValueError("failed")`,
  break: () => "break",
  continue: () => "continue",
};

function literalOf({ type, value }: Tree): string {
  const made = { set: "set()", groups: "defaultdict(list)", box: "Box()" }[type!];
  return made ?? JSON.stringify(value).replaceAll("true", "True").replaceAll("false", "False");
}

const indented = (code: string) =>
  (code.trim() === "" ? "pass" : code.replace(/\n+/g, "\n").trim()).replace(/^/gm, "    ");

const PRELUDE = `import asyncio, copy, json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce

@dataclass
class Box:
    found: bool = False
    total: int = 0
    names: list = field(default_factory=list)
`;

/** The module's statements, and the function `body`. Each lap of a loop, and each function, starts with `onLap`. */
export function printBody({ tree: root }: Program, onLap = ""): string {
  const globals = new Set(root.blocks![0].flatMap(({ binds }) => binds!.slice(0, 1)));
  const isAsync = [...walk(root)].some(({ op }) => op === "gather" || op === "pause");

  /** A function has to name the variables from outside that it assigns. */
  function define(name: string, parameters: string[], statements: Tree[], start = "", prefix = ""): string {
    const whole = { op: "function", binds: parameters, blocks: [statements] };
    const outer = variablesAssignedIn(whole).difference(new Set([...walk(whole)].flatMap(({ binds = [] }) => binds)));
    const lines = [...outer].map((one) => `${globals.has(one) ? "global" : "nonlocal"} ${one}`);
    return `${prefix}def ${name}(${parameters.join(", ")}):\n${indented([...lines, start, ...statements.map(print)].join("\n"))}`;
  }

  function print(tree: Tree): string {
    const { op, name, binds = [] } = tree;
    const args = (tree.args ?? []).map(print);
    const typeOf = tree.args?.[0]?.type;
    if (op === "remove" && typeOf === "map") return SPELLINGS.recordDelete(...args);
    if (op in SPELLINGS) return SPELLINGS[op](...args);
    const [[a, b], [x, y], [first = [], second = [], third = []]] = [args, binds, tree.blocks ?? []];
    const lines = (block: Tree[]) => block.map(print).join("\n");
    const suite = (head: string, block: Tree[], start = "") => `${head}:\n${indented(`${start}\n${lines(block)}`)}`;
    const loop = (head: string, start = "") => suite(head, first, `${onLap}\n${start}`);
    const optional = (head: string, block: Tree[]) => (block.length > 0 ? `\n${suite(head, block)}` : "");
    const field = (key: string) => (typeOf === "box" ? `${a}.${key}` : `${a}["${key}"]`);
    const callbacks = () => (tree.args![0].args ?? []).filter((inner) => inner.op === "callback");
    const arm = (block: Tree[], at: number) => suite(`case ${tree.value![at] ? `"${tree.value![at]}"` : "_"}`, block);
    // prettier-ignore
    switch (op) {
      case "program": return `${PRELUDE}\n${lines(first)}\n${define("body", ["state"], second, "", isAsync ? "async " : "")}\n`;
      case "literal": return literalOf(tree);
      case "variable": return name!;
      case "field": return field(name!);
      case "call": return `${name}(${args.join(", ")})`;
      case "lambda": return `lambda ${x}: ${onLap && `${onLap} or `}${a}`;
      case "callback": return `on_${x}`;
      case "function":
      case "closure": return define(x, binds.slice(1), first, onLap);
      case "declare": return [...callbacks().map((one) => define(print(one), one.binds!, one.blocks![0], onLap)), `${x} = ${a}`].join("\n");
      case "unpack": return `${binds.join(", ")} = ${(tree.value as string[]).map(field).join(", ")}`;
      case "if": return suite(`if ${a}`, first) + optional("else", second);
      case "switch": return `match ${a}:\n${indented(tree.blocks!.map(arm).join("\n"))}`;
      case "try": return `${suite("try", first)}\n${suite("except Exception", second)}${optional("finally", third)}`;
      case "tryFinally": return `${suite("try", first)}\n${suite("finally", second)}`;
      case "each": return loop(`for ${x} in ${a}`);
      case "enumerate": return loop(`for ${y}, ${x} in enumerate(${a})`);
      case "indexed": return loop(`for ${y} in range(len(${a}))`, `${x} = ${a}[${y}]`);
      case "range": return loop(`for ${x} in range(${a})`);
      case "recordEntries":
      case "mapEntries": return loop(`for ${x}, ${y} in list(${a}.items())`);
      case "eachKey": return loop(`for ${x} in ${a}`);
      case "drain": return loop(`while ${a}`, `${x} = ${a}.pop(0)`);
      case "while": return `${x} = 0\n${loop(`while ${a} and ${x} < ${b}`, `${x} += 1`)}`;
      case "forever": return `${x} = 0\n${loop("while True", `if (${x} := ${x} + 1) > ${a}: break`)}`;
      case "gather": return `${define(`on_${x}`, [x], first, onLap, "async ")}\nawait asyncio.gather(*(on_${x}(one) for one in ${a}))`;
      default: throw new Error(`Python has no spelling for ${op}`);
    }
  }
  return print(root);
}

const TYPES = {
  items: "list[dict]",
  tags: "list[str]",
  notes: "list[str]",
  words: "list[str]",
  scores: "dict",
  mode: "str",
  count: "int",
  ready: "bool",
};

/** A module with one graph, in which the body is the only node that does anything, or the only router. */
export function printModule(program: Program): string {
  const wiring =
    program.role === "node"
      ? `builder.add_node("work", body)`
      : `builder.add_node("work", lambda state: {})\nbuilder.add_conditional_edges("work", body)`;
  return `from typing import Any, TypedDict
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send
${printBody(program)}
class State(TypedDict):
${[...INPUT_KEYS, ...OUTPUT_KEYS].map((key) => `    ${key}: ${TYPES[key] ?? "Any"}`).join("\n")}

builder = StateGraph(State)
${wiring}
builder.add_edge(START, "work")
graph = builder.compile()
`;
}
