const GRAPHS = 15;
const NODES = 6;
const FILES = 200;

const range = (count) => Array.from({ length: count }, (_, index) => index);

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

const STATE = `import { Annotation } from "@langchain/langgraph";
import { Base } from "../shared/base.ts";

export const State = Annotation.Root({
  ...Base.spec,
${range(NODES + 1)
  .map((index) => `  part${index}: Annotation<string>,`)
  .join("\n")}
});
`;

/** The first node of each graph sorts state in place, so that a lint has a finding and a quick fix to make. */
const node = (index) => `import { ChatOpenAI } from "@langchain/openai";
import { describe0 } from "../shared/text.ts";
import type { State } from "./state.ts";

export async function step${index}(state: typeof State.State) {
  const ranked = ${index === 0 ? "state.entries" : "[...state.entries]"}.sort((a, b) => b.score - a.score);
  const prompt = \`Write about \${state.topic} after \${state.part${index}}, using \${describe0(ranked)}\`;
  const reply = await new ChatOpenAI({ temperature: 0 }).invoke(prompt);
  if (!reply.text) return { entries: [{ title: "no reply", score: 0 }] };
  return { part${index + 1}: reply.text, messages: [reply] };
}

${helpers("format", 5)}`;

const GRAPH = `import { END, START, StateGraph } from "@langchain/langgraph";
import { State } from "./state.ts";
${range(NODES)
  .map((index) => `import { step${index} } from "./step${index}.ts";`)
  .join("\n")}

export const graph = new StateGraph(State)
${range(NODES)
  .map(
    (index) =>
      `  .addNode("step${index}", step${index})\n  .addEdge(${index ? `"step${index - 1}"` : "START"}, "step${index}")`,
  )
  .join("\n")}
  .addConditionalEdges("step${NODES - 1}", (state) => (state.part${NODES} ? END : "step1"))
  .compile();
`;

/** 200 TypeScript files: 15 graphs of 6 nodes over two shared files, and files that no graph reaches. */
export function projectFiles() {
  const files = { "shared/base.ts": BASE, "shared/text.ts": helpers("describe", 8) };
  for (const graph of range(GRAPHS)) {
    files[`agent${graph}/state.ts`] = STATE;
    files[`agent${graph}/graph.ts`] = GRAPH;
    for (const index of range(NODES)) files[`agent${graph}/step${index}.ts`] = node(index);
  }
  for (const index of range(FILES - Object.keys(files).length)) files[`web/page${index}.ts`] = helpers("render", 10);
  return files;
}
