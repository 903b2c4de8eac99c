import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { mayChange } from "./assignments.ts";
import { callMethod, callValue, callWith, construct, isWorthFollowing } from "./calls.ts";
import { contents, loosen, valueIn } from "./cells.ts";
import { callSuper, superMember } from "./classes.ts";
import { evaluateItems, objectLiteral, template } from "./literals.ts";
import type { Machine } from "./machine.ts";
import { getComputed, getMember } from "./members.ts";
import { Module } from "./modules.ts";
import { binary, deleteProperty, typeOf, unary } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { isTransparent, unwrap } from "../languages/javascript/syntax.ts";
import { choose, noteGuard, splitOnTruth } from "./tests.ts";
import { type Call, constant, isNullish, textOf, UNDEFINED, type Value } from "./values.ts";

function variable(m: Machine, node: Syntax.Identifier, scope: Scope): Value {
  const name = node.text;
  const binding = scope.find(name);
  if (!binding)
    return name === "undefined"
      ? UNDEFINED
      : m.library.valueOf(m, { kind: "native", path: `global.${name}`, module: "" });
  const { cell, assignableIn } = binding;
  if (assignableIn && m.isShared(cell) && mayChange(m, assignableIn, name, cell)) loosen(m, cell, node);
  return valueIn(m, contents(m, cell));
}

type Link = Syntax.CallExpression | Syntax.PropertyAccessExpression | Syntax.ElementAccessExpression;

function isLink(node: Syntax.Node): node is Link {
  return (
    node.kind === Kind.CallExpression ||
    node.kind === Kind.PropertyAccessExpression ||
    node.kind === Kind.ElementAccessExpression
  );
}

export function load(m: Machine, call: Call, scope: Scope): Value {
  const specifier = textOf(m.force(call.args[0] ?? UNDEFINED));
  const target = specifier === undefined ? m.unknown(call.at) : scope.module.target(call.at, specifier);
  return target instanceof Module ? target.whole() : target;
}

/** The start of a chain where it is a call of a plain name. One that cannot touch anything watched is put off. */
function firstCall(m: Machine, head: Syntax.Expression, node: Syntax.CallExpression, scope: Scope): Value {
  if (node.questionDotToken && isNullish(evaluate(m, head, scope))) return UNDEFINED;
  const call = callWith(m, node, evaluateItems(m, node.arguments, scope), scope);
  if (head.kind === Kind.SuperKeyword) return callSuper(call, scope);
  if (head.kind === Kind.ImportKeyword) return m.defer(node, () => load(m, call, scope));
  const binding = ts.isIdentifier(head) ? scope.find(head.text) : undefined;
  const isRequire = ts.isIdentifier(head) && head.text === "require";
  if (isRequire) return load(m, call, scope);
  const perform = (): Value => callValue(evaluate(m, head, scope), call);
  if (!binding?.isTopLevel || scope.module.importsFromLibrary((head as Syntax.Identifier).text)) return perform();
  return isWorthFollowing(call) ? perform() : m.defer(node, perform);
}

/** Property accesses and calls are followed in a loop, since a builder chain can be thousands long. */
function chain(m: Machine, last: Link, scope: Scope): Value {
  const links: Link[] = [];
  let head: Syntax.Expression = last;
  for (; isLink(head); head = unwrap(head.expression)) links.push(head);
  links.reverse();

  let index = 1;
  let value: Value;
  const first = links[0]!;
  if (ts.isCallExpression(first)) value = firstCall(m, head, first, scope);
  else if (head.kind === Kind.SuperKeyword && ts.isPropertyAccessExpression(first))
    value = superMember(m, first, scope);
  else {
    value = evaluate(m, head, scope);
    index = 0;
  }

  for (; index < links.length; index++) {
    const link = links[index]!;
    const next = links[index + 1];
    const invocation = ts.isCallExpression(link) ? link : next && ts.isCallExpression(next) ? next : undefined;
    if (invocation === next && next) index++;
    const isOptional = ts.isOptionalChain(link);
    if (link.questionDotToken) noteGuard(m, value);
    m.fuel--;
    if (isOptional && isNullish(value)) {
      value = UNDEFINED;
      continue;
    }
    const key = ts.isElementAccessExpression(link) ? evaluate(m, link.argumentExpression, scope) : undefined;
    const call = invocation && callWith(m, invocation, evaluateItems(m, invocation.arguments, scope), scope);
    const step = (target: Value): Value => {
      if (ts.isCallExpression(link)) return callValue(target, call!);
      const name = ts.isPropertyAccessExpression(link) ? link.name.text : textOf(key);
      if (call && name !== undefined) return callMethod(target, name, call);
      const member = ts.isPropertyAccessExpression(link)
        ? getMember(m, target, link.name.text, link.name)
        : getComputed(m, target, key!, link);
      return call ? callValue(member, call, target) : member;
    };
    value =
      isOptional && value.kind === "union"
        ? m.each(value, (one) => (isNullish(one) ? UNDEFINED : step(one)))
        : step(value);
  }
  return value;
}

export function evaluate(m: Machine, node: Syntax.Expression, scope: Scope): Value {
  while (isTransparent(node)) node = node.expression;
  m.fuel--;
  switch (node.kind) {
    case Kind.Identifier:
      return variable(m, node as Syntax.Identifier, scope);
    case Kind.StringLiteral:
    case Kind.NoSubstitutionTemplateLiteral:
      return constant((node as Syntax.StringLiteralLike).text);
    case Kind.NumericLiteral:
      return constant(Number((node as Syntax.NumericLiteral).text));
    case Kind.TrueKeyword:
    case Kind.FalseKeyword:
      return constant(node.kind === Kind.TrueKeyword);
    case Kind.NullKeyword:
      return constant(null);
    case Kind.CallExpression:
    case Kind.PropertyAccessExpression:
    case Kind.ElementAccessExpression:
      return chain(m, node as Link, scope);
    case Kind.ObjectLiteralExpression:
      return objectLiteral(m, node as Syntax.ObjectLiteralExpression, scope);
    case Kind.ArrayLiteralExpression:
      return m.list(evaluateItems(m, (node as Syntax.ArrayLiteralExpression).elements, scope));
    case Kind.ArrowFunction:
    case Kind.FunctionExpression:
      return { kind: "function", node: node as Syntax.ArrowFunction, scope };
    case Kind.ClassExpression:
      return { kind: "class", node: node as Syntax.ClassExpression, scope };
    case Kind.BinaryExpression:
      return binary(m, node as Syntax.BinaryExpression, scope);
    case Kind.PrefixUnaryExpression:
    case Kind.PostfixUnaryExpression:
      return unary(m, node as Syntax.PrefixUnaryExpression, scope);
    case Kind.ConditionalExpression: {
      const { condition, whenTrue, whenFalse } = node as Syntax.ConditionalExpression;
      const test = splitOnTruth(m, evaluate(m, condition, scope));
      return choose(
        m,
        test,
        () => evaluate(m, whenTrue, scope),
        () => evaluate(m, whenFalse, scope),
      );
    }
    case Kind.TemplateExpression:
      return template(m, node as Syntax.TemplateExpression, scope);
    case Kind.TaggedTemplateExpression:
      evaluate(m, (node as Syntax.TaggedTemplateExpression).template, scope);
      return m.unknown(node, { rendered: true });
    case Kind.NewExpression: {
      const { expression, arguments: args = [] } = node as Syntax.NewExpression;
      return construct(evaluate(m, expression, scope), callWith(m, node, evaluateItems(m, args, scope), scope));
    }
    case Kind.ThisKeyword:
      return scope.self ?? m.unknown(node);
    case Kind.TypeOfExpression:
      return typeOf(m, node as Syntax.TypeOfExpression, scope);
    case Kind.DeleteExpression:
      return deleteProperty(m, node as Syntax.DeleteExpression, scope);
    case Kind.VoidExpression:
    case Kind.YieldExpression: {
      const { expression } = node as Syntax.VoidExpression | Syntax.YieldExpression;
      if (expression) evaluate(m, expression, scope);
      return node.kind === Kind.VoidExpression ? UNDEFINED : m.unknown(node);
    }
    case Kind.OmittedExpression:
      return UNDEFINED;
    default:
      return m.unknown(node);
  }
}
