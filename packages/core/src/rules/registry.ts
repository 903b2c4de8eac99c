import { checkpointBreak } from "./checkpoint-break.ts";
import { commandWithStaticEdge } from "./command-with-static-edge.ts";
import { contextBag } from "./context-bag.ts";
import { deadJoin } from "./dead-join.ts";
import { droppedReducer } from "./dropped-reducer.ts";
import { duplicateAppend } from "./duplicate-append.ts";
import { endlessCycle } from "./endless-cycle.ts";
import { fullHistory } from "./full-history.ts";
import { impureReducer } from "./impure-reducer.ts";
import { ineffectiveReset } from "./ineffective-reset.ts";
import { invalidUpdate } from "./invalid-update.ts";
import { lostWrite } from "./lost-write.ts";
import { messageLeak } from "./message-leak.ts";
import { missingCheckpointer } from "./missing-checkpointer.ts";
import { missingInput } from "./missing-input.ts";
import { multipleWriters } from "./multiple-writers.ts";
import { openSubgraph } from "./open-subgraph.ts";
import { parallelWrite } from "./parallel-write.ts";
import { promptInState } from "./prompt-in-state.ts";
import { secretInState } from "./secret-in-state.ts";
import { silentDrop } from "./silent-drop.ts";
import { staleRead } from "./stale-read.ts";
import { stateMutation } from "./state-mutation.ts";
import { subgraphDepth } from "./subgraph-depth.ts";
import { swallowedInterrupt } from "./swallowed-interrupt.ts";
import { uncheckedGraph } from "./unchecked-graph.ts";
import { unevenJoin } from "./uneven-join.ts";
import { unknownReadKey } from "./unknown-read-key.ts";
import { unknownRoute } from "./unknown-route.ts";
import { unknownUpdateKey } from "./unknown-update-key.ts";
import { unreachableNode } from "./unreachable-node.ts";
import { unserializableState } from "./unserializable-state.ts";
import { unwrittenKey } from "./unwritten-key.ts";
import { wholeStateReturn } from "./whole-state-return.ts";
import type { Rule } from "./rule.ts";

/** The one list behind the CLI, the ESLint plugin, the presets and the docs. */
export const RULES: readonly Rule[] = [
  silentDrop,
  parallelWrite,
  lostWrite,
  stateMutation,
  messageLeak,
  unknownUpdateKey,
  invalidUpdate,
  unknownReadKey,
  missingInput,
  duplicateAppend,
  wholeStateReturn,
  ineffectiveReset,
  impureReducer,
  droppedReducer,
  secretInState,
  unserializableState,
  unknownRoute,
  commandWithStaticEdge,
  deadJoin,
  unevenJoin,
  endlessCycle,
  unreachableNode,
  staleRead,
  swallowedInterrupt,
  missingCheckpointer,
  checkpointBreak,
  uncheckedGraph,
  subgraphDepth,
  multipleWriters,
  openSubgraph,
  unwrittenKey,
  promptInState,
  contextBag,
  fullHistory,
];
