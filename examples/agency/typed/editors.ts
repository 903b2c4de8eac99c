import { node } from "contract-check/types";
import { AgencyState } from "./state.ts";

export const copyEditor = node(AgencyState, (state) => ({ headlines: state.draft.split("\n", 1) }));

export const searchEditor = node(AgencyState, (state) => ({ headlines: [`Ten facts about ${state.topic}`] }));
