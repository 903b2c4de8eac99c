import { range } from "./helpers.js";

function helpers(prefix, count) {
  const helper = (index) => `
export function ${prefix}${index}(records: Entry[], limit = ${index + 3}): string {
  const seen = new Set<string>();
  const lines: string[] = [];
  for (const { title, score } of records) {
    if (seen.has(title) || score < ${index}) continue;
    seen.add(title);
    lines.push(\`\${title.trim()}: \${score.toFixed(2)}\`);
  }
  return lines.slice(0, limit).join("\\n");
}
`;
  return `export interface Entry {\n  title: string;\n  score: number;\n}\n${range(count).map(helper).join("")}`;
}

const BASE = `import { Annotation, MessagesAnnotation } from "@langchain/langgraph";
import type { Entry } from "./text.ts";

export const Base = Annotation.Root({
  ...MessagesAnnotation.spec,
  topic: Annotation<string>,
  entries: Annotation<Entry[]>({ reducer: (had, more) => had.concat(more), default: () => [] }),
});
`;

const state = (nodes, notes) => `import { Annotation } from "@langchain/langgraph";
import { Base } from "../shared/base.ts";

export const State = Annotation.Root({
  ...Base.spec,
${range(nodes + 1)
  .map((index) => `  part${index}: Annotation<string>,`)
  .concat(notes.map((note) => `  ${note}: Annotation<string>,`))
  .join("\n")}
});
`;

/** The first node of each graph sorts state in place, so that a lint has a finding and a quick fix to make. */
const node = (index, notes) => `import { ChatOpenAI } from "@langchain/openai";
import { describe0 } from "../shared/text.ts";
import type { State } from "./state.ts";

export async function step${index}(state: typeof State.State) {
  const ranked = ${index === 0 ? "state.entries" : "[...state.entries]"}.sort((a, b) => b.score - a.score);
  const prompt = \`Write about \${state.topic} after \${state.part${index}}, using \${describe0(ranked)}\`;
  const reply = await new ChatOpenAI({ temperature: 0 }).invoke(prompt);
  if (!reply.text) return { entries: [{ title: "no reply", score: 0 }] };
  return { part${index + 1}: reply.text, messages: [reply]${notes.map((note) => `, ${note}: state.${note} + reply.text`).join("")} };
}

${helpers("format", 5)}`;

const graph = (nodes) => `import { END, START, StateGraph } from "@langchain/langgraph";
import { State } from "./state.ts";
${range(nodes)
  .map((index) => `import { step${index} } from "./step${index}.ts";`)
  .join("\n")}

export const graph = new StateGraph(State)
${range(nodes)
  .map(
    (index) =>
      `  .addNode("step${index}", step${index})\n  .addEdge(${index ? `"step${index - 1}"` : "START"}, "step${index}")`,
  )
  .join("\n")}
  .addConditionalEdges("step${nodes - 1}", (state) => (state.part${nodes} ? END : "step1"))
  .compile();
`;

/**
 * Graphs over two shared files, and `unrelated` files that no graph reaches: by default, 200 TypeScript files.
 * Each node has a key of its own, and a share of the graph's further `keys` to read and write.
 */
export function planOf({ graphs = 15, nodes = 6, keys = 0, unrelated = 78 } = {}) {
  const notes = range(keys).map((key) => `note${key}`);
  return { graphs, nodes, unrelated, notes, shareOf: (index) => notes.filter((_, key) => key % nodes === index) };
}

export function projectFiles(size) {
  const { graphs, nodes, unrelated, notes, shareOf } = planOf(size);
  const files = { "shared/base.ts": BASE, "shared/text.ts": helpers("describe", 8) };
  for (const folder of range(graphs).map((index) => `agent${index}`)) {
    files[`${folder}/state.ts`] = state(nodes, notes);
    files[`${folder}/graph.ts`] = graph(nodes);
    for (const index of range(nodes)) files[`${folder}/step${index}.ts`] = node(index, shareOf(index));
  }
  for (const index of range(unrelated)) files[`web/page${index}.ts`] = helpers("render", 10);
  return files;
}
