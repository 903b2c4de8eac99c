import { check } from "@contract-check/analyzer";
import { workspace } from "../workspace.ts";

export const LIBRARY = '"@langchain/langgraph"';
export const IMPORTS = `import { Annotation, START, StateGraph } from ${LIBRARY};`;

/** A graph with a `parallel-write` fault, made by `maker`. */
export const wiring = (maker = "StateGraph") => `new ${maker}(Annotation.Root({ notes: Annotation() }))
  .addNode("web", () => ({ notes: ["web"] }))
  .addNode("docs", () => ({ notes: ["docs"] }))
  .addEdge(START, "web")
  .addEdge(START, "docs")
  .compile()`;

export const FAULTY = `${IMPORTS}\nexport const graph = ${wiring()};\n`;
const SOUND = FAULTY.replace('START, "docs"', '"web", "docs"').replace('() => ({ notes: ["docs"] })', "() => ({})");

/** A package with one sound graph, so that it would pass if nothing else were found. */
export const project = (files) => workspace({ "package.json": "{}", "src/sound.ts": SOUND, ...files });

/** Each finding as `file rule`. */
export async function findingsIn(user, options = {}) {
  const { findings, crashes } = await check({ cwd: user.root, ...options });
  return [...findings.map(({ location, rule }) => `${location.file} ${rule}`), ...crashes.map(({ stack }) => stack)];
}
