import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { isSourceFile, Project, review, withSlashes } from "@contract-check/analyzer";
import { ts } from "ts-morph";
import { entriesIn, filesIn } from "../files.ts";
import { CHECKOUT } from "../workspace.ts";

const PROGRAMS = ["fixtures/{cases,rules}/*/*", "fixtures/idioms/*", "examples/agency/{faulty,repaired,typed}"];

export function load(name) {
  const path = posix.join(withSlashes(CHECKOUT), name);
  const isFolder = statSync(path).isDirectory();
  const files = isFolder
    ? filesIn(path, "**")
        .filter(isSourceFile)
        .map((file) => posix.join(path, file))
    : [path];
  return {
    name,
    root: isFolder ? path : posix.dirname(path),
    ignore: isFolder ? [] : ["*"],
    texts: Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")])),
  };
}

/** Each file or folder that is a program of its own. */
export const FIXTURES = entriesIn(CHECKOUT, PROGRAMS)
  .filter((name) => isSourceFile(name) || statSync(posix.join(CHECKOUT, name)).isDirectory())
  .map(load);

/** Runs every rule on a fixture, with `texts` in the place of its files. Nothing is written. */
export function judge({ root, ignore }, texts) {
  const project = new Project(root, { ignore, include: Object.keys(texts) });
  for (const [file, text] of Object.entries(texts)) project.setBuffer(file, text);
  return { project, ...review(project, { config: { preset: "strict", ignore: [] } }) };
}

export const parse = (file, text) => ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);

export function descendants(node, found = []) {
  node.forEachChild((child) => void (found.push(child), descendants(child, found)));
  return found;
}

/** Each change is a syntax node and the text that takes its place. The nodes do not overlap. */
export function replaced(text, changes) {
  return changes
    .toSorted(([one], [other]) => other.end - one.end)
    .reduce((result, [node, next]) => result.slice(0, node.getStart()) + next + result.slice(node.end), text);
}
