import { sharedBy } from "../../../collections/table.ts";
import { type GraphUse, methodsOfGraph } from "../../../langgraph/caller-run.ts";
import { isFalse } from "../../../langgraph/settings.ts";
import { openPart } from "../../../values/objects.ts";
import type { GraphMember } from "../../../values/tracing.ts";
import type { Call } from "../../../values/values.ts";
import { option, passed } from "../builtins/arguments.ts";

function running(call: Call, gives: GraphUse["gives"]): GraphUse {
  const { m, keywords } = call;
  const isSet = (name: string): boolean => option(call, -1, name) !== undefined && !isFalse(option(call, -1, name));
  const isWrapped =
    ["subgraphs", "output_keys", "version"].some(isSet) ||
    (keywords !== undefined && openPart(m, keywords) !== undefined);
  const [input, config] = [passed(call, 0, "input", "inputs"), passed(call, 1, "config")];
  return { action: "run", input, config, gives, mode: option(call, -1, "stream_mode"), isWrapped };
}

function inspecting(gives: GraphUse["gives"]): (call: Call) => GraphUse {
  return (call) => ({ action: "inspect", config: passed(call, 0, "config"), gives });
}

const USES: Record<string, (call: Call) => GraphUse> = {
  ...sharedBy("invoke ainvoke", (call: Call) => running(call, "state")),
  ...sharedBy("batch abatch", (call: Call) => ({ ...running(call, "state"), isBatch: true })),
  ...sharedBy("stream astream", (call: Call) => running(call, "stream")),
  ...sharedBy("astream_events astream_log", (call: Call) => running(call, "events")),
  ...sharedBy("update_state aupdate_state", (call: Call): GraphUse => ({
    action: "update",
    input: passed(call, 1, "values"),
    config: passed(call, 0, "config"),
    gives: "other",
  })),
  ...sharedBy("get_state aget_state", inspecting("snapshot")),
  ...sharedBy("get_state_history aget_state_history", inspecting("other")),
};

export const GRAPH_MEMBERS: Record<string, GraphMember> = {
  ...sharedBy(Object.keys(USES).join(" "), "use"),
  ...sharedBy("add_node add_edge add_conditional_edges add_sequence set_node_defaults validate", "same"),
  ...sharedBy("set_entry_point set_conditional_entry_point set_finish_point compile with_config with_retry", "same"),
  ...sharedBy("name get_name get_graph aget_graph get_input_jsonschema get_output_jsonschema store", "inert"),
  checkpointer: "saver",
};

export const graphMethod = methodsOfGraph(USES);
