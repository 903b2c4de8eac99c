import type { Agency } from "./state.ts";

export function planner(state: Agency) {
  return { outline: [`Why ${state.topic} matter`, `How ${state.topic} work`] };
}
