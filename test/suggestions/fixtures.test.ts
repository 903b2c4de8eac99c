import { cpSync } from "node:fs";
import { join } from "node:path";
import { Project, review, suggestionsFor, withSlashes } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { editedTexts } from "../../packages/cli/src/fixes/edits.ts";
import { CHECKOUT, workspace } from "../workspace.ts";

const STRICT = { config: { preset: "strict", ignore: [] } };

test("every suggestion for a fixture removes its finding, and brings no error or gap", () => {
  const user = workspace({ "package.json": '{ "dependencies": { "@langchain/langgraph": "^1.2.0" } }' });
  cpSync(join(CHECKOUT, "fixtures"), user.root, { recursive: true });
  const project = new Project(withSlashes(user.root));
  const before = review(project, STRICT);
  const offered = before.findings.flatMap((finding) =>
    suggestionsFor(finding, project).map((suggestion) => ({ finding, ...suggestion })),
  );
  expect(offered.length).toBeGreaterThan(40);

  const failures = offered.flatMap(({ finding: { rule, location }, title, edits }) => {
    const texts = editedTexts(edits, (file) => project.text(file));
    for (const [file, text] of texts) project.setBuffer(file, text);
    const after = review(project, STRICT);
    for (const file of texts.keys()) project.setBuffer(file, undefined);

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
