import { sharedBy } from "../../../collections/table.ts";
import { type GraphUse, methodsOfGraph } from "../../../langgraph/caller-run.ts";
import { openPart, setting } from "../../../values/objects.ts";
import type { GraphMember } from "../../../values/tracing.ts";
import type { Call, Option } from "../../../values/values.ts";

function running({ m, args: [input, config] }: Call, gives: GraphUse["gives"]): GraphUse {
  const isOpen = ({ value }: Option): boolean => value.kind !== "object" || openPart(m, value) !== undefined;
  const hasUnreadOptions = gives === "stream" && config !== undefined && m.options(m.force(config)).some(isOpen);
  const isWrapped = hasUnreadOptions || setting(m, config, "subgraphs", "encoding", "outputKeys") !== undefined;
  return { action: "run", input, config, gives, mode: setting(m, config, "streamMode"), isWrapped };
}

const USES: Record<string, (call: Call) => GraphUse> = {
  invoke: (call) => running(call, "state"),
  batch: (call) => ({ ...running(call, "state"), isBatch: true }),
  stream: (call) => running(call, "stream"),
  ...sharedBy("streamEvents streamLog", (call: Call) => running(call, "events")),
  updateState: ({ args: [config, input] }) => ({ action: "update", input, config, gives: "other" }),
  getState: ({ args: [config] }) => ({ action: "inspect", config, gives: "snapshot" }),
  getStateHistory: ({ args: [config] }) => ({ action: "inspect", config, gives: "other" }),
};

export const GRAPH_MEMBERS: Record<string, GraphMember> = {
  ...sharedBy(Object.keys(USES).join(" "), "use"),
  ...sharedBy("addNode addEdge addConditionalEdges addSequence setEntryPoint setFinishPoint setNodeDefaults", "same"),
  ...sharedBy("compile withConfig withRetry withListeners", "same"),
  ...sharedBy("name getName description getGraph getGraphAsync drawMermaid drawMermaidPng validate store", "inert"),
  checkpointer: "saver",
};

export const graphMethod = methodsOfGraph(USES);
