import type { Agency } from "./state.ts";

export function copyEditor(state: Agency) {
  return { headline: state.draft.split("\n")[0] };
}

export function searchEditor(state: Agency) {
  return { headline: `Ten facts about ${state.topic}` };
}
