import { createRequire } from "node:module";
import type * as TreeSitter from "web-tree-sitter";
import type { Node, Tree } from "web-tree-sitter";
import { Overwritten } from "./tokens.ts";

const require = createRequire(import.meta.url);

let parser: TreeSitter.Parser;
let types: string[];

export async function startParser(): Promise<void> {
  const { Language, Parser } = require("#tree-sitter") as typeof TreeSitter;
  await Parser.init();
  const grammar = await Language.load(require.resolve("#python.wasm"));
  parser = new Parser().setLanguage(grammar);
  types = grammar.types;
}

/** A named node of the grammar as plain data. Each question to the parser crosses into WebAssembly, which is slow. */
export interface Syntax {
  type: string;
  start: number;
  end: number;
  /** Without comments. For the body of a function it is empty: see `bodyOf`. */
  children: Syntax[];
}

const NONE: Syntax[] = [];
const LEAVES = new Set(["identifier", "integer", "float", "true", "false", "none", "string_content"]);
const LAYOUT = new Set(["comment", "line_continuation"]);
/** These nest to the left, and are lowered without recursion. */
const CHAINED = new Set(["call", "attribute", "subscript", "binary_operator", "boolean_operator"]);
/** Python itself refuses far less. An expression that lies deeper is left unread. */
const DEEPEST = 600;
const NESTING =
  /^(list|tuple|set|dictionary|call|subscript|lambda|await|string)$|_(expression|operator|comprehension)$/;
const INTERPOLATED = /r?[ft]/iy;
const GOES_ON = /^\s*[[(.+\-*/%@&^<>]/;

function holdsCode({ type, start }: Syntax, text: string): boolean {
  INTERPOLATED.lastIndex = start;
  return type === "string" ? INTERPOLATED.test(text) : !LEAVES.has(type);
}

/** Without recursion, as a chain of thousands of calls is nested as deeply. */
function copyOf(root: Node, text: string): Syntax {
  const plain = (node: Node, type: string): Syntax => ({
    type,
    start: node.startIndex,
    end: node.endIndex,
    children: NONE,
  });
  const copy = plain(root, root.type);
  const pending: [Node, Syntax, number][] = [[root, copy, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, parent, depth] = next;
    parent.children = [];
    for (const child of node.namedChildren) {
      const type = types[child.typeId] ?? "ERROR";
      if (LAYOUT.has(type)) continue;
      // The grammar takes the format of `f"{a:=5}"` for an assignment.
      const isFormat = type === "named_expression" && parent.type === "interpolation";
      const made = isFormat ? plain(child.firstChild!, "identifier") : plain(child, type);
      // A name that `withPlainSubscripts` has disguised.
      if (type === "integer" && !/\d/.test(text[made.start]!)) made.type = "identifier";
      parent.children.push(made);
      const isBody = type === "block" && parent.type === "function_definition";
      const isChained = parent.children.length === 1 && CHAINED.has(parent.type);
      if (depth > DEEPEST && NESTING.test(type)) made.type = "too_deep";
      else if (!isBody && holdsCode(made, text)) pending.push([child, made, depth + Number(!isChained)]);
    }
  }
  return copy;
}

/** The collector does not see the parser's memory, so only so much text keeps its tree. The rest is parsed again. */
const KEPT_TEXT = 4 * 2 ** 20;
const trees = new Map<ParsedText, Tree>();
let keptText = 0;

export interface Flaw {
  start: number;
  /** The token that the parser had to make up. */
  missing?: string;
}

export class ParsedText {
  constructor(
    readonly text: string,
    private readonly disguised = text,
  ) {}

  private get root(): Node {
    let tree = trees.get(this);
    if (tree) return tree.rootNode;
    for (const older of trees.keys()) if (keptText > KEPT_TEXT) older.free();
    trees.set(this, (tree = parser.parse(this.disguised)!));
    keptText += this.text.length;
    return tree.rootNode;
  }

  free(): void {
    trees.get(this)?.delete();
    if (trees.delete(this)) keptText -= this.text.length;
  }

  get flaw(): Flaw | undefined {
    let node = this.root;
    if (!node.hasError) return undefined;
    for (let inner: Node | undefined = node; inner; inner = node.children.find((child) => child.hasError)) node = inner;
    // The parser sets aside all that it had read of a statement, and gave up at its end. An open bracket has no end.
    const last = node.endIndex < this.text.trimEnd().length ? node.lastChild : undefined;
    return { start: (last ?? node).startIndex, missing: node.isMissing ? node.type : undefined };
  }

  /**
   * In an annotation the grammar takes `A[int]` for a generic type, and rejects what goes on after it, as in `A[int][str]`.
   * With digits in place of the name it reads an ordinary subscript. Undefined if there is no such name.
   */
  withPlainSubscripts(): ParsedText | undefined {
    const result = new Overwritten(this.disguised);
    const generics = this.root
      .descendantsOfType("generic_type")
      .filter(({ endIndex }) => GOES_ON.test(this.text.slice(endIndex)));
    for (const { startIndex, endIndex } of generics.map((generic) => generic.firstChild!))
      result.put(startIndex, endIndex, "1".repeat(endIndex - startIndex));
    const disguised = result.toString();
    return disguised === this.disguised ? undefined : new ParsedText(this.text, disguised);
  }

  /** Where the comment starts that holds an offset. */
  commentAround(offset: number): number | undefined {
    const node = this.root.namedDescendantForIndex(offset, offset + 1);
    return node?.type === "comment" ? node.startIndex : undefined;
  }

  module(): Syntax {
    return copyOf(this.root, this.text);
  }

  /** The statements of a function's body. */
  bodyOf({ start, end }: Syntax): Syntax[] {
    let node = start < end ? this.root.namedDescendantForIndex(start, end) : null;
    while (node && node.type !== "block") node = node.parent;
    return node ? copyOf(node, this.text).children : [];
  }
}
