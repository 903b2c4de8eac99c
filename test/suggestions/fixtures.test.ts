import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Project, review, suggestionsFor, withSlashes } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { CHECKOUT } from "../workspace.ts";
import { editedTexts, folderWithPackages, typeErrors, writeProject } from "./project.ts";

const STRICT = { config: { preset: "strict", ignore: [] } };

const root = withSlashes(folderWithPackages());
writeProject(root, {});
// Python's edits have their tests in test/python.
const filter = (path) => path !== join(CHECKOUT, "fixtures/python");
cpSync(join(CHECKOUT, "fixtures"), root, { recursive: true, filter });
const project = new Project(root);
const offered = review(project, STRICT).findings.flatMap((finding) =>
  suggestionsFor(finding, project).map((suggestion) => ({ finding, ...suggestion })),
);

/** The file or folder of one fixture as a project, since each edit has all of a project judged again. */
function projectAround(file) {
  const [kind, name] = file.slice(root.length + 1).split("/");
  return new Project(root, { ignore: ["/*/*", `!/${kind}/${name}`] });
}

test("every suggestion for a fixture removes its finding, and brings no error or gap", () => {
  expect(offered.length).toBeGreaterThan(40);

  const failures = offered.flatMap(({ finding: { rule, location }, title, edits }) => {
    const fixture = projectAround(location.file);
    const before = review(fixture, STRICT);
    for (const [file, text] of editedTexts(edits, project)) fixture.setBuffer(file, text);
    const after = review(fixture, STRICT);

    const change = (count) => count(after) - count(before);
    const findings = (test) => change((judged) => judged.findings.filter(test).length);
    const problems = [
      findings((one) => one.rule === rule) >= 0 && "the finding stays",
      findings((one) => one.rule !== rule && one.severity === "error") > 0 && "a new error",
      change(({ gaps, unreadable, crashes }) => [...gaps.values(), unreadable, crashes].flat().length) > 0 &&
        "a new gap",
    ];
    return problems.filter(Boolean).map((problem) => `${location.file}:${location.line} ${title}: ${problem}`);
  });
  expect(failures).toEqual([]);
});

test("no suggestion for a fixture brings a type error", { timeout: 300_000 }, () => {
  // Each edited file stands beside its original, so that its imports hold.
  const copies = offered.flatMap(({ title, edits }, index) =>
    [...editedTexts(edits, project)].map(([file, text]) => {
      const copy = file.replace(/\.\w+$/, `.${index}$&`);
      writeFileSync(copy, text);
      return { title, file, copy };
    }),
  );
  const errors = Map.groupBy(typeErrors(copies.flatMap(({ file, copy }) => [file, copy])), ({ file }) => file);
  const added = copies.flatMap(({ title, file, copy }) => {
    const known = (errors.get(file) ?? []).map(({ code }) => code);
    const isNew = ({ code }) => !known.includes(code) || !known.splice(known.indexOf(code), 1);
    return (errors.get(copy) ?? []).filter(isNew).map(({ message }) => `${file} ${title}: ${message}`);
  });
  expect(added).toEqual([]);
});
