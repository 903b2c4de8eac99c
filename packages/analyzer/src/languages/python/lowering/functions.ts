import {
  type Block,
  type Declarator,
  type Expression,
  type FunctionNode,
  type Link,
  type Name,
  ofKind,
  type Parameter,
  spelt,
  type Statement,
} from "../../../ir/nodes.ts";
import { walk } from "../../../ir/walk.ts";
import type { Syntax } from "../syntax.ts";
import { declareInBlocks } from "./block-variables.ts";
import { withLinks } from "./chains.ts";
import { at, childOf, type Context, endOf, nameAt, placeOf, shadowing, type Span, startOf, textAt } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { lowerStatements, markResult } from "./statements.ts";
import { lowerType } from "./types.ts";
import { Variables } from "./variables.ts";

function lowerParameters(c: Context, written: Syntax[]): Parameter[] {
  const slash = written.findIndex(({ type }) => type === "positional_separator");
  const star = written.findIndex(({ start }) => c.parsed.text[start] === "*");
  return written.flatMap((node, index) => {
    if (node.type.endsWith("_separator")) return [];
    let name = node;
    while (name.children[0]) name = name.children[0];
    const collects = ([undefined, "items", "keywords"] as const)[/^\*{0,2}/.exec(textAt(c, node))![0].length];
    return at<Parameter>(c, node, {
      kind: "parameter",
      target: nameAt(c, name, textAt(c, name)),
      fallback: node.type.endsWith("default_parameter") ? lowerExpression(c, node.children.at(-1)!) : undefined,
      type: lowerType(c, childOf(node, "type")),
      collects,
      keyword: collects || index < slash ? undefined : textAt(c, name),
      isKeywordOnly: !collects && star >= 0 && index > star,
    });
  });
}

function namesOf(parameters: Parameter[]): string[] {
  return parameters.map(({ target }) => (target as Name).name);
}

/** The statements of a function or a module, after a declaration of the variables that no statement begins. */
export function lowerScope(c: Context, span: Span, nodes: Syntax[]): Block {
  const statements = lowerStatements(c, nodes);
  const top = startOf(span);
  const { undeclared, isModule } = c.variables;
  const declarators = (isModule ? undeclared : declareInBlocks(statements, undeclared)).map((name) =>
    at<Declarator>(c, top, { kind: "declarator", target: nameAt(c, top, name) }),
  );
  if (declarators.length > 0)
    statements.unshift(at<Statement>(c, top, { kind: "declare", form: "variable", declarators }));
  return at<Block>(c, span, { kind: "block", statements });
}

/** The names of the code around a function, as they are when it runs. */
function whenRun(c: Context, { start }: Span): Context["read"] {
  const { variables } = c;
  return (name) => {
    if (!variables.isModule || (variables.names.get(name.name)?.length ?? 0) < 2) return c.read(name);
    const moved = { ...name, start: variables.momentOf(start) };
    return { ...name, name: ofKind(c.read(moved), "name")?.name ?? name.name };
  };
}

function lowerBody(outer: Context, block: Syntax, parameters: Parameter[]): { body: Block; yields: boolean } {
  const { file, parsed } = outer;
  const nodes = parsed.bodyOf(block);
  const outside = whenRun(outer, block);
  const keyOutside = (name: string): string => ofKind(outside(nameAt(outer, block, name)), "name")?.name ?? name;
  const variables = new Variables(parsed.text, nodes, { parameters: namesOf(parameters), keyOutside });
  const read = (name: Name): Expression => (variables.names.has(name.name) ? name : outside(name));
  const body = lowerScope({ file, parsed, variables, read, isDirect: true }, block, nodes);
  const last = ofKind(body.statements.at(-1), "return");
  if (last) last.endsBody = true;
  return { body, yields: variables.yields };
}

export function lowerFunction(c: Context, node: Syntax, role: FunctionNode["role"]): FunctionNode {
  const name = node.children[0]!;
  const block = node.children.at(-1)!;
  const parameters = lowerParameters(c, childOf(node, "parameters")?.children ?? []);
  let lowered: ReturnType<typeof lowerBody> | undefined;
  const lower = (): ReturnType<typeof lowerBody> => (lowered ??= lowerBody(c, block, parameters));
  return at<FunctionNode>(c, node, {
    kind: "function",
    role,
    name: textAt(c, name),
    nameAt: placeOf(c, name),
    parameters,
    returns: lowerType(c, childOf(node, "type")),
    get isGenerator() {
      return lower().yields;
    },
    body: () => lower().body,
  });
}

export function lowerLambda(outer: Context, node: Syntax): Expression {
  const parameters = lowerParameters(outer, childOf(node, "lambda_parameters")?.children ?? []);
  const result = node.children.at(-1)!;
  const c = shadowing({ ...outer, read: whenRun(outer, node), isType: false }, namesOf(parameters));
  const value = markResult(lowerExpression(c, result), "implied");
  return withDefaultsFixed(outer, inline(c, node, parameters, value));
}

function inline(c: Context, span: Span, parameters: Parameter[], value: Expression): FunctionNode {
  const statements = [at<Statement>(c, value, { kind: "return", value, endsBody: true })];
  const body = at<Block>(c, value, { kind: "block", statements });
  return at<FunctionNode>(c, span, { kind: "function", role: "inline", parameters, body: () => body });
}

/**
 * The evaluator works out a default at each call, and Python when the function is made. That differs in a loop, where
 * `lambda state, name=name: …` is how a function keeps the value of its lap.
 */
export function withDefaultsFixed(c: Context, made: FunctionNode): Expression {
  const kept = new Set<string>();
  for (const { fallback } of c.isInLoop ? made.parameters : [])
    if (fallback)
      walk(
        fallback,
        (node) => void (node.kind === "name" && c.variables.isChanged(spelt(node.name)) && kept.add(node.name)),
      );
  if (kept.size === 0) return made;
  const names = [...kept];
  const parameters = names.map((name) =>
    at<Parameter>(c, startOf(made), { kind: "parameter", target: nameAt(c, startOf(made), name) }),
  );
  const args = names.map((name) => nameAt(c, endOf(made), name));
  return withLinks(c, made, inline(c, made, parameters, made), at<Link>(c, endOf(made), { kind: "call", args }));
}
