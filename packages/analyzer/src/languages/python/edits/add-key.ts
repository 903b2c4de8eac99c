import type { ClassNode, Expression } from "../../../ir/nodes.ts";
import { codeAt } from "../../../ir/places.ts";
import { canAddKey } from "../../../remedies/schema-conditions.ts";
import { graphsWithStateAt, usesOf } from "../../../remedies/uses.ts";
import { keywordsOf } from "../lowering/annotations.ts";
import { type Codebase, lineEndIn, lineStartOf, nodesAt, splice, type Suggest } from "./code.ts";
import { fromTyping, type Usable } from "./imports.ts";

const KEYWORD =
  /^(False|None|True|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)$/;
/** pydantic keeps these names for itself. */
const RESERVED = /^(model_\w+|copy|dict|json|schema|validate|construct)$/;

function typeOf(value: Expression | undefined): string | undefined {
  if (value?.kind !== "constant")
    return { text: "str", list: "list", comprehension: "list", record: "dict" }[value?.kind as string];
  return { string: "str", boolean: "bool", number: /^-?\d+$/.test(codeAt(value)) ? "int" : "float" }[
    typeof value.value as string
  ];
}

/** A field with a default cannot come before one without, so a dataclass that is extended takes none. */
function isExtended({ name }: ClassNode, codebase: Codebase): boolean {
  const heir = new RegExp(String.raw`\bclass \w+\([^)]*\b${name}\b`);
  return codebase.mentioning(name!).some((file) => heir.test(codebase.text(file)!));
}

/** Callers do not pass the new key, so it is optional. A model would refuse a value of another type than it declares. */
function annotationFor(owner: ClassNode, isDict: boolean, plain: string | undefined): Usable | undefined {
  const type = isDict && plain ? { name: plain, edits: [] } : fromTyping(owner, "Any");
  if (!type || !isDict) return type && { ...type, name: `${type.name} = None` };
  if (keywordsOf(owner)?.entries.some((entry) => /^total\s*=\s*False$/.test(codeAt(entry)))) return type;
  const optional = fromTyping(owner, "NotRequired");
  return optional && { name: `${optional.name}[${type.name}]`, edits: [...type.edits, ...optional.edits] };
}

export const addKey: Suggest<"add-key"> = (remedy, codebase) => {
  const { schema, key, like } = remedy;
  const owner = nodesAt(schema.location, codebase).find((node) => node.kind === "class");
  const last = owner?.members.findLast((member) => member.kind === "field" && member.type);
  const isDict = schema.style === "typed-dict";
  if (!owner || !last || !/^\p{XIDS}\p{XIDC}*$/u.test(key) || KEYWORD.test(key) || !canAddKey(remedy, codebase))
    return undefined;
  if (!isDict && (RESERVED.test(key) || owner.members.some(({ name }) => name === key))) return undefined;
  if (schema.style === "dataclass" && isExtended(owner, codebase)) return undefined;

  const writes = graphsWithStateAt(schema.location, codebase).flatMap((graph) => usesOf(graph, key));
  const entries = writes.map(({ write }) => nodesAt(write.location, codebase).find((node) => node.kind === "entry"));
  const types = new Set(entries.map((entry) => (entry?.key === key ? typeOf(entry.value) : undefined)));
  const annotation = annotationFor(owner, isDict, !like && types.size === 1 ? [...types][0] : undefined);
  const { text } = owner.file;
  const indent = text.slice(lineStartOf(last), last.start);
  // A text below a field describes it.
  const rest = /^[ \t]*(#.*)?(\s*("""[^]*?"""|'''[^]*?''')[ \t]*)?(?=\r?\n|$)/.exec(text.slice(last.end))?.[0];
  if (!annotation || indent.trim() !== "" || rest === undefined) return undefined;
  const end = last.end + rest.length;
  return {
    title: `Add ${JSON.stringify(key)} to the ${like ? "parent's " : ""}state, so that it is returned and checkpointed`,
    edits: [...annotation.edits, splice(last, end, end, `${lineEndIn(last)}${indent}${key}: ${annotation.name}`)],
  };
};
