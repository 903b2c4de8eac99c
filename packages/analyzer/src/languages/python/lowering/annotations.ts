import type { ClassNode, Expression, RecordNode, Type } from "../../../ir/nodes.ts";

// What Python's lowering adds to the nodes of the IR.

export type Annotation = Type & { expression(): Expression };
export type PythonClass = ClassNode & { keywords?: RecordNode };

/** An annotation as an ordinary expression. What is quoted in it is parsed too. */
export function expressionOf(type: Type): Expression {
  return (type as Annotation).expression();
}

/** What stands beside the bases of a class, such as `total=False`. */
export function keywordsOf(node: ClassNode): RecordNode | undefined {
  return (node as PythonClass).keywords;
}
