import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { unknownChoice } from "./choice.ts";
import { causeOf, InputError } from "../system/input-error.ts";
import { relativePath } from "../system/paths.ts";

const require = createRequire(import.meta.url);

interface Source {
  file: string;
  name: string;
  text: string;
}

function failAt({ file, name, text }: Source, offset: number, cause: string): never {
  const lines = text.slice(0, offset).split("\n");
  const [line, column] = [lines.length, (lines.at(-1) ?? "").length + 1];
  throw new InputError(`${name}:${line}:${column}: ${cause}`, { file, line, column, reason: cause });
}

/** A value in a JSON file. Asking it for the wrong kind of thing throws an error that names its place. */
export class JsonValue {
  readonly #source: Source;
  readonly #node: Jsonc.Node;
  readonly #label: string;

  constructor(source: Source, node: Jsonc.Node, label: string) {
    this.#source = source;
    this.#node = node;
    this.#label = label;
  }

  get isObject(): boolean {
    return this.#node.type === "object";
  }

  fail(cause: string): never {
    failAt(this.#source, this.#node.offset, cause);
  }

  text(): string {
    return this.#expect("string", "a string").value as string;
  }

  count(): number {
    const value = this.#expect("number", "a number").value as number;
    return Number.isInteger(value) && value >= 0
      ? value
      : this.fail(`${this.#label} must be a whole number, 0 or more`);
  }

  oneOf<Name extends string>(what: string, known: readonly Name[]): Name {
    const name = this.#expect("string", `a ${what}, such as "${known[0]}"`).value as Name;
    return known.includes(name) ? name : this.fail(unknownChoice(what, name, known));
  }

  items(): JsonValue[] {
    const { children = [] } = this.#expect("array", "a list");
    return children.map((item) => new JsonValue(this.#source, item, `each item of ${this.#label}`));
  }

  /** The properties of an object, each of which must be one of `known` and appear once. */
  fields<Name extends string>(what: string, known: readonly Name[]): Map<Name, JsonValue> {
    const fields = new Map<Name, JsonValue>();
    for (const property of this.#expect("object", "an object").children ?? []) {
      const [keyNode, valueNode] = property.children as [Jsonc.Node, Jsonc.Node];
      const key = new JsonValue(this.#source, keyNode, "a name");
      const name = key.oneOf(what, known);
      if (fields.has(name)) key.fail(`"${name}" is given twice`);
      fields.set(name, new JsonValue(this.#source, valueNode, `"${name}"`));
    }
    return fields;
  }

  #expect(type: Jsonc.NodeType, description: string): Jsonc.Node {
    return this.#node.type === type ? this.#node : this.fail(`${this.#label} must be ${description}`);
  }
}

/** Reads JSON that may have a BOM, comments and trailing commas. Undefined when there is no such file. */
export function readJsonFile(file: string, buffers?: ReadonlyMap<string, string>): JsonValue | undefined {
  const buffer = buffers?.get(file)?.replace(/^\uFEFF/, "");
  if (buffer === undefined && !existsSync(file)) return undefined;
  const source = { file, name: relativePath(process.cwd(), file), text: "" };
  try {
    source.text = buffer ?? new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    const reason = causeOf(error);
    throw new InputError(`cannot read ${source.name}: ${reason}`, { file, line: 1, column: 1, reason });
  }

  const jsonc = require("jsonc-parser") as typeof Jsonc;
  const errors: Jsonc.ParseError[] = [];
  const tree = jsonc.parseTree(source.text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error === undefined && tree !== undefined) return new JsonValue(source, tree, "the file");

  const offset = error?.offset ?? 0;
  if (error === undefined || source.text.trim() === "") failAt(source, offset, "the file is empty");
  if (source.text.startsWith("<<<<<<<", offset)) failAt(source, offset, "a merge conflict is not resolved");
  const words = jsonc.printParseErrorCode(error.error).replace(/(?<=.)(?=[A-Z])/g, " ");
  failAt(source, offset, `not valid JSON: ${words.toLowerCase()}`);
}
