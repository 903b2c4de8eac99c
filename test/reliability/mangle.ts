import { ts } from "ts-morph";
import { descendants, FIXTURES, parse, replaced } from "./fixtures.ts";

const JUNK = ["\0", "\uFEFF", "\uD800", "\u2028", "\r", "/*", "//", "${", "=>", "...", ..."{}[]()<>`'\"\\,;.?@#é"];
const NAMES = "__proto__ constructor prototype toString length then default __start__ __end__ undefined".split(" ");
const OPERATORS = "+ - * ** % && || ?? === !== < >= in instanceof ,".split(" ");

/** `$` stands for the code that was there. */
const EXPRESSIONS = [
  ...["null", "undefined", "NaN", "-1", "1e9", "1n", '""', "/x/", "[]", "[,]", "{}", "this", "Symbol()", "class {}"],
  ...["[$]", "[...$]", "{ ...$ }", "{ [$]: $ }", "$()", "new $()", "$?.[0]", "$[$]", "`${$}`", "!$", "typeof $"],
  ...["() => $", "await $", "process.env.X ? $ : null", "$ ?? $", "$.call()", "$.bind($)", "$.map($)", "$`x`"],
  ...["import($)", "require($)", "Object.assign($, $)", "Object.entries($)", "Promise.all($)", "{ __proto__: $ }"],
  ...["{ get x() { return $; } }", "function* () { yield* $; }", "structuredClone($)", "JSON.parse($)"],
];
const STATEMENTS = [
  ...["", "$\n$", "{ $ }", "if (process.env.X) { $ }", "while (true) { $ }", "do { $ } while (process.env.X);"],
  ...["for (const x of [1, 2, 3]) { $ }", "for (const x in process.env) { $ }", "try { $ } catch {} finally { $ }"],
  ...["switch (process.env.X) { case 1: $ default: }", "out: { $ break out; }", "throw 1;\n$", "namespace N { $ }"],
  "function again() { $ again(); }\nagain();",
];

const isProperty = (node) => ts.isObjectLiteralElement(node);
const isValue = (node) => ts.isExpression(node) && node.parent.name !== node && !ts.findAncestor(node, isTypeOrImport);
const isTypeOrImport = (node) => ts.isTypeNode(node) || ts.isImportDeclaration(node);
const isOperator = (node) => node.parent.operatorToken === node;
const isMethodCall = (node) => ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression);

const SOURCES = FIXTURES.flatMap(({ texts }) => Object.entries(texts));

/** `at` chooses a position, and `pick` one item of a list. Most of these leave a file that no longer parses. */
const BY_CHARACTER = [
  (text, at) => text.slice(0, at()),
  (text, at) => text.slice(at()),
  (text, at) => text.slice(0, at()) + text.slice(at()),
  (text, at, pick) =>
    text
      .split("")
      .toSpliced(at(), pick([0, 1, 5]), pick(JUNK))
      .join(""),
];

/** Which nodes to change, and into what. These keep a file parsing, so that the damage reaches the evaluator. */
const BY_SYNTAX = [
  [
    isValue,
    ({ own, pick }) =>
      `(${pick(EXPRESSIONS).replaceAll("$", (_, at, all) => (all[at + 1] === "{" ? "$" : `(${own})`))})`,
  ],
  [isValue, ({ local }) => `(${local(isValue)})`],
  [isValue, ({ foreign }) => `(${foreign(isValue)})`],
  [ts.isStatement, ({ own, pick }) => pick(STATEMENTS).replaceAll("$", () => own)],
  [ts.isStatement, ({ own, local, foreign, pick }) => `${pick([local, foreign])(ts.isStatement)}\n${own}`],
  [ts.isIdentifier, ({ local }) => local(ts.isIdentifier)],
  [ts.isIdentifier, ({ foreign, pick }) => pick([foreign(ts.isIdentifier), pick(NAMES)])],
  [ts.isStringLiteral, ({ local, pick }) => pick([local(ts.isStringLiteral), `"${pick(NAMES)}"`, '""'])],
  [isOperator, ({ pick }) => ` ${pick(OPERATORS)} `],
  [isProperty, ({ own, local, foreign, pick }) => `${own}, ${pick([local, foreign])(isProperty)}`],
  [ts.isTypeNode, ({ foreign }) => foreign(ts.isTypeNode)],
  [isMethodCall, ({ node }) => node.expression.expression.getText()],
  [ts.isCallExpression, ({ node, pick }) => `${node.expression.getText()}(${reordered(node.arguments, pick)})`],
];

const reordered = (nodes, pick) => nodes.flatMap(() => pick([[], [pick(nodes).getText()]])).join(", ");

function changeSyntax(file, text, pick) {
  const [isTarget, change] = pick(BY_SYNTAX);
  const nodes = descendants(parse(file, text));
  const node = pick(nodes.filter(isTarget));
  if (!node) return text;
  const own = node.getText();
  const from = (others) => (test) => pick(others().filter(test))?.getText() ?? own;
  const foreign = from(() => descendants(parse(...pick(SOURCES))));
  return replaced(text, [[node, change({ node, own, pick, local: from(() => nodes), foreign })]]);
}

/** A fixture with damage in one file. The same list of random integers always gives the same input. */
export function mangled(integers, fixtures = FIXTURES, change = changeSyntax) {
  const choices = integers.values();
  const below = (count) => choices.next().value % count;
  const pick = (items) => items[below(items.length)];
  const fixture = pick(fixtures);
  const [file, original] = pick(Object.entries(fixture.texts));
  let text = original;
  for (let left = 1 + below(4); left > 0; left--) text = change(file, text, pick);
  if (below(4) === 0) text = pick(BY_CHARACTER)(text, () => below(text.length + 1), pick);
  return { fixture, file, text };
}
