import { remember } from "@contract-check/core";
import type { Block, ClassNode, Field, FunctionNode, Name, Parameter, Return } from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { hasModifier, isFunctionNode, plainName, unwrap } from "../syntax.ts";
import { expressionsIn, lowerExpression, lowerOptional } from "./expressions.ts";
import { at, lowerType, placeOf } from "./program.ts";
import { lowerBlock } from "./statements.ts";
import { lowerBinding } from "./targets.ts";

function roleOf(node: Syntax.Node): FunctionNode["role"] {
  if (ts.isArrowFunction(node)) return "inline";
  if (ts.isFunctionExpression(node)) return "anonymous";
  if (ts.isFunctionDeclaration(node)) return "declared";
  if (ts.isConstructorDeclaration(node)) return "constructor";
  return ts.isGetAccessorDeclaration(node) ? "getter" : ts.isSetAccessorDeclaration(node) ? "setter" : "method";
}

function runsInPlace(node: Syntax.Node): boolean {
  let outer = node;
  while (ts.isParenthesizedExpression(outer.parent)) outer = outer.parent;
  if (!ts.isCallExpression(outer.parent)) return false;
  const callee = unwrap(outer.parent.expression);
  return (
    callee === node ||
    (ts.isPropertyAccessExpression(callee) && /^(forEach|map|reduce|flatMap)$/.test(callee.name.text))
  );
}

function parameterOf(file: Source, node: Syntax.ParameterDeclaration): Parameter {
  return at<Parameter>(file, node, {
    kind: "parameter",
    target: lowerBinding(file, node.name),
    fallback: lowerOptional(file, node.initializer),
    type: lowerType(file, node.type),
    collects: node.dotDotDotToken && "items",
    isField: node.modifiers !== undefined && ts.isParameterPropertyDeclaration(node, node.parent),
  });
}

const usesArguments = new WeakMap<Source, boolean>();

function argumentsOf(file: Source, { parameters: { end } }: Syntax.FunctionLikeDeclaration): Parameter[] {
  if (!remember(usesArguments, file, () => /(?<![\w$."'])arguments\s*[[,).]/.test(file.text))) return [];
  const target: Name = { kind: "name", name: "arguments", file, start: end, end };
  return [{ ...target, kind: "parameter", target, collects: "all" }];
}

function bodyOf(file: Source, { body, end }: Syntax.FunctionLikeDeclaration): Block {
  if (!body) return { kind: "block", file, start: end, end, statements: [] };
  if (ts.isBlock(body)) return lowerBlock(file, body);
  const result = at<Return>(file, body, { kind: "return", value: lowerExpression(file, body), endsBody: true });
  return at<Block>(file, body, { kind: "block", statements: [result] });
}

export function lowerFunction(file: Source, node: Syntax.FunctionLikeDeclaration): FunctionNode {
  const role = roleOf(node);
  const isHeld = role === "inline" || role === "anonymous";
  let body: Block | undefined;
  return at<FunctionNode>(file, node, {
    kind: "function",
    role,
    name: plainName(node.name ?? (isHeld ? (node.parent as Syntax.NamedDeclaration).name : undefined)),
    nameAt: node.name && placeOf(node.name, file),
    parameters: node.parameters
      .filter(({ name }) => plainName(name) !== "this")
      .map((one) => parameterOf(file, one))
      .concat(role === "inline" ? [] : argumentsOf(file, node)),
    isGenerator: node.asteriskToken !== undefined,
    isStatic: hasModifier(node, Kind.StaticKeyword),
    isPrivate: hasModifier(node, Kind.PrivateKeyword),
    runsInPlace: isHeld && runsInPlace(node),
    body: () => (body ??= bodyOf(file, node)),
  });
}

function fieldOf(file: Source, node: Syntax.PropertyDeclaration): Field {
  const isStatic = hasModifier(node, Kind.StaticKeyword);
  const isMarked = node.exclamationToken !== undefined || hasModifier(node, Kind.Decorator);
  return at<Field>(file, node, {
    kind: "field",
    name: plainName(node.name),
    nameAt: placeOf(node.name, file),
    value: lowerOptional(file, node.initializer),
    type: lowerType(file, node.type),
    isStatic,
    isPrivate: hasModifier(node, Kind.PrivateKeyword),
    isInjected: isMarked || !(node.questionToken || isStatic),
  });
}

export function lowerClass(file: Source, node: Syntax.ClassLikeDeclaration): ClassNode {
  const base = node.heritageClauses?.find(({ token }) => token === Kind.ExtendsKeyword)?.types[0];
  const decorators = (node.modifiers ?? []).flatMap((one) => (ts.isDecorator(one) ? expressionsIn(file, one) : []));
  const blocks = node.members.filter(ts.isClassStaticBlockDeclaration).map(({ body }) => lowerBlock(file, body));
  return at<ClassNode>(file, node, {
    kind: "class",
    name: node.name?.text,
    bases: base ? [lowerExpression(file, base.expression)] : [],
    members: node.members.flatMap((member): ClassNode["members"] =>
      ts.isPropertyDeclaration(member)
        ? [fieldOf(file, member)]
        : isFunctionNode(member)
          ? [lowerFunction(file, member)]
          : [],
    ),
    isAbstract: hasModifier(node, Kind.AbstractKeyword),
    extras: [...decorators, ...blocks],
  });
}
