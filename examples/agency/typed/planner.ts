import { node } from "contract-check/types";
import { AgencyState } from "./state.ts";

export const planner = node(
  AgencyState,
  (state) => ({ outline: [`Why ${state.topic} matter`, `How ${state.topic} work`] }),
  { reads: ["topic"], writes: ["outline"] },
);
