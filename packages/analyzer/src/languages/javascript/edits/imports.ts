import { remember } from "@contract-check/core";
import type { Edit } from "../../../remedies/edits.ts";
import { fileOf, plainName } from "../syntax.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { namesIn } from "./code.ts";
import { addItem, splice } from "./edits.ts";

export const LANGGRAPH = "@langchain/langgraph";

/** A name that a file takes from a module. `exported` is `*` for the whole module. */
export interface Import {
  local: string;
  exported: string;
  module: string;
  isTypeOnly: boolean;
  /** The braces that hold it. */
  list?: Syntax.NamedImports | Syntax.ObjectBindingPattern;
}

function imported({ importClause: clause, moduleSpecifier }: Syntax.ImportDeclaration): Import[] {
  const common = { module: plainName(moduleSpecifier) ?? "", isTypeOnly: clause?.phaseModifier === Kind.TypeKeyword };
  const list = clause?.namedBindings;
  const byDefault = clause?.name ? [{ ...common, local: clause.name.text, exported: "default" }] : [];
  if (!list) return byDefault;
  if (ts.isNamespaceImport(list)) return [...byDefault, { ...common, local: list.name.text, exported: "*" }];
  const named = list.elements.map(({ name, propertyName = name, isTypeOnly }) => ({
    ...common,
    local: name.text,
    exported: propertyName.text,
    isTypeOnly: isTypeOnly || common.isTypeOnly,
    list,
  }));
  return [...byDefault, ...named];
}

function required({ name: list, initializer: call }: Syntax.VariableDeclaration): Import[] {
  if (!call || !ts.isCallExpression(call) || plainName(call.expression) !== "require") return [];
  const common = { module: plainName(call.arguments[0]) ?? "", isTypeOnly: false };
  if (ts.isIdentifier(list)) return [{ ...common, local: list.text, exported: "*" }];
  if (!ts.isObjectBindingPattern(list) || list.elements.some((element) => element.dotDotDotToken)) return [];
  return list.elements.map(({ name, propertyName = name }) => ({
    ...common,
    local: plainName(name) ?? "",
    exported: plainName(propertyName) ?? "",
    list,
  }));
}

const imports = new WeakMap<Syntax.SourceFile, Import[]>();

export function importsOf(within: Syntax.Node): Import[] {
  const file = fileOf(within);
  return remember(imports, file, () =>
    file.statements.flatMap((statement) => {
      if (ts.isImportDeclaration(statement)) return imported(statement);
      return ts.isVariableStatement(statement) ? statement.declarationList.declarations.flatMap(required) : [];
    }),
  );
}

/** The name under which LangGraph exports what an expression refers to. */
export function libraryName(node: Syntax.Node): string | undefined {
  const [head, member] = ts.isPropertyAccessExpression(node) ? [node.expression, node.name.text] : [node];
  const found = importsOf(node).find(({ local, module }) => local === plainName(head) && module.startsWith(LANGGRAPH));
  if (found?.exported === "*") return member;
  return member === undefined ? found?.exported : undefined;
}

/** What a file calls zod, in an edition whose schemas have methods. */
export function zodName(within: Syntax.Node): string | undefined {
  return importsOf(within).find(
    ({ module, exported, isTypeOnly }) =>
      /^zod(\/v[34])?$/.test(module) && ["z", "*", "default"].includes(exported) && !isTypeOnly,
  )?.local;
}

function importLine(file: Syntax.SourceFile, name: string, module: string): Edit | undefined {
  const last = file.statements.findLast(ts.isImportDeclaration);
  const quote = last?.moduleSpecifier.getText()[0] ?? '"';
  const end = !last || last.getText().endsWith(";") ? ";" : "";
  const line = `import { ${name} } from ${quote}${module}${quote}${end}`;
  if (last) {
    const at = ts.getTrailingCommentRanges(file.text, last.end)?.at(-1)?.end ?? last.end;
    return splice(file, at, at, `\n${line}`);
  }
  const first = file.statements.find((one) => !ts.isExpressionStatement(one) || !ts.isStringLiteral(one.expression));
  if (!first) return undefined;
  const text = ts.isExternalModule(file) ? line : `const { ${name} } = require("${module}");`;
  // Above the comment of the first declaration, which describes that declaration.
  const comments = ts.getLeadingCommentRanges(file.text, first.pos) ?? [];
  let start = first.getStart();
  for (const comment of comments.toReversed()) {
    if (/\n\s*\n/.test(file.text.slice(comment.end, start))) break;
    start = comment.pos;
  }
  return splice(file, start, start, `${text}\n\n`);
}

/** How a file can refer to an export, and the edits that import it. Undefined if the name is taken. */
export function useExport(
  within: Syntax.Node,
  name: string,
  module = LANGGRAPH,
): { name: string; edits: Edit[] } | undefined {
  const file = fileOf(within);
  const values = importsOf(file).filter((one) => !one.isTypeOnly && [module, `${module}/web`].includes(one.module));
  const present = values.find(({ exported }) => exported === name || exported === "*");
  if (present) return { name: present.exported === "*" ? `${present.local}.${name}` : present.local, edits: [] };
  if (namesIn(file, name).length > 0) return undefined;
  const list = values.find((one) => one.list)?.list;
  if (list) return { name, edits: addItem(list, list.elements, name) };
  const line = importLine(file, name, module);
  return line && { name, edits: [line] };
}
