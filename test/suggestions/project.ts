import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { editedText, editsByFile, Project, review, suggestionsFor, withSlashes } from "@contract-check/analyzer";
import ts from "typescript";
import { afterAll } from "vitest";
import { CHECKOUT } from "../workspace.ts";

/** A folder from which the real LangGraph can be imported. It lasts as long as the test file. */
export function folderWithPackages() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "contract-check-")));
  symlinkSync(join(CHECKOUT, "node_modules"), join(root, "node_modules"), "junction");
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return root;
}

export function writeProject(folder, files, version = "^1.2.0") {
  const manifest = JSON.stringify({ type: "module", dependencies: { "@langchain/langgraph": version } });
  for (const [name, text] of Object.entries({ "package.json": manifest, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export function editedTexts(edits, project) {
  return new Map([...editsByFile(edits)].map(([file, own]) => [file, editedText(project.text(file), own)]));
}

/** Writes one source file as a project of its own, and judges it. */
export function judge(folder, { code, name = "graph.ts", version, preset = "recommended" }) {
  writeProject(folder, { [name]: code }, version);
  const file = withSlashes(join(folder, name));
  const project = new Project(withSlashes(folder));
  const { findings, crashes } = review(project, { config: { preset, ignore: [] } });
  if (crashes.length > 0) throw crashes[0].error;
  const offered = (rule) =>
    findings
      .filter((finding) => rule === undefined || finding.rule === rule)
      .flatMap((finding) => suggestionsFor(finding, project))
      .map(({ edits, ...rest }) => ({ ...rest, code: editedTexts(edits, project).get(file) }));
  return { file, rules: findings.map(({ rule }) => rule), offered };
}

/** What the real compiler says of some files, all in one program. */
export function typeErrors(files, options = {}) {
  const program = ts.createProgram(files, {
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    allowJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    ...options,
  });
  return ts.getPreEmitDiagnostics(program).map(({ file, code, messageText }) => ({
    file: file?.fileName,
    code,
    message: ts.flattenDiagnosticMessageText(messageText, " "),
  }));
}
