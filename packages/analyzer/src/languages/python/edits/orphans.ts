import { declarationsOf } from "../../../ir/declarations.ts";
import type { Expression } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { nodesAround, walk } from "../../../ir/walk.ts";
import type { Edit } from "../../../remedies/edits.ts";
import { type Codebase, ownLines, usesOfConstant } from "./code.ts";

function onlyReads(value: Expression | undefined): boolean {
  let isPure = value !== undefined;
  if (value)
    walk(value, (node) => {
      isPure &&=
        node.kind === "call"
          ? node.name === "get"
          : /^(chain|member|item|name|constant|list|operation|step|group)$/.test(node.kind);
    });
  return isPure;
}

/** Also removes the line `old = state["key"]` once nothing uses its variable. */
export function withoutOrphans(edits: Edit[], codebase: Codebase): Edit[] {
  const all = [...edits];
  const isGone = ({ file, start, end }: Place): boolean =>
    all.some((edit) => edit.file === file.path && edit.start <= start && end <= edit.end);
  for (const { file: path, start, end } of all) {
    const file = codebase.syntax(path);
    const owner = file && nodesAround({ file, start, end }).find((node) => node.kind === "function");
    for (const { statement, declarator } of owner ? declarationsOf(owner.body()).values.values() : []) {
      if (statement.form !== "constant" || declarator.target.kind !== "name" || isGone(statement)) continue;
      const uses = onlyReads(declarator.value) ? usesOfConstant(declarator, owner!) : [];
      // The only statement of a `with` block has to stay.
      const isIndentedAlike =
        statement.file.positionOf(statement.start).column === file!.positionOf(owner!.body().start).column;
      const lines = uses.length > 0 && uses.every(isGone) && isIndentedAlike ? ownLines(statement, /^$/) : undefined;
      if (lines) all.push(lines);
    }
  }
  return all;
}
