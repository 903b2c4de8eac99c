/** Prints a generated graph as a Python module. Where code branches it asks `choose`, which the analyzer cannot see into. */
import { END, graphsOf, KEY_TYPES, targetOf } from "./graph-spec.ts";
import type {
  GraphSpec,
  KeyName,
  KeySpec,
  MutationSpec,
  NodeSpec,
  OutcomeSpec,
  ReducerName,
  RouterSpec,
  RouteSpec,
  WriteSpec,
} from "./graph-spec.ts";
import { type Printed, quote, sampleValue } from "./print-code.ts";

const HEADER = `import operator
from functools import wraps
from typing import Annotated, NotRequired, Optional, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Overwrite, Send
from outside_world import choose, jobs

def pass_on(step):
    @wraps(step)
    def run(state, config):
        return step(state, config)
    return run`;

const REDUCERS: Record<ReducerName, string[]> = {
  append: ["operator.add", "lambda had, more: [*had, *(more or [])]"],
  keepLast: ["lambda had, more: (had + more)[-3:]"],
  unique: ["lambda had, more: list(dict.fromkeys(had + more))"],
  sum: ["operator.add", "lambda had, more: had + more"],
  merge: ["operator.or_", "lambda had, more: {**had, **more}"],
  latest: ["lambda had, now: now"],
  latestSet: ["lambda had, now: had if now is None else now"],
};
const TYPES = { list: "list[str]", number: "int", text: "str", record: "dict[str, int]" };

const indented = (lines: string[]): string[] => lines.map((line) => `    ${line}`);
const fresh = (key: KeyName, writer: string): string => JSON.stringify(sampleValue(key, writer));

function printValue({ key, value }: WriteSpec, writer: string, idiom: number): string {
  if (value === "overwrite") return `Overwrite(${fresh(key, writer)})`;
  if (value !== "extended") return fresh(key, writer);
  const more = quote(`${writer} again`);
  return {
    list: idiom % 2 ? `state.get("${key}", []) + [${more}]` : `[*(state.get("${key}") or []), ${more}]`,
    number: `state.get("${key}", 0) + 1`,
    text: `f"{state.get('${key}')}!"`,
    record: `{**state.get("${key}", {}), ${more}: 1}`,
  }[KEY_TYPES[key]];
}

function printMutation(mutation: MutationSpec | undefined, writer: string, idiom: number): string[] {
  if (!mutation) return [];
  const { key, depth } = mutation;
  if (depth === "top") return [`state["${key}"] = ${fresh(key, `${writer} assigned`)}`];
  const isList = KEY_TYPES[key] === "list";
  const edit = (target: string): string =>
    isList
      ? `${target}${idiom % 2 ? ' += ["edited"]' : '.append("edited")'}`
      : `${target}["edits"] = ${target}.get("edits", 0) + 1`;
  return [
    [`if "${key}" in state:`, `    ${edit(`state["${key}"]`)}`],
    [`if (held := state.get("${key}")) is not None:`, `    ${edit("held")}`],
    ["def touch(target):", `    ${edit("target")}`, `touch(state.get("${key}", ${isList ? "[]" : "{}"}))`],
  ][idiom % 3]!;
}

function printRoutes(routes: RouteSpec[], label: (target: string) => string = quote): string {
  const items = routes.map((route) => {
    if ("to" in route) return label(route.to);
    const entries = route.payload.map((key) => `"${key}": state.get("${key}", ${fresh(key, "payload")})`);
    const send = `Send(${quote(route.send)}, {${entries.join(", ")}})`;
    return route.many ? `*[${send} for _ in jobs()]` : send;
  });
  return items.length === 1 && !items[0]!.startsWith("*") ? items[0]! : `[${items.join(", ")}]`;
}

function printOutcome(outcome: OutcomeSpec, writer: string, idiom: number): string[] {
  if (outcome.throws) return ['raise RuntimeError("planned failure")'];
  const values = outcome.writes.map((write) => [write.key, printValue(write, writer, idiom)]);
  const entries = values.map(([key, value]) => `"${key}": ${value}`);
  const whole = outcome.spreadsState ? ["state"] : [];
  const literal = `{${[...whole.map((name) => `**${name}`), ...entries].join(", ")}}`;
  const finish = (update: string): string => {
    if (outcome.goto.length === 0 && !outcome.toParent && idiom % 7 !== 6) return `return ${update}`;
    const goto = outcome.goto.length > 0 ? `, goto=${printRoutes(outcome.goto)}` : "";
    return `return Command(update=${update}${goto}${outcome.toParent ? ", graph=Command.PARENT" : ""})`;
  };
  return [
    [finish(literal)],
    [finish([...whole, `{${entries.join(", ")}}`].join(" | "))],
    [`update = ${literal}`, finish("update")],
    [
      `update = ${outcome.spreadsState ? "state.copy()" : "{}"}`,
      ...values.map(([key, value]) => `update["${key}"] = ${value}`),
      finish("update"),
    ],
    [finish(`dict(${[...whole, ...values.map((pair) => pair.join("="))].join(", ")})`)],
  ][idiom % 5]!;
}

function printBranches(site: string, branches: string[][], idiom: number): string[] {
  if (branches.length === 1) return branches[0]!;
  const choice = `choose(${quote(site)}, ${branches.length}, config)`;
  const last = branches.length - 1;
  if (idiom % 2) {
    const cases = branches.flatMap((code, index) => [`case ${index === last ? "_" : index}:`, ...indented(code)]);
    return [`match ${choice}:`, ...indented(cases)];
  }
  const tests = branches.flatMap((code, at) => (at === last ? code : [`if choice == ${at}:`, ...indented(code)]));
  return [`choice = ${choice}`, ...tests];
}

function printFunction(name: string, view: string | undefined, body: string[], idiom: number): Printed {
  const parameters = `state${view ? `: ${view}` : ""}, config`;
  const plain = [`def ${name}(${parameters}):`, ...indented(body)];
  const inClass = (method: string): string[] => [
    `class Owner_${name}:`,
    ...indented([`def ${method}(self, ${parameters}):`, ...indented(body)]),
  ];
  const forms: [string[], string][] = [
    [plain, name],
    [[`def make_${name}():`, ...indented([...plain, `return ${name}`])], `make_${name}()`],
    [inClass("step"), `Owner_${name}().step`],
    [inClass("__call__"), `Owner_${name}()`],
    [["@pass_on", ...plain], name],
  ];
  const [lines, reference] = forms[Math.floor(idiom / 8) % forms.length]!;
  return { declaration: lines.join("\n"), reference };
}

function bodyOf({ name, action, idiom }: NodeSpec): string[] {
  if (action.kind === "code") {
    const outcomes = action.outcomes.map((outcome, index) => printOutcome(outcome, `${name}.${index}`, idiom));
    return [...printMutation(action.mutation, name, idiom), ...printBranches(name, outcomes, idiom)];
  }
  const call = `${action.graph.name}.invoke(state)`;
  const key = "picks" in action && action.picks;
  if (key) return [`result = ${call} or {}`, `return {"${key}": result["${key}"]} if "${key}" in result else {}`];
  return [idiom % 2 ? `return ${call}` : `return {**(${call} or {})}`];
}

function printSchema(graph: GraphSpec, name: string, names: KeyName[]): string {
  const typeOf = ({ name: key, reducer, hasDefault }: KeySpec): string => {
    const type = TYPES[KEY_TYPES[key]];
    if (!reducer) return graph.idiom % 2 ? `NotRequired[${type}]` : type;
    return `Annotated[${hasDefault ? type : `Optional[${type}]`}, ${reducer}_${graph.name}]`;
  };
  const keys = names.map((key) => graph.keys.find((one) => one.name === key)!);
  const [first, ...rest] = keys.map((key) => `    ${key.name}: ${typeOf(key)}`);
  return [
    [`class ${name}(TypedDict):`, first, ...rest],
    [`class Base${name}(TypedDict):`, first, `class ${name}(Base${name}):`, ...rest, "    pass"],
    [`${name} = TypedDict("${name}", {${keys.map((key) => `"${key.name}": ${typeOf(key)}`).join(", ")}})`],
  ][Math.floor(graph.idiom / 6) % 3]!.join("\n");
}

/** What comes before the builder, and the call on it. */
type Part = [declarations: string[], call: string];

function printNode(graph: GraphSpec, node: NodeSpec): Part {
  const { name, action, input, defer, idiom } = node;
  const view = input ? `View_${name}` : `State_${graph.name}`;
  const isAnnotated = action.kind !== "mount" && idiom % 4 < 2;
  const { declaration, reference } =
    action.kind === "mount"
      ? { declaration: "", reference: action.graph.name }
      : printFunction(name, isAnnotated ? view : undefined, bodyOf(node), idiom);
  const options = [input && !isAnnotated && `input_schema=${view}`, defer && "defer=True"].filter(Boolean);
  return [
    [input ? printSchema(graph, view, input) : "", declaration],
    `.add_node(${[quote(name), reference, ...options].join(", ")})`,
  ];
}

function printRouter(graph: GraphSpec, { source, choices, hasPathMap, mutation, idiom }: RouterSpec): Part {
  const name = `after_${source}_${graph.name}`;
  const label = (target: string): string => quote(hasPathMap && idiom % 3 ? `to ${target}` : target);
  const branches = choices.map((routes) => [`return ${printRoutes(routes, label)}`]);
  const body = [...printMutation(mutation, name, idiom), ...printBranches(name, branches, idiom)];
  // Without an annotation a router has the view of its node.
  const isAnnotated = idiom % 4 < 2 || graph.nodes.some((node) => node.name === source && node.input);
  const { declaration, reference } = printFunction(name, isAnnotated ? `State_${graph.name}` : undefined, body, idiom);
  const known = [END, ...graph.nodes.map((node) => node.name)];
  const targets = [...new Set(choices.flat().map(targetOf))].filter((target) => known.includes(target));
  const pathMap = `, {${targets.map((target) => `${label(target)}: ${quote(target)}`).join(", ")}}`;
  return [[declaration], `.add_conditional_edges(${quote(source)}, ${reference}${hasPathMap ? pathMap : ""})`];
}

function printGraph(graph: GraphSpec): string[] {
  const { name, keys, idiom } = graph;
  const reducers = [...new Set(keys.flatMap((key) => key.reducer ?? []))].map(
    (reducer) => `${reducer}_${name} = ${REDUCERS[reducer][idiom % REDUCERS[reducer].length]}`,
  );
  const schemas = (["state", "input", "output"] as const).flatMap((part) => {
    const title = `${part[0]!.toUpperCase()}${part.slice(1)}_${name}`;
    return graph[part] ? [{ option: `${part}_schema=${title}`, code: printSchema(graph, title, graph[part]) }] : [];
  });
  const edges = graph.edges.map(({ sources, target }): Part => {
    const from = sources.length > 1 ? `[${sources.map(quote).join(", ")}]` : quote(sources[0]!);
    return [[], `.add_edge(${from}, ${quote(target)})`];
  });
  const nodes = graph.nodes.map((node) => printNode(graph, node));
  const parts = [...nodes, ...edges, ...graph.routers.map((router) => printRouter(graph, router))];
  const creation = `StateGraph(${schemas.map(({ option }) => option).join(", ")})`;
  const calls = parts.map(([, call]) => call);
  const statements = [`builder = ${creation}`, ...calls.map((call) => `builder${call}`)];
  const layouts = [
    [`${name} = (`, ...indented([creation, ...calls, ".compile()"]), ")"],
    [...statements, `${name} = builder.compile()`],
    [`def build_${name}():`, ...indented([...statements, "return builder.compile()"]), `${name} = build_${name}()`],
  ];
  return [...reducers, ...schemas.map(({ code }) => code), ...parts.flatMap(([code]) => code), ...layouts[idiom % 3]!];
}

export function printPython(root: GraphSpec): string {
  return [HEADER, ...graphsOf(root).flatMap(printGraph).filter(Boolean), ""].join("\n");
}
