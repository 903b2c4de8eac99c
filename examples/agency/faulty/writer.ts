import { AIMessage } from "@langchain/core/messages";
import type { Agency } from "./state.ts";

export function writer(state: Agency) {
  const sections = state.outline;
  sections.push(`Sources: ${state.research}`);
  return { draft: sections.join("\n"), messages: [new AIMessage("The draft is ready.")] };
}
