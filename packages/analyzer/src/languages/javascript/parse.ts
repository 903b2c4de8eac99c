import { fileGap } from "../../system/file-gap.ts";
import type { Parsed } from "../language.ts";
import { Kind, loadCompiler, type Syntax, ts } from "./compiler.ts";
import { programOf } from "./lowering/program.ts";

/** Quicker than the compiler's own pass, which also looks for JSDoc. */
function linkParents(syntax: Syntax.SourceFile): void {
  const pending: Syntax.Node[] = [syntax];
  let parent: Syntax.Node | undefined;
  const adopt = (child: Syntax.Node): void => {
    (child as { parent?: Syntax.Node }).parent = parent;
    if (child.kind >= Kind.FirstNode) pending.push(child);
  };
  while ((parent = pending.pop())) ts.forEachChild(parent, adopt);
}

export function parse(file: string, text: string): Parsed {
  loadCompiler();
  let syntax: Syntax.SourceFile;
  try {
    const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    syntax = ts.createSourceFile(file, text, options);
  } catch (error) {
    if (error instanceof RangeError) return { gap: fileGap(file, "the file is nested too deeply to parse") };
    throw error;
  }
  linkParents(syntax);
  const [problem] = (syntax as Syntax.SourceFile & { parseDiagnostics: Syntax.DiagnosticWithLocation[] })
    .parseDiagnostics;
  const program = programOf(syntax);
  if (!problem) return { program };
  const { line, character } = syntax.getLineAndCharacterOfPosition(problem.start);
  const location = { file, line: line + 1, column: character + 1, endLine: line + 1, endColumn: character + 2 };
  const reason = `the file does not parse: ${ts.flattenDiagnosticMessageText(problem.messageText, " ")}`;
  return { program, gap: { cause: "unreadable-file", reason, location } };
}
