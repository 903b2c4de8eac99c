import type { Block, Name, Program } from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import type { ParsedText } from "../syntax.ts";
import { lowerScope } from "./functions.ts";
import { Variables } from "./variables.ts";

type PythonProgram = Program & { parsed: ParsedText };

function lowerModule(file: Source, parsed: ParsedText): Block {
  const { children } = parsed.module();
  const variables = new Variables(parsed.text, children);
  const read = (name: Name): Name => {
    name.name = variables.keyAt(name.name, name.start) ?? name.name;
    return name;
  };
  return lowerScope({ file, parsed, variables, read, isDirect: true }, { start: 0, end: file.text.length }, children);
}

/** `parsed` has the text of `source`, apart from what was blanked out for the grammar's sake. */
export function programOf(source: Source, parsed: ParsedText): Program {
  let body: Block | undefined;
  const program: PythonProgram = { ...source, parsed, body: () => (body ??= lowerModule(program, parsed)) };
  return program;
}

export function parsedTextOf(file: Source): ParsedText {
  return (file as PythonProgram).parsed;
}
