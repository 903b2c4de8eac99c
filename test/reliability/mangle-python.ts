import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Project } from "@contract-check/analyzer";
import { Language, Parser } from "web-tree-sitter";
import { entriesIn } from "../files.ts";
import { BODIES } from "../python/syntax-cases.ts";
import { CHECKOUT } from "../workspace.ts";
import { load } from "./fixtures.ts";
import { mangled } from "./mangle.ts";

const FIXTURES = entriesIn(CHECKOUT, ["fixtures/python/*/*"])
  .filter((name) => /\.(py|ipynb)$/.test(name) || statSync(join(CHECKOUT, name)).isDirectory())
  .map(load)
  .filter(({ texts }) => Object.keys(texts).length > 0);
const SOURCES = [...FIXTURES.flatMap(({ texts }) => Object.values(texts)), ...Object.values(BODIES)];

await new Project(FIXTURES[0].root).load();
await Parser.init();
const grammar = createRequire(import.meta.url).resolve("tree-sitter-python/tree-sitter-python.wasm");
const parser = new Parser().setLanguage(await Language.load(grammar));

const NAMES = "__proto__ constructor __class__ __call__ __init__ __all__ self super StateGraph dict END".split(" ");

/** `$` stands for the code that was there. */
const EXPRESSIONS = [
  ...["None", "...", "-1", "1e999", "1j", '""', 'b""', "[]", "()", "{}", "{$}", "[$]", "[*$]", "{**$}", "{$: $}"],
  ...["$()", "$(*$, **$)", "$[$]", "$[::-1]", "$[$:, 1]", "$.x", "$ | $", "$ * 10**9", "$ % $", "not $", "$ < $ < $"],
  ...["lambda *a, b=$: $", "await $", "yield from $", "x := $", "$ if input() else None", "$ or $", "super().x($)"],
  ...["[x for x in $ if x]", "{x: y for x, *y in $}", "dict($)", "list($)", "zip($, $)", "getattr($, $)", "type($)"],
  ...["Annotated[$, $]", "Literal[$]", "isinstance($, $)", 'f"""{$!r:>{$}}"""', "range($)", "$.copy()"],
];
/** A `$` on a line of its own takes that line's indent. */
const STATEMENTS = [
  ...["pass", "$\n$", "if input():\n  $", "while True:\n  $", "for x, y in [1, 2]:\n  $\nelse:\n  break", "raise\n$"],
  ...["try:\n  $\nexcept* E as e:\n  raise\nelse:\n  $\nfinally:\n  return", "with a as (b, c.d), suppress(E):\n  $"],
  ...["match input():\n  case [1, *x] | {'a': A(x, b=_)} if x:\n    $", "class State(State):\n  $", "global graph\n$"],
  ...[
    "@again\ndef again():\n  $\n  again()\nagain()",
    "from . import *\n$",
    "del state[:], x\n$",
    "type State = State\n$",
  ],
];

const VALUES = ["call", "dictionary", "list", "subscript", "attribute", "string", "binary_operator", "lambda"];
const LINES = ["expression_statement", "return_statement", "if_statement", "function_definition", "class_definition"];

function nodesOf(text, types) {
  const tree = parser.parse(text);
  const nodes = tree.rootNode.descendantsOfType(types).map(({ startIndex, endIndex, startPosition: { column } }) => {
    const own = text.slice(startIndex, endIndex).replaceAll(`\n${" ".repeat(column)}`, "\n");
    return { start: startIndex, end: endIndex, column, own };
  });
  tree.delete();
  return nodes;
}

const indented = (code, width) => code.replaceAll("\n", `\n${" ".repeat(width)}`);

const BY_SYNTAX = [
  [VALUES, ({ own, pick }) => `(${pick(EXPRESSIONS).replaceAll("$", () => `(${own})`)})`],
  [VALUES, ({ local, foreign, pick }) => `(${pick([local, foreign])()})`],
  [LINES, ({ own, pick }) => pick(STATEMENTS).replace(/( *)\$/g, (_, lead) => lead + indented(own, lead.length))],
  [LINES, ({ own, local, foreign, pick }) => `${pick([local, foreign])()}\n${own}`],
  [["identifier"], ({ local, pick }) => pick([local(), pick(NAMES)])],
  ...["string", "pair", "type"].map((type) => [[type], ({ local, foreign, pick }) => pick([local, foreign])()]),
];

function changeSyntax(file, text, pick) {
  const [types, change] = pick(BY_SYNTAX);
  const nodes = nodesOf(text, types);
  const node = pick(nodes);
  if (!node) return text;
  const { start, end, column, own } = node;
  const foreign = () => pick(nodesOf(pick(SOURCES), types))?.own ?? own;
  return (
    text.slice(0, start) +
    indented(change({ own, pick, local: () => pick(nodes).own, foreign }), column) +
    text.slice(end)
  );
}

export const mangledPython = (integers) => mangled(integers, FIXTURES, changeSyntax);
