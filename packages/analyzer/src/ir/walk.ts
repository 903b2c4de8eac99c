import { remember } from "@contract-check/core";
import type { Node, Program } from "./nodes.ts";
import type { Place, Source } from "./places.ts";

function partsOf(node: Node): (Node | string | undefined)[] {
  switch (node.kind) {
    case "constant":
    case "name":
    case "self":
    case "super":
    case "member":
    case "jump":
      return [];
    case "text":
    case "unread":
      return node.parts;
    case "list":
      return node.items;
    case "record":
      return node.entries;
    case "chain":
      return [node.head, ...node.links];
    case "item":
      return [node.key];
    case "call":
      return [...node.args, ...(node.keywords?.entries ?? [])];
    case "operation":
      return [node.first, ...node.steps];
    case "unary":
    case "step":
      return [node.operand];
    case "choice":
    case "if":
      return [node.test, node.yes, node.no];
    case "assign":
    case "declarator":
      return [node.target, node.value];
    case "delete":
      return [node.target];
    case "function":
      return [...(node.decorators ?? []), ...node.parameters, node.body()];
    case "comprehension":
      return [node.item, ...node.clauses];
    case "source":
      return [node.target, node.over];
    case "filter":
      return [node.test];
    case "class":
      return [...node.extras, ...node.bases, ...node.members];
    case "namespace":
    case "labelled":
      return [node.body];
    case "import":
      return [node.specifier];
    case "group":
      return [node.inner];
    case "entry":
      return [node.key, node.value];
    case "spread":
    case "field":
    case "do":
    case "return":
    case "throw":
    case "yield":
      return [node.value];
    case "parameter":
      return [node.target, node.fallback];
    case "pattern":
      return node.pieces;
    case "piece":
      return [node.key, node.target, node.fallback];
    case "declare":
      return node.declarators;
    case "block":
      return node.statements;
    case "switch":
      return [node.subject, ...node.cases];
    case "case":
      return [node.test, node.body];
    case "each":
      return [node.target, node.over, node.body];
    case "repeat":
      return [node.first, node.test, node.step, node.body];
    case "try":
      return [node.body, ...node.handlers, node.cleanup];
    case "handler":
      return [node.type, node.target, node.body];
  }
}

function childrenOf(node: Node): Node[] {
  return partsOf(node).filter((part) => typeof part === "object");
}

/** Visits a tree, and lowers each function that it enters. `false` skips a node's children. */
export function walk(root: Node, visit: (node: Node) => boolean | void): void {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (visit(node) === false) continue;
    const children = childrenOf(node);
    while (children.length > 0) stack.push(children.pop()!);
  }
}

const byEnd = new WeakMap<Node, Node[]>();

/** The smallest child that holds a stretch. Links and steps hold those before them, so it is the first to end after it. */
function childAround(node: Node, start: number, end: number): Node | undefined {
  const children = remember(byEnd, node, () =>
    childrenOf(node).sort((one, other) => one.end - other.end || other.start - one.start),
  );
  let [low, high] = [0, children.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (children[middle]!.end < end) low = middle + 1;
    else high = middle;
  }
  // A child can lie within the next one, as the name of a decorated function does.
  while (children[low] && children[low]!.start > start) low++;
  return children[low];
}

/** The nodes that hold a stretch of code, innermost first. Only the functions among them are lowered. */
export function nodesAround({ file, start, end }: Omit<Place, "kind">): Node[] {
  const path: Node[] = [];
  for (let node: Node | undefined = (file as Program).body(); node; node = childAround(node, start, end))
    path.push(node);
  return path.reverse();
}

/** The nodes above a node, innermost first. The last is the body of its file. */
export function ancestorsOf(place: Place): Node[] {
  const path = nodesAround(place);
  const own = path.indexOf(place as Node);
  return own < 0 ? path.filter((node) => node.end - node.start > place.end - place.start) : path.slice(own + 1);
}

const WORD = /[\p{ID_Continue}$]/u;

/** The places where a name stands as a whole word. Comments and texts are among them. */
export function occurrencesOf(name: string, within: Omit<Place, "kind">): Omit<Place, "kind">[] {
  const { file } = within;
  const text = file.text.slice(within.start, within.end);
  const found: Omit<Place, "kind">[] = [];
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    if (WORD.test(text[at - 1] ?? "") || WORD.test(text[at + name.length] ?? "")) continue;
    found.push({ file, start: within.start + at, end: within.start + at + name.length });
  }
  return found;
}

export function wholeOf(file: Source): Place {
  return { kind: "file", file, start: 0, end: file.text.length };
}
