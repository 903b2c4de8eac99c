import { type Expression, lastName, ofKind } from "../../../ir/nodes.ts";
import { codeAt, type Place } from "../../../ir/places.ts";
import { canAppend } from "../../../remedies/schema-conditions.ts";
import { expressionOf } from "../lowering/annotations.ts";
import { nodesAt, splice, type Suggest } from "./code.ts";
import { fromTyping, importedAs, importing, type Usable } from "./imports.ts";

/** A default with items gives way to the first write today, and would stay in front of it. */
const EMPTY_DEFAULT = /^(\[\]|(\w+\.)?[fF]ield\(\s*(default_factory\s*=\s*list|(default\s*=\s*)?\[\])\s*[,)][^]*)$/;

/** The name of a generic type, and what stands in its brackets. */
function partsOf(type: Expression): { name?: string; inner?: Expression } {
  const chain = ofKind(type, "chain");
  const inner = ofKind(chain?.links.at(-1), "item")?.key;
  return inner
    ? { name: ofKind(chain!.links.at(-2), "member")?.name ?? lastName(chain!.head), inner }
    : { name: lastName(type) };
}

function adder(at: Place): Usable | undefined {
  const [add, operator] = [importedAs(at, /^operator:add$/), importedAs(at, /^operator$/)];
  if (add) return { name: add, edits: [] };
  const module = operator ? { name: operator, edits: [] } : importing(at, "operator");
  return module && { ...module, name: `${module.name}.add` };
}

export const addAppendReducer: Suggest<"add-append-reducer"> = ({ key }, codebase) => {
  const field = nodesAt(key.location, codebase).find((node) => node.kind === "field");
  if (field?.name !== key.name || !field.type || key.reducer || !canAppend(key, codebase)) return undefined;
  if (field.value && !EMPTY_DEFAULT.test(codeAt(field.value))) return undefined;
  const written = expressionOf(field.type);
  const { name, inner } = partsOf(written);
  const list = inner && /^(Not)?Required$/.test(name ?? "") ? inner : written;
  const [annotated, add] = [fromTyping(field, "Annotated"), adder(field)];
  if (!annotated || !add || !/^[lL]ist$/.test(partsOf(list).name ?? "")) return undefined;
  return {
    title: `Give ${JSON.stringify(key.name)} a reducer that appends, so that no write replaces an earlier one`,
    edits: [
      ...add.edits,
      ...annotated.edits,
      splice(list, list.start, list.start, `${annotated.name}[`),
      splice(list, list.end, list.end, `, ${add.name}]`),
    ],
  };
};
