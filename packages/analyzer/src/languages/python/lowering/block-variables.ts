import { type Block, boundNames, leavesOf, type Node, ofKind, type Statement, type Target } from "../../../ir/nodes.ts";
import { occurrencesOf, walk } from "../../../ir/walk.ts";

/** Whether the variable is assigned again, by its name. */
type Visible = ReadonlyMap<string, { isChanged: boolean }>;

/**
 * Python's variables last to the end of their function. One that is only read after an assignment in the same block or
 * in one around it can be that block's own, so that a loop does not carry it from lap to lap.
 */
class BlockVariables {
  readonly rewrites: (() => void)[] = [];

  /** It takes out of `names` those that cannot belong to a block. */
  constructor(private readonly names: Set<string>) {}

  inBlock({ statements }: Pick<Block, "statements">, outer: Visible): void {
    let visible = outer;
    statements.forEach((statement, index) => {
      const assignment = ofKind(ofKind(statement, "do")?.value, "assign");
      if (!assignment || assignment.operator || !this.begins(assignment.target, visible))
        return this.visit(statement, visible);
      const { target, value, file, start, end } = assignment;
      this.visit(value, visible);
      const uses = { isChanged: false };
      visible = including(visible, target, uses);
      this.rewrites.push(() => {
        const declarators = [{ kind: "declarator" as const, target, value, file, start, end }];
        const form = uses.isChanged ? "variable" : "constant";
        statements[index] = { kind: "declare", form, declarators, file, start, end };
      });
    });
  }

  private begins(target: Target, visible: Visible): boolean {
    return leavesOf(target).every(
      (leaf) => leaf.kind === "name" && this.names.has(leaf.name) && !visible.has(leaf.name),
    );
  }

  private visit(root: Node, visible: Visible): void {
    walk(root, (node) => {
      switch (node.kind) {
        case "name":
          if (!visible.has(node.name)) this.names.delete(node.name);
          return true;
        case "assign":
          for (const name of boundNames(node.target)) if (visible.has(name)) visible.get(name)!.isChanged = true;
          return true;
        case "block":
          this.inBlock(node, visible);
          return false;
        case "each":
          if (!this.begins(node.target, visible)) return true;
          this.visit(node.over, visible);
          this.visit(node.body, including(visible, node.target));
          this.rewrites.push(() => (node.declares = true));
          return false;
        case "comprehension": {
          let inner = visible;
          for (const clause of node.clauses) {
            this.visit(clause.kind === "filter" ? clause.test : clause.over, inner);
            if (clause.kind !== "filter") inner = including(inner, clause.target);
          }
          this.visit(node.item, inner);
          return false;
        }
        case "function":
        case "class":
          // It may run when a later assignment has been made.
          for (const name of this.names) if (occurrencesOf(name, node).length > 0) this.names.delete(name);
          return false;
        default:
          return true;
      }
    });
  }
}

function including(visible: Visible, target: Target, uses = { isChanged: false }): Visible {
  return new Map([...visible, ...boundNames(target).map((name) => [name, uses] as const)]);
}

/** Declares some of a function's variables in the blocks that use them, and gives the others. */
export function declareInBlocks(statements: Statement[], variables: string[]): string[] {
  const names = new Set(variables);
  while (names.size > 0) {
    const { size } = names;
    const search = new BlockVariables(names);
    search.inBlock({ statements }, new Map());
    // A pattern is declared as a whole, so one of its names can cost the others their place.
    if (names.size < size) continue;
    for (const rewrite of search.rewrites) rewrite();
    break;
  }
  return variables.filter((name) => !names.has(name));
}
