import type { Agency } from "./state.ts";

export function copyEditor(state: Agency) {
  return { headlines: [state.draft.split("\n")[0]] };
}

export function searchEditor(state: Agency) {
  return { headlines: [`Ten facts about ${state.topic}`] };
}
