import { remember } from "@contract-check/core";
import type { Block, Program, Type } from "../../../ir/nodes.ts";
import type { Place, Source } from "../../../ir/places.ts";
import type { Syntax } from "../compiler.ts";
import { fileOf } from "../syntax.ts";
import { lowerBlock } from "./statements.ts";

const programs = new WeakMap<Syntax.SourceFile, Program>();
const trees = new WeakMap<Source, Syntax.SourceFile>();

export function programOf(syntax: Syntax.SourceFile): Program {
  return remember(programs, syntax, () => {
    let body: Block | undefined;
    const program: Program = {
      path: syntax.fileName,
      text: syntax.text,
      positionOf(offset) {
        const { line, character } = syntax.getLineAndCharacterOfPosition(offset);
        return { line: line + 1, column: character + 1 };
      },
      body: () => (body ??= { ...lowerBlock(program, syntax), start: 0 }),
    };
    trees.set(program, syntax);
    return program;
  });
}

export function syntaxOf(file: Source): Syntax.SourceFile {
  return trees.get(file)!;
}

const SPACE = 32;
const SLASH = 47;

export function startOf(file: Source, node: Syntax.Node): number {
  // Most nodes start at once or after one space, and asking the compiler is slower.
  const start = file.text.charCodeAt(node.pos) === SPACE ? node.pos + 1 : node.pos;
  const first = file.text.charCodeAt(start);
  return first > SPACE && first < 127 && first !== SLASH && start > 0 && start < node.end
    ? start
    : node.getStart(syntaxOf(file));
}

type Unplaced<Made> = Made extends unknown ? Omit<Made, "file" | "start" | "end"> : never;

/** Gives a node of the IR the place of the syntax that it is made from. */
export function at<Made extends Place>(file: Source, node: Syntax.Node, fields: NoInfer<Unplaced<Made>>): Made {
  const made = fields as unknown as Made;
  made.file = file;
  made.start = startOf(file, node);
  made.end = node.end;
  return made;
}

export function placeOf(node: Syntax.Node, file: Source = programOf(fileOf(node))): Place {
  return at<Place>(file, node, { kind: "syntax" });
}

type TypeWithSyntax = Type & { syntax: Syntax.TypeNode };

export function lowerType(file: Source, syntax: Syntax.TypeNode | undefined): Type | undefined {
  return syntax && at<TypeWithSyntax>(file, syntax, { kind: "type", syntax });
}

export function syntaxOfType(type: Type): Syntax.TypeNode {
  return (type as TypeWithSyntax).syntax;
}
