import { AIMessage } from "@langchain/core/messages";
import { node } from "contract-check/types";
import { AgencyState } from "./state.ts";

export const writer = node(AgencyState, (state) => {
  const sections = [...state.outline, `Sources: ${state.research}`];
  return { draft: sections.join("\n"), messages: [new AIMessage("The draft is ready.")] };
});
