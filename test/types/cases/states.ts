import {
  Annotation,
  MessagesAnnotation,
  MessagesValue,
  MessagesZodMeta,
  ReducedValue,
  StateSchema,
} from "@langchain/langgraph";
import { registry } from "@langchain/langgraph/zod";
import type { BaseMessage } from "@langchain/core/messages";
import { z } from "zod";

export interface Plan {
  title: string;
  steps: { done: boolean; notes: string[] }[];
  owner?: { name: string };
}

export const concat = (had: string[], more: string[]) => had.concat(more);

export const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  topic: Annotation<string>,
  draft: Annotation<string>(),
  count: Annotation<number>,
  status: Annotation<"open" | "done">,
  plan: Annotation<Plan>,
  tags: Annotation<string[] | undefined>,
  log: Annotation<string[]>({ reducer: concat, default: () => [] }),
});

export const SchemaState = new StateSchema({
  messages: MessagesValue,
  topic: z.string(),
  draft: z.string().default(""),
  status: z.enum(["open", "done"]),
  log: new ReducedValue(z.array(z.string()).default([]), { reducer: concat }),
});

export const ZodState = z.object({
  messages: z.custom<BaseMessage[]>().register(registry, MessagesZodMeta),
  topic: z.string(),
  draft: z.string().default(""),
  status: z.enum(["open", "done"]),
  log: z.array(z.string()).register(registry, { reducer: { fn: concat } }),
});
