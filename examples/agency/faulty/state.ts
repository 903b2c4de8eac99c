import { Annotation, MessagesAnnotation } from "@langchain/langgraph";

export const AgencyState = Annotation.Root({
  ...MessagesAnnotation.spec,
  topic: Annotation<string>,
  outline: Annotation<string[]>,
  research: Annotation<string>,
  draft: Annotation<string>,
  headline: Annotation<string>,
});

export type Agency = typeof AgencyState.State;
