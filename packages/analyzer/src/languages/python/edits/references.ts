import { posix } from "node:path";
import { declarationsOf } from "../../../ir/declarations.ts";
import { type ClassNode, type Node, ofKind, type Program, spelt } from "../../../ir/nodes.ts";
import type { Place } from "../../../ir/places.ts";
import { ancestorsOf, nodesAround, occurrencesOf, wholeOf } from "../../../ir/walk.ts";
import { importsOf, PYTHON_CLUES } from "../search-words.ts";
import { type Codebase, functionAround } from "./code.ts";

/** The names and members that may stand for one thing. */
export interface References {
  sure: Node[];
  /** They only have the same name. */
  possible: Node[];
  /** Code that cannot be seen or followed may use it too. */
  isOpen: boolean;
}

function isTarget(node: Node): boolean {
  const [parent, outer] = ancestorsOf(node);
  const chain = ofKind(parent, "chain");
  const [written, holder] = chain?.links.at(-1) === node ? [chain, outer] : [node, parent];
  return !!holder && "target" in holder && holder.target === written;
}

function wordsIn(name: string, within: Place): Node[] {
  return occurrencesOf(spelt(name), within).flatMap((word) => {
    const node = nodesAround(word)[0]!;
    return node.end === word.end && /^(name|member)$/.test(node.kind) && !isTarget(node) ? [node] : [];
  });
}

function variablesIn(name: string, within: Place): Node[] {
  return wordsIn(name, within).filter((node) => ofKind(node, "name")?.name === name);
}

/** The files that have a name in their text. `isOpen` is set where one of them may get at it by that text. */
function programsWith(name: string, codebase: Codebase, found: References): Program[] {
  const byText = new RegExp(String.raw`(getattr|attrgetter|methodcaller)\(.*["']${RegExp.escape(name)}["']`);
  return codebase
    .mentioning(name)
    .filter((file) => PYTHON_CLUES.isSourceFile(file))
    .flatMap((file) => {
      const program = codebase.syntax(file);
      found.isOpen ||= !program || byText.test(program.text);
      return program ?? [];
    });
}

/** Whether a file is the top of a package that is built for others to install. */
function isPublished(file: string, codebase: Codebase): boolean {
  const folder = posix.dirname(posix.dirname(file)).replace(/\/src$/, "");
  const isBuilt =
    codebase.text(`${folder}/pyproject.toml`)?.includes("[build-system]") ?? codebase.text(`${folder}/setup.py`);
  return file.endsWith("/__init__.py") && !!isBuilt && codebase.text(`${folder}/langgraph.json`) === undefined;
}

/** Whether the module that an import leads to has a thing of its own under that name. */
function leadsElsewhere(specifier: string, name: string, importer: string, home: string, codebase: Codebase): boolean {
  const file = codebase.resolve(specifier, importer);
  const program = file?.endsWith(".py") && file !== home ? codebase.syntax(file) : undefined;
  const value = program && declarationsOf(program.body()).values.get(name)?.declarator.value;
  return value !== undefined && value.kind !== "import";
}

export function referencesToVariable(name: string, declared: Place, codebase: Codebase): References {
  const owner = functionAround(declared);
  const home = declared.file.path;
  const found: References = { sure: variablesIn(name, owner ?? wholeOf(declared.file)), possible: [], isOpen: false };
  if (owner || spelt(name) !== name) return found;
  found.isOpen = isPublished(home, codebase);
  for (const program of programsWith(name, codebase, found)) {
    const words = program.path === home ? [] : wordsIn(name, wholeOf(program));
    const isOfModule = (word: Node): boolean => {
      const { head } = ancestorsOf(word)[0] as Extract<Node, { kind: "chain" }>;
      return !/^(self|cls)$/.test(ofKind(head, "name")?.name ?? "self");
    };
    found.possible.push(...words.filter((word) => word.kind === "member" && isOfModule(word)));
    for (const { module, name: taken, alias = name } of program.path === home ? [] : importsOf(program.text)) {
      if ((taken !== name && taken !== "*") || leadsElsewhere(`${module}:${name}`, name, program.path, home, codebase))
        continue;
      // The users of a name that is handed on under another are not searched for.
      found.isOpen ||= isPublished(program.path, codebase) || (alias !== name && program.path.endsWith("/__init__.py"));
      const uses = wordsIn(alias, wholeOf(program)).filter(({ kind }) => kind === "name");
      (taken === "*" ? found.possible : found.sure).push(...uses);
    }
  }
  return found;
}

/** Without types, any `.name` may be this member. A base class has callers of its own. */
export function referencesToMember(name: string, owner: ClassNode, codebase: Codebase): References {
  const isInherited = owner.bases.length > 0 && !name.startsWith("_");
  const found: References = { sure: [], possible: [], isOpen: isInherited };
  for (const program of programsWith(name, codebase, found)) {
    const knowsClass = occurrencesOf(owner.name!, wholeOf(program)).length > 0;
    const isOnSelf = ({ file, start }: Node): boolean => file.text.startsWith(`self.${name}`, start);
    const members = wordsIn(name, wholeOf(program)).filter(({ kind }) => kind === "member");
    if (knowsClass) found.sure.push(...members);
    else found.possible.push(...members.filter((member) => !isOnSelf(member)));
  }
  return found;
}
