import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Project, review, suggestionsFor, withSlashes } from "@contract-check/analyzer";
import { editedTexts } from "../../packages/cli/src/fixes/edits.ts";

/** Writes one source file as a project of its own, and judges it. */
export function judge(folder, { code, name = "graph.ts", version = "^1.2.0", preset = "recommended" }) {
  mkdirSync(folder, { recursive: true });
  const file = withSlashes(join(folder, name));
  writeFileSync(file, code);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ type: "module", dependencies: { "@langchain/langgraph": version } }),
  );
  const project = new Project(withSlashes(folder));
  const { findings, crashes } = review(project, { config: { preset, ignore: [] } });
  if (crashes.length > 0) throw crashes[0].error;
  const offered = (rule) =>
    findings
      .filter((finding) => finding.rule === rule)
      .flatMap((finding) => suggestionsFor(finding, project))
      .map(({ title, edits }) => ({ title, code: editedTexts(edits, () => project.text(file)).get(file) }));
  return { file, rules: findings.map(({ rule }) => rule), offered };
}
