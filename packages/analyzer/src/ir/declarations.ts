import { remember } from "@contract-check/core";
import {
  type Block,
  boundNames,
  type Declarator,
  type Declare,
  type FunctionNode,
  leavesOf,
  type Node,
  type Statement,
} from "./nodes.ts";
import { walk } from "./walk.ts";

interface Declaration {
  statement: Declare;
  declarator: Declarator;
}

/** What a module or a block declares, found without evaluating anything. */
export interface Declarations {
  values: Map<string, Declaration>;
  /** Statements that can change a value declared beside them, in order. */
  effects: Statement[];
}

export function isVariable({ form }: Declare): boolean {
  return form === "variable" || form === "function-variable";
}

function isDefinition({ form }: Declare): boolean {
  return form === "definition" || form === "hoisted";
}

const known = new WeakMap<Block, Declarations>();

export function declarationsOf(block: Block): Declarations {
  return remember(known, block, () => {
    const found: Declarations = { values: new Map(), effects: [] };
    for (const statement of block.statements) {
      if (statement.kind !== "declare" || !isDefinition(statement)) found.effects.push(statement);
      if (statement.kind !== "declare") continue;
      for (const declarator of statement.declarators)
        for (const name of boundNames(declarator.target)) found.values.set(name, { statement, declarator });
    }
    return found;
  });
}

const mentioned = new WeakMap<Node, Set<string>>();

/** The variables that code uses when it runs. A function that it only hands on counts if `mayRun` says so. */
export function mentionsOf(root: Node, mayRun: (callback: FunctionNode) => boolean): Set<string> {
  return remember(mentioned, root, () => {
    const names = new Set<string>();
    const declared = new Set<Node>();
    const handsOn = root.kind === "do" && root.value.kind !== "assign";
    walk(root, (node) => {
      if (node.kind === "name" && !declared.has(node)) names.add(node.name);
      const declares =
        node.kind === "declarator" || node.kind === "parameter" || (node.kind === "each" && node.declares);
      if (declares) for (const leaf of leavesOf(node.target)) declared.add(leaf);
      return node === root || node.kind !== "function" || node.runsInPlace === true || (handsOn && mayRun(node));
    });
    return names;
  });
}
