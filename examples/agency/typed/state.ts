import { Annotation, MessagesAnnotation } from "@langchain/langgraph";

export const AgencyState = Annotation.Root({
  ...MessagesAnnotation.spec,
  topic: Annotation<string>,
  outline: Annotation<string[]>,
  research: Annotation<string>,
  draft: Annotation<string>,
  // Both editors propose one in the same step, so a reducer collects them.
  headlines: Annotation<string[]>({ reducer: (had, more) => had.concat(more), default: () => [] }),
});
