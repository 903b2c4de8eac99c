import {
  type ClassNode,
  type Expression,
  type Field,
  type FunctionNode,
  lastName,
  type Node,
  type Step,
} from "../../../ir/nodes.ts";
import type { Syntax } from "../syntax.ts";
import type { PythonClass } from "./annotations.ts";
import { itemOf, lowerArguments, memberOf } from "./chains.ts";
import { at, childOf, constantAt, type Context, endOf, from, placeOf, startOf, textAt } from "./context.ts";
import { lowerExpression } from "./expressions.ts";
import { lowerFunction, withDefaultsFixed } from "./functions.ts";
import { partsOfAssignment } from "./statements.ts";
import { lowerType } from "./types.ts";
import { isPattern } from "./variables.ts";

/** A `def` or a `class`, apart from its decorators. */
export function definitionIn(node: Syntax): Syntax {
  return node.type === "decorated_definition" ? node.children.at(-1)! : node;
}

function decoratorsOf(c: Context, node: Syntax): Expression[] {
  return node.children.flatMap(({ type, children }) => (type === "decorator" ? lowerExpression(c, children[0]!) : []));
}

function roleOf(name: string, marks: (string | undefined)[]): FunctionNode["role"] {
  if (marks.includes("property") || marks.includes("cached_property")) return "getter";
  return marks.includes("setter") ? "setter" : name === "__init__" ? "constructor" : "method";
}

class ClassBody {
  members: ClassNode["members"] = [];
  readonly extras: Node[] = [];
  isAbstract = false;
  private readonly names = new Set<string | undefined>();

  constructor(private readonly outer: Context) {}

  add(node: Syntax): void {
    const inner = definitionIn(node);
    const [first] = inner.children;
    if (inner.type === "function_definition") this.addMethod(node);
    else if (inner.type === "class_definition") this.addField(node, first!, lowerDefinition(this.outer, node));
    else if (inner.type === "expression_statement" && first!.type === "assignment") this.addFields(first!);
    else if (inner.type === "expression_statement") this.addExtra(first!);
    else
      for (const child of inner.children)
        if (/^block$|_(clause|statement|definition)$/.test(child.type)) this.add(child);
  }

  /** The body's own names are members of the class. */
  private get context(): Context {
    const { outer, names } = this;
    return {
      ...outer,
      read: (name) =>
        names.has(name.name)
          ? memberOf(outer, name, at(outer, startOf(name), { kind: "self" }), name.name)
          : outer.read(name),
    };
  }

  private addExtra(node: Syntax): void {
    if (node.type === "call") this.extras.push(lowerExpression(this.outer, node));
  }

  private addMethod(node: Syntax): void {
    const { outer } = this;
    const inner = definitionIn(node);
    const decorators = decoratorsOf(outer, node);
    const marks = decorators.map(lastName);
    if (marks.includes("overload") || marks.includes("deleter")) return;
    const method = lowerFunction(outer, inner, roleOf(textAt(outer, inner.children[0]!), marks));
    if (decorators.length > 0) method.decorators = decorators;
    // They stand before the method, where a search would not look for them.
    this.extras.push(...decorators);
    method.isStatic = marks.includes("staticmethod") || marks.includes("classmethod");
    method.takesSelf = !marks.includes("staticmethod");
    this.isAbstract ||= marks.includes("abstractmethod");
    if (method.role !== "setter" && this.names.has(method.name))
      this.members = this.members.filter(({ name, kind }) => name !== method.name || kind === "field");
    this.members.push(method);
    this.names.add(method.name);
  }

  private addFields(node: Syntax): void {
    const { targets, value: written } = partsOfAssignment(node);
    const { outer } = this;
    const value = written && lowerExpression(this.context, written);
    for (const target of targets) {
      if (!isPattern(target)) this.addField(node, target, value, childOf(node, "type"));
      else if (value)
        target.children.forEach((name, index) =>
          this.addField(node, name, itemOf(outer, value, value, constantAt(outer, endOf(value), index))),
        );
    }
  }

  private addField(node: Syntax, target: Syntax, value: Expression | undefined, type?: Syntax): void {
    const { outer } = this;
    if (target.type !== "identifier") return;
    const name = textAt(outer, target);
    const nameAt = placeOf(outer, target);
    this.members.push(at<Field>(outer, node, { kind: "field", name, nameAt, value, type: lowerType(outer, type) }));
    if (value) this.names.add(name);
  }
}

function lowerClass(c: Context, node: Syntax): ClassNode {
  const list = childOf(node, "argument_list");
  const { args = [], keywords } = list ? lowerArguments(c, list) : {};
  const body = new ClassBody(c);
  body.add(node.children.at(-1)!);
  return at<PythonClass>(c, node, {
    kind: "class",
    name: textAt(c, node.children[0]!),
    bases: args.map((base) => (base.kind === "spread" ? base.value : base)),
    keywords,
    members: body.members,
    isAbstract: body.isAbstract,
    extras: body.extras,
  });
}

/** The value of a `def` or a `class`, with its decorators applied. */
export function lowerDefinition(c: Context, node: Syntax): Expression {
  const inner = definitionIn(node);
  const first =
    inner.type === "class_definition"
      ? lowerClass(c, inner)
      : withDefaultsFixed(c, lowerFunction(c, inner, "declared"));
  const steps = decoratorsOf(c, node)
    .reverse()
    .map((operand) => at<Step>(c, from(node, operand), { kind: "step", operator: "decorate", operand }));
  return steps.length > 0 ? at(c, node, { kind: "operation", first, steps }) : first;
}
