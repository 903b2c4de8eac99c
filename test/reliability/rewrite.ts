import { posix } from "node:path";
import { ts } from "ts-morph";
import { descendants, parse, replaced } from "./fixtures.ts";

/** Every identifier of a file, with the declaration in that file that it refers to. */
function references(file, text) {
  const syntax = parse(file, text);
  const options = { allowJs: true, noLib: true, noResolve: true, types: [] };
  const host = { ...ts.createCompilerHost(options), getSourceFile: (name) => (name === file ? syntax : undefined) };
  const checker = ts.createProgram([file], options, host).getTypeChecker();
  const symbolOf = (node) => {
    if (ts.isShorthandPropertyAssignment(node.parent)) return checker.getShorthandAssignmentValueSymbol(node.parent);
    if (ts.isExportSpecifier(node.parent)) return checker.getExportSpecifierLocalTargetSymbol(node.parent);
    return checker.getSymbolAtLocation(node);
  };
  const uses = descendants(syntax)
    .filter((node) => ts.isIdentifier(node) && !isForeignName(node))
    .map((node) => ({ node, declaration: symbolOf(node)?.declarations?.[0] }));
  return { syntax, uses: uses.filter(({ declaration }) => declaration) };
}

/** A name that belongs to an object or to another module. */
function isForeignName(node) {
  const { parent } = node;
  if (ts.isExportSpecifier(parent)) return node !== (parent.propertyName ?? parent.name);
  return parent.propertyName === node || (ts.isPropertyAccessExpression(parent) && parent.name === node);
}

const isExported = (declaration) => ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export;

function isRenamable(declaration) {
  if (ts.isParameter(declaration))
    return declaration.name.text !== "this" && !ts.isParameterPropertyDeclaration(declaration, declaration.parent);
  const kinds = [ts.isVariableDeclaration, ts.isBindingElement, ts.isFunctionDeclaration, ts.isImportSpecifier];
  return kinds.some((is) => is(declaration)) && !isExported(declaration);
}

function spelled(node, name) {
  const { parent, text } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return `${text}: ${name}`;
  if (parent.propertyName || (parent.name !== node && !ts.isExportSpecifier(parent))) return name;
  if (ts.isImportSpecifier(parent)) return `${text} as ${name}`;
  if (ts.isExportSpecifier(parent)) return `${name} as ${text}`;
  const isProperty = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken;
  return isProperty ? `${text}: ${name}` : name;
}

/** Gives every variable, parameter, function and named import that is private to the file a meaningless name. */
export function renameVariables(file, text) {
  const changes = references(file, text)
    .uses.filter(({ declaration }) => isRenamable(declaration))
    .map(({ node, declaration }) => [node, spelled(node, `v${declaration.getStart()}`)]);
  return { [file]: replaced(text, changes) };
}

/** As a minifier would, without comments. */
export function onOneLine(file, text) {
  const printed = ts.createPrinter({ removeComments: true }).printFile(parse(file, text));
  return { [file]: printed.replaceAll(/\s*\n\s*/g, " ") };
}

const holds = (outer, inner) => outer.pos <= inner.pos && inner.end <= outer.end;
const opensScope = (node) =>
  ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isBlock(node) || ts.isIterationStatement(node, false);
const isImport = (declaration) => ts.findAncestor(declaration, ts.isImportDeclaration);
const isReassignable = (declaration) =>
  ts.isVariableDeclaration(declaration) && !(ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const);

/** Moves every outermost function into a second file, which imports what they use from the first. */
export function moveFunctions(file, text) {
  const { syntax, uses } = references(file, text);
  const usedBy = (outer) =>
    uses
      .filter(({ node, declaration }) => holds(outer, node) && !holds(outer, declaration) && !isImport(declaration))
      .map(({ declaration }) => declaration)
      .filter((declaration) => !ts.isTypeElement(declaration) && !ts.isObjectLiteralElement(declaration));
  const functions = descendants(syntax)
    .filter((node) => ts.isArrowFunction(node) || ts.isFunctionExpression(node) || isPrivateFunction(node))
    .filter((node) => !ts.findAncestor(node.parent, opensScope) && !usedBy(node).some(isReassignable));
  if (functions.length === 0 || !ts.isExternalModule(syntax)) return {};

  const nameOf = (node) => (ts.isFunctionDeclaration(node) ? node.name.text : `moved${node.pos}`);
  const needed = [...new Set(functions.flatMap(usedBy))].filter((declaration) => !functions.includes(declaration));
  const names = (declarations) => declarations.map(({ name }) => name.text).join(", ");
  const { dir, base } = posix.parse(file);
  const changes = functions.map((node) => [node, ts.isFunctionDeclaration(node) ? "" : nameOf(node)]);
  return {
    [file]: `${replaced(text, changes)}
      import { ${functions.map(nameOf).join(", ")} } from "./moved-${base}";
      export { ${names(needed.filter((declaration) => !isExported(declaration)))} };`,
    [`${dir}/moved-${base}`]: [
      ...syntax.statements.filter(ts.isImportDeclaration).map((statement) => statement.getText()),
      `import { ${names(needed)} } from "./${base}";`,
      ...functions.map(
        (node) => `export ${ts.isFunctionDeclaration(node) ? "" : `const ${nameOf(node)} = `}${node.getText()};`,
      ),
    ].join("\n"),
  };
}

const isPrivateFunction = (node) => ts.isFunctionDeclaration(node) && node.body && !isExported(node);
