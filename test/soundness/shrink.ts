import { empty } from "./expressions.ts";
import { EFFECTS, EXPRESSIONS } from "./operations.ts";
import { type Tree, walk } from "./tree.ts";

/** For each operation that changes an operand, which operands are variables or fields. */
const PLACES = new Map(
  [...EFFECTS, ...EXPRESSIONS.flag!.filter((entry) => entry.includes("="))].map((entry) => {
    const [, op, ...operands] = entry.split(" ");
    return [op, operands.map((operand) => /^[@=]/.test(operand))];
  }),
);
const LOOPS = /^(each|eachKey|enumerate|indexed|range|recordEntries|mapEntries|drain|while|forever|doWhile)$/;
const FUNCTIONS = /^(function|closure|callback|forEach|mapEach|gather)$/;

/** What can stand in the place of a statement. A function's result may be of another type than its caller's. */
function insidesOf(statement: Tree): Tree[][] {
  if (statement.op === "labelled") return [statement.args!];
  const returns =
    FUNCTIONS.test(statement.op) && [...walk(statement)].some(({ op, args }) => op === "return" && args![0]);
  return returns ? [] : (statement.blocks ?? []);
}

/** Trees that differ by one step towards less. */
function* smaller(tree: Tree): Generator<Tree> {
  const { args = [], blocks = [] } = tree;
  const withBlock = (at: number, block: Tree[]) => ({ ...tree, blocks: blocks.with(at, block) });
  for (const [at, block] of blocks.entries()) {
    for (const index of block.keys()) yield withBlock(at, block.toSpliced(index, 1));
    for (const [index, statement] of block.entries()) {
      for (const inside of insidesOf(statement)) yield withBlock(at, block.toSpliced(index, 1, ...inside));
    }
    for (const [index, statement] of block.entries()) {
      for (const less of smaller(statement)) yield withBlock(at, block.with(index, less));
    }
  }
  for (const [at, arg] of args.entries()) {
    const parts = [...walk(arg)].slice(1).filter(({ type }) => type && type === arg.type);
    const isPlain = !arg.type || ["literal", "variable"].includes(arg.op) || ["state", "result"].includes(arg.type);
    const plain = isPlain
      ? []
      : [empty(arg.type!), ...(arg.type === "flag" ? [{ ...empty("flag"), value: true }] : [])];
    for (const less of [...plain, ...parts, ...smaller(arg)]) yield { ...tree, args: args.with(at, less) };
  }
}

/** Every name is bound, every jump has a loop, and what is assigned is a variable or a field. */
function isWellFormed(root: Tree): boolean {
  const trees = [...walk(root)];
  const bound = new Set(trees.flatMap(({ binds = [] }) => binds));
  const jumpsFit = (tree: Tree, inLoop: boolean): boolean => {
    if (/^(break|continue)/.test(tree.op)) return inLoop;
    const inner = LOOPS.test(tree.op) || (inLoop && !FUNCTIONS.test(tree.op));
    return [...(tree.args ?? []), ...(tree.blocks ?? []).flat()].every((child) => jumpsFit(child, inner));
  };
  const changesLiteral = ({ op, args }: Tree) =>
    PLACES.get(op)?.some((isPlace, at) => isPlace && !["variable", "field"].includes(args![at].op));
  return (
    root.blocks![0].every(({ op }) => ["declare", "function", "closure"].includes(op)) &&
    trees.every((tree) => (!tree.name || tree.op === "field" || bound.has(tree.name)) && !changesLiteral(tree)) &&
    jumpsFit(root, false)
  );
}

/** A tree that still fails, and from which no single step leads to a smaller one that does. */
export async function shrink(tree: Tree, fails: (tree: Tree) => Promise<boolean>): Promise<Tree> {
  for (const less of smaller(tree)) if (isWellFormed(less) && (await fails(less))) return shrink(less, fails);
  return tree;
}
