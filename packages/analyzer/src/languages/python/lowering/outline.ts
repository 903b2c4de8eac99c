import type { Syntax } from "../syntax.ts";

// Which blocks are taken to run whenever the code around them does. Both the variables and the statements go by this.

const MAIN = /^\(?\s*(__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__)\s*\)?$/;

function conditionOf(text: string, node: Syntax): string {
  return node.type === "if_statement" ? text.slice(node.children[0]!.start, node.children[0]!.end) : "";
}

export function isMainBlock(text: string, node: Syntax): boolean {
  return node.children.length === 2 && MAIN.test(conditionOf(text, node));
}

export function isForTypes(text: string, node: Syntax): boolean {
  return /^(\w+\.)?TYPE_CHECKING$/.test(conditionOf(text, node));
}

function suppressesErrors(text: string, node: Syntax): boolean {
  const { start, end } = node.children[0]!;
  return /(?:^|[\s,(])(contextlib\.)?suppress\(/.test(text.slice(start, end));
}

/** Whether a statement's block is lowered into the block around it. No handler runs while a module is loaded. */
export function isFlattened(text: string, node: Syntax, isModule: boolean): boolean {
  if (node.type === "with_statement") return isModule || !suppressesErrors(text, node);
  return isModule && (node.type === "try_statement" || isMainBlock(text, node) || isForTypes(text, node));
}
