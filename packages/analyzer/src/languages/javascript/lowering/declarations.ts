import { DEFAULT_EXPORT } from "../../../ir/names.ts";
import type { Declarator, Declare, Entry, Expression, Name, RecordNode } from "../../../ir/nodes.ts";
import type { Source } from "../../../ir/places.ts";
import { Kind, type Syntax, ts } from "../compiler.ts";
import { type Container, linksOf } from "../semantics/links.ts";
import { hasModifier, plainName } from "../syntax.ts";
import { constantAt, lowerExpression, lowerOptional } from "./expressions.ts";
import { lowerClass, lowerFunction } from "./functions.ts";
import { at } from "./program.ts";
import { lowerBlock } from "./statements.ts";
import { lowerBinding } from "./targets.ts";

function definition(
  file: Source,
  node: Syntax.Node,
  form: Declare["form"],
  name: Syntax.Node | undefined,
  value: Expression,
): Declare {
  const target = at<Name>(file, name ?? node, { kind: "name", name: plainName(name) ?? DEFAULT_EXPORT });
  // A name that is not written takes no room, so that it holds nothing.
  if (!name) target.end = target.start;
  return at<Declare>(file, node, {
    kind: "declare",
    form,
    declarators: [at<Declarator>(file, node, { kind: "declarator", target, value })],
  });
}

export function lowerVariables(file: Source, node: Syntax.Node, list: Syntax.VariableDeclarationList): Declare {
  const declarators = list.declarations.map((one) =>
    at<Declarator>(file, one, {
      kind: "declarator",
      target: lowerBinding(file, one.name),
      value: lowerOptional(file, one.initializer),
    }),
  );
  const form =
    list.flags & ts.NodeFlags.Constant
      ? "constant"
      : list.flags & ts.NodeFlags.BlockScoped
        ? "variable"
        : "function-variable";
  return at<Declare>(file, node, { kind: "declare", form, declarators });
}

function enumeration(file: Source, node: Syntax.EnumDeclaration): Expression {
  let next = 0;
  const entries = node.members.map((member) => {
    const value = lowerOptional(file, member.initializer) ?? constantAt(file, member, next);
    next = (value.kind === "constant" && typeof value.value === "number" ? value.value : next) + 1;
    return at<Entry>(file, member, { kind: "entry", key: plainName(member.name) ?? "", value });
  });
  return at<RecordNode>(file, node, { kind: "record", entries });
}

function namespace(file: Source, node: Syntax.ModuleDeclaration): Declare | undefined {
  const { body, name, parent } = node;
  const isNamesake = (other: Syntax.Node): boolean =>
    other.pos < node.pos &&
    !ts.isInterfaceDeclaration(other) &&
    plainName((other as Syntax.NamedDeclaration).name) === name.text;
  // One that merges with an earlier declaration must not take its place.
  if ((parent as Container).statements?.some(isNamesake)) return undefined;
  const value =
    body && ts.isModuleBlock(body)
      ? at<Expression>(file, node, {
          kind: "namespace",
          body: lowerBlock(file, body),
          exported: [...linksOf(body).exports.keys()],
        })
      : at<Expression>(file, name, { kind: "unread", parts: [] });
  return definition(file, node, "definition", name, value);
}

/** Imports, exports and types leave nothing to run. */
export function lowerDeclaration(file: Source, node: Syntax.Statement): Declare | undefined {
  if (ts.isClassDeclaration(node)) return definition(file, node, "definition", node.name, lowerClass(file, node));
  if (ts.isEnumDeclaration(node)) return definition(file, node, "definition", node.name, enumeration(file, node));
  if (hasModifier(node, Kind.DeclareKeyword)) return undefined;
  if (ts.isVariableStatement(node)) return lowerVariables(file, node, node.declarationList);
  if (ts.isFunctionDeclaration(node) && node.body)
    return definition(file, node, "hoisted", node.name, lowerFunction(file, node));
  if (ts.isExportAssignment(node))
    return definition(file, node, "constant", undefined, lowerExpression(file, node.expression));
  return ts.isModuleDeclaration(node) ? namespace(file, node) : undefined;
}
