import { range } from "../helpers.js";

const KEYS = 100;
/** The subgraph is the fiftieth node. */
const NODES = 49;

/** Key `i` is of kind `i % 4`. Node `i` reads and writes keys `2i` and `2i + 1`. */
const kinds = [
  { declare: () => "Annotation<string>", from: (key) => `state.${key}.trim()` },
  {
    declare: () => "Annotation<string[]>({ reducer: (had, more) => had.concat(more), default: () => [] })",
    from: (key) => `state.${key}.filter((line) => line !== "")`,
  },
  { declare: () => "Annotation<number>", from: (key) => `state.${key} + 1` },
  {
    declare: (index) => `Annotation<{ title: string; steps: { done: boolean; note${index}?: string }[] }>`,
    from: (key) => `{ title: state.${key}.title, steps: state.${key}.steps.filter((step) => !step.done) }`,
  },
];

const kindOf = (key) => kinds[key % kinds.length];

function body(index) {
  const writes = [2 * index, 2 * index + 1].map((key) => `key${key}: ${kindOf(key).from(`key${key}`)}`);
  if (index % 5 === 0) writes.push("messages: [await model.invoke(state.messages)]");
  return `({ ${writes.join(", ")} })`;
}

/** A graph of 50 nodes and 100 keys, with or without the four calls. */
export function graphSource(typed) {
  const call = (name, schema, argument) => (typed ? `${name}(${schema}${argument})` : argument);
  const action = (index) =>
    call("node", "State, ", `async (state${typed ? "" : ": typeof State.State"}) => ${body(index)}`);
  const addNode = (index) => `.addNode("node${index}", node${index})`;
  const lastTwo = `{ node${NODES - 2}, node${NODES - 1} }`;
  const chain = [
    "new StateGraph(State)",
    ...range(NODES - 2).map(addNode),
    `.addNode("child", ${call("wall", "State, ", "child")})`,
    `.addNode(${call("parallel", "State, ", lastTwo)})`,
    '.addEdge(START, "child").addEdge("child", "node0")',
    ...range(NODES - 1).map((index) => `.addEdge("node${Math.min(index, NODES - 3)}", "node${index + 1}")`),
    ".compile()",
  ];

  return `
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { Annotation, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
${typed ? 'import { checked, node, parallel, wall } from "contract-check/types";' : ""}

declare const model: BaseChatModel;

const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  ${range(KEYS - 1)
    .map((key) => `key${key}: ${kindOf(key).declare(key)},`)
    .join("\n  ")}
});

const child = new StateGraph(Annotation.Root({ key0: Annotation<string> }))
  .addNode("inner", () => ({ key0: "" }))
  .addEdge(START, "inner")
  .compile();

${range(NODES)
  .map((index) => `const node${index} = ${action(index)};`)
  .join("\n")}

export const graph = ${call("checked", "", chain.join("\n  "))};
`;
}
