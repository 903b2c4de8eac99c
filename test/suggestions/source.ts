const APPEND = "(had: string[], more: string[]) => had.concat(more)";
const SUM = "(had: number, more: number) => had + more";
const LIST = "z.array(z.string())";

const zodStyle = (module) => ({
  imports: `import { z } from "${module}";`,
  schema: (fields) => `z.object({\n${fields}})`,
  text: "z.string().optional()",
  list: `${LIST}.optional()`,
  log: `withLangGraph(${LIST}, { reducer: { fn: ${APPEND} }, default: (): string[] => [] })`,
  total: `withLangGraph(z.number(), { reducer: { fn: ${SUM} }, default: (): number => 0 })`,
  messages: "MessagesZodState.shape.messages",
});

/** How each kind of schema declares each kind of key. */
export const STYLES = {
  Annotation: {
    imports: "",
    schema: (fields) => `Annotation.Root({\n${fields}})`,
    text: "Annotation<string>",
    list: "Annotation<string[]>",
    log: `Annotation<string[]>({ reducer: ${APPEND}, default: () => [] })`,
    total: `Annotation<number>({ reducer: ${SUM}, default: () => 0 })`,
    messages: "MessagesAnnotation.spec.messages",
  },
  StateSchema: {
    imports: 'import { z } from "zod";',
    schema: (fields) => `new StateSchema({\n${fields}})`,
    text: "z.string().optional()",
    list: `${LIST}.optional()`,
    log: `new ReducedValue(${LIST}.default(() => []), { reducer: ${APPEND} })`,
    total: `new ReducedValue(z.number().default(0), { reducer: ${SUM} })`,
    messages: "MessagesValue",
  },
  "zod 4": zodStyle("zod"),
  "zod 3": zodStyle("zod/v3"),
};

const EXPORTS = {
  "@langchain/core/messages": "AIMessage",
  "@langchain/langgraph/zod": "withLangGraph",
  "@langchain/langgraph":
    "Annotation Command MessagesAnnotation MessagesValue MessagesZodState ReducedValue Send START StateGraph StateSchema",
};

/** A module that declares `schemas` in one style, followed by `code`. It imports only what it uses. */
export function source(styleName, schemas, code) {
  const style = STYLES[styleName];
  const declarations = Object.entries(schemas).map(([name, keys]) => {
    const fields = Object.entries(keys).map(([key, kind]) => `  ${key}: ${style[kind] ?? kind},\n`);
    return `const ${name} = ${style.schema(fields.join(""))};\n`;
  });
  const body = `${declarations.join("")}\n${code}\n`;
  const imports = Object.entries(EXPORTS).flatMap(([module, names]) => {
    const used = names.split(" ").filter((name) => new RegExp(`\\b${name}\\b`).test(body));
    return used.length > 0 ? [`import { ${used.join(", ")} } from "${module}";`] : [];
  });
  return `${[...imports, style.imports].join("\n")}\n${body}`;
}

function wired(name, schema, nodes, sourceOf) {
  const names = Object.keys(nodes);
  return [
    `export const ${name} = new StateGraph(${schema})`,
    ...names.map((node) => `  .addNode("${node}", ${nodes[node]})`),
    ...names.map((node, index) => `  .addEdge(${sourceOf(names[index - 1])}, "${node}")`),
    "  .compile();\n",
  ].join("\n");
}

export function inSequence(nodes, name = "graph", schema = "State") {
  return wired(name, schema, nodes, (previous) => (previous ? `"${previous}"` : "START"));
}

export function inParallel(nodes, name = "graph", schema = "State") {
  return wired(name, schema, nodes, () => "START");
}
