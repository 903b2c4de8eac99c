/** Prints a generated graph as a module that exports `graph`, for LangGraph or for the reference runtime. */
import { graphsOf, KEY_TYPES, targetOf } from "./graph-spec.ts";
import type { GraphSpec, KeyName, KeySpec, NodeSpec, ReducerName } from "./graph-spec.ts";
import { printNode, printRouter, quote, type Dialect } from "./print-code.ts";

export interface PrintOptions {
  dialect: Dialect;
  /** Also use `StateSchema` and zod, whose validation the reference runtime does not have. */
  validatedSchemas?: boolean;
}

const REDUCERS: Record<ReducerName, string[]> = {
  append: ["(had, more) => had.concat(more)", "(had, more) => [...had, ...(more ?? [])]"],
  keepLast: ["(had, more) => had.concat(more).slice(-3)"],
  unique: ["(had, more) => [...new Set(had.concat(more))]"],
  sum: ["(had, more) => had + more"],
  merge: ["(had, more) => ({ ...had, ...more })", "(had, more) => Object.assign({}, had, more)"],
  latest: ["(_had, now) => now"],
  latestSet: ["(had, now) => now ?? had"],
};
const DEFAULTS = { list: "[]", number: "0", text: '""', record: "{}" };
const ZOD_TYPES = {
  list: "z.array(z.any())",
  number: "z.number()",
  text: "z.string()",
  record: "z.record(z.string(), z.any())",
};

export function printModule(root: GraphSpec, options: PrintOptions): string {
  const header =
    options.dialect === "reference"
      ? ['import { Command, END, Overwrite, Send, START } from "contract-check/runtime";']
      : [
          'import { Annotation, Command, END, Overwrite, ReducedValue, Send, START, StateGraph, StateSchema } from "@langchain/langgraph";',
          'import { withLangGraph } from "@langchain/langgraph/zod";',
          'import { z } from "zod";',
        ];
  const print = options.dialect === "reference" ? printDefinition : printBuilder;
  return [
    ...header,
    'import { choose, jobs } from "outside-world";',
    "const passOn = (step) => (state, context) => step(state, context);",
    ...graphsOf(root).flatMap((graph) => ["", ...printReducers(graph), ...print(graph, options)].filter(Boolean)),
    `export const graph = ${root.name};\n`,
  ].join("\n");
}

function printReducers({ name, keys, idiom }: GraphSpec): string[] {
  return [...new Set(keys.flatMap((key) => key.reducer ?? []))].map(
    (reducer) => `const ${reducer}_${name} = ${REDUCERS[reducer][idiom % REDUCERS[reducer].length]};`,
  );
}

const defaultOf = (key: KeySpec): string => `() => (${DEFAULTS[KEY_TYPES[key.name]]})`;

function printChannel(key: KeySpec, graph: GraphSpec): string {
  if (!key.reducer) return "{}";
  return `{ reducer: ${key.reducer}_${graph.name}${key.hasDefault ? `, default: ${defaultOf(key)}` : ""} }`;
}

function printFields(graph: GraphSpec, names: KeyName[], field: (key: KeySpec) => string): string {
  const keys = names.map((name) => graph.keys.find((key) => key.name === name)!);
  return `{ ${keys.map((key) => `${key.name}: ${field(key)}`).join(", ")} }`;
}

function printSchemas(graph: GraphSpec, schema: (names: KeyName[]) => string): string {
  const parts = (["state", "input", "output"] as const).filter((part) => graph[part]);
  return parts.map((part) => `${part}: ${schema(graph[part]!)}`).join(",\n  ");
}

function printCode(graph: GraphSpec, dialect: Dialect) {
  const names = graph.nodes.map((node) => node.name);
  const nodes = graph.nodes.map((node) => ({ ...node, ...printNode(node, dialect) }));
  const routers = graph.routers.map((router) => ({ ...router, ...printRouter(router, graph.name, names) }));
  return { nodes, routers, declarations: [...nodes, ...routers].map((printed) => printed.declaration) };
}

const printSources = (sources: string[]): string =>
  sources.length === 1 ? quote(sources[0]!) : `[${sources.map(quote).join(", ")}]`;

function printDefinition(graph: GraphSpec): string[] {
  const schema = (names: KeyName[]): string => printFields(graph, names, (key) => printChannel(key, graph));
  const { nodes, routers, declarations } = printCode(graph, "reference");
  return [
    ...declarations,
    `const ${graph.name} = {\n  ${printSchemas(graph, schema)},\n  nodes: {`,
    ...nodes.map(
      ({ name, reference, input, defer }) =>
        `    ${name}: { run: ${reference}, input: ${input && schema(input)}, defer: ${defer} },`,
    ),
    `  },\n  edges: [${graph.edges.map((edge) => `[${printSources(edge.sources)}, ${quote(edge.target)}]`).join(", ")}],`,
    "  routers: {",
    ...routers.map(({ source, reference, pathMap }) => `    ${source}: { route: ${reference}, pathMap: ${pathMap} },`),
    "  },\n};",
  ];
}

function schemaPrinter(graph: GraphSpec, validated: boolean): (names: KeyName[]) => string {
  const zodType = (key: KeySpec): string => `${ZOD_TYPES[KEY_TYPES[key.name]]}.optional()`;
  const reducer = (key: KeySpec): string => `${key.reducer}_${graph.name}`;
  const annotation = (key: KeySpec): string => `Annotation(${key.reducer ? printChannel(key, graph) : ""})`;
  const stateField = (key: KeySpec): string => {
    const type = key.hasDefault ? `${zodType(key)}.default(${defaultOf(key)})` : zodType(key);
    return key.reducer ? `new ReducedValue(${type}, { reducer: ${reducer(key)} })` : type;
  };
  const zodField = (key: KeySpec): string => {
    const initial = key.hasDefault ? `, default: ${defaultOf(key)}` : "";
    return key.reducer
      ? `withLangGraph(${zodType(key)}, { reducer: { fn: ${reducer(key)} }${initial} })`
      : zodType(key);
  };
  const styles: ((names: KeyName[]) => string)[] = [
    (names) => `Annotation.Root(${printFields(graph, names, annotation)})`,
    ([first, ...rest]) =>
      `Annotation.Root({ ...Annotation.Root(${printFields(graph, [first!], annotation)}).spec, ...${printFields(graph, rest, annotation)} })`,
    (names) => `new StateSchema(${printFields(graph, names, stateField)})`,
    (names) => `z.object(${printFields(graph, names, zodField)})`,
  ];
  return styles[Math.floor(graph.idiom / 6) % (validated ? 4 : 2)]!;
}

function printBuilder(graph: GraphSpec, options: PrintOptions): string[] {
  const schema = schemaPrinter(graph, options.validatedSchemas ?? false);
  const { nodes, routers, declarations } = printCode(graph, "langgraph");
  const nodeOptions = ({ action, input, defer }: NodeSpec): string => {
    const gotos = action.kind === "code" ? action.outcomes.flatMap((it) => (it.toParent ? [] : it.goto)) : [];
    const ends = graph.nodes.filter(({ name }) => gotos.map(targetOf).includes(name)).map(({ name }) => quote(name));
    const parts = [input && `input: ${schema(input)}`, defer && "defer: true", ends.length && `ends: [${ends.join()}]`];
    return parts.some(Boolean) ? `, { ${parts.filter(Boolean).join(", ")} }` : "";
  };
  const creation = `new StateGraph(${graph.input || graph.output ? `{\n  ${printSchemas(graph, schema)},\n}` : schema(graph.state)})`;
  const additions = nodes.map((node) => `.addNode(${quote(node.name)}, ${node.reference}${nodeOptions(node)})`);
  const edges = graph.edges.map(({ sources, target }) => `${printSources(sources)}, ${quote(target)}`);
  const branches = routers.map(
    ({ source, reference, pathMap }) =>
      `.addConditionalEdges(${quote(source)}, ${reference}${pathMap ? `, ${pathMap}` : ""})`,
  );
  const calls = [...additions, ...edges.map((edge) => `.addEdge(${edge})`), ...branches];

  const builder = `builder_${graph.name}`;
  const statements = (parts: string[]): string[] => parts.map((call) => `${builder}${call};`);
  const layouts = [
    [`const ${graph.name} = ${creation}`, ...calls.map((call) => `  ${call}`), "  .compile();"],
    [`const ${builder} = ${creation};`, ...statements(calls), `const ${graph.name} = ${builder}.compile();`],
    [
      `function build_${graph.name}() {\nconst ${builder} = ${creation};`,
      ...statements([...additions, ...branches]),
      `for (const [from, to] of [${edges.map((edge) => `[${edge}]`).join(", ")}]) ${builder}.addEdge(from, to);`,
      `return ${builder}.compile();\n}\nconst ${graph.name} = build_${graph.name}();`,
    ],
  ];
  return [...declarations, ...layouts[graph.idiom % 3]!];
}
