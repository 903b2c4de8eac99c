import { ts } from "ts-morph";

/** The compiler is one function, whose statements declare everything under names that nothing else in it has. */
function statementsOf(file: ts.SourceFile): readonly ts.Statement[] {
  const bodyIn = (node: ts.Node): ts.Block | undefined => (ts.isBlock(node) ? node : ts.forEachChild(node, bodyIn));
  return bodyIn(file)!.statements;
}

/** `(…)(Name || (Name = {}))` fills a namespace, and `Name.member = …` completes a value. */
const COMPLETES = /\((\w+) \|\| \(\1 = \{\}\)\);$|^(\w+)\.\w+ = /;

/** The names that need a statement. Those that only register editor features are needed by none. */
function namesServedBy(statement: ts.Statement): string[] {
  if (ts.isFunctionDeclaration(statement)) return [statement.name!.text];
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.map(({ name }) => name.getText());
  const text = statement.getText();
  // Gives syntax nodes their methods, such as `getText`.
  if (text.startsWith("setObjectAllocator(")) return ["objectAllocator"];
  const [, namespace, value] = COMPLETES.exec(text) ?? [];
  return [namespace ?? value ?? []].flat();
}

function isVariable(name: ts.Identifier): boolean {
  const parent = name.parent as ts.Node & { name?: ts.Node; propertyName?: ts.Node };
  return ts.isShorthandPropertyAssignment(parent) || (parent.name !== name && parent.propertyName !== name);
}

function addVariables(node: ts.Node, names: Set<string>): void {
  if (ts.isIdentifier(node) && isVariable(node)) names.add(node.text);
  ts.forEachChild(node, (child) => addVariables(child, names));
}

/** The table of messages is a third of what is left, and each entry is made at start-up. */
function withoutUnusedMessages(code: string): string {
  const used = new Set(code.match(/(?<=\bDiagnostics\.)\w+/g));
  return code.replace(/^ {2}(\w+): diag\([^]*?\),?\n/gm, (entry, name: string) => (used.has(name) ? entry : ""));
}

/** A module that exports `ts` with the given members, and holds only the code that they reach. */
export function trimCompiler(source: string, members: string[]): string {
  const statements = statementsOf(ts.createSourceFile("compiler.js", source, ts.ScriptTarget.Latest, true));
  const serving = new Map<string, ts.Statement[]>();
  for (const statement of statements) {
    for (const name of namesServedBy(statement)) serving.set(name, [...(serving.get(name) ?? []), statement]);
  }
  const missing = members.filter((name) => !serving.has(name));
  if (missing.length > 0) throw new Error(`The compiler does not declare ${missing.join(", ")}.`);

  const names = new Set(members);
  const kept = new Set<ts.Statement>();
  for (const name of names) {
    for (const statement of serving.get(name) ?? []) {
      kept.add(statement);
      addVariables(statement, names);
    }
  }
  const code = statements.flatMap((statement) => (kept.has(statement) ? [statement.getText()] : [])).join("\n");
  return `${withoutUnusedMessages(code)}\nexport const ts = { ${members.join(", ")} };\n`;
}
