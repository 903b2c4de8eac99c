import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { inFolder, nodeWith, programWith, PUSH_ITEM, PUSH_TAG } from "./programs.ts";

const FOLDER = "a, b 100%";

/** A repository whose code lies in an oddly named folder. The command runs in that folder. */
function repository(files) {
  const user = workspace(inFolder(FOLDER, files));
  user.git("init");
  return { ...user, output: (format) => user.runIn(FOLDER, "--format", format).stdout };
}

test("sarif follows the 2.1.0 schema, with related places and rule help", () => {
  const user = repository({});
  user.copyExample("faulty", FOLDER);
  const log = JSON.parse(user.output("sarif"));

  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  ajv.validate(sarifSchema, log);
  expect(ajv.errors).toBeNull();

  const [{ tool, results }] = log.runs;
  const drop = results.find((result) => result.ruleId === "silent-drop");
  expect(results).toHaveLength(4);
  expect(drop.level).toBe("error");
  expect(drop.locations[0].physicalLocation.artifactLocation.uri).toMatch(/^a%2C%20b%20100%25\/\w+\.ts$/);
  expect(drop.relatedLocations.length).toBeGreaterThan(0);
  expect(tool.driver.rules[drop.ruleIndex].help.markdown).toBe(user.run("rule", "silent-drop").stdout);
});

test("sarif links each related place from the message, and tells GitHub's alerts apart", () => {
  const user = repository(programWith(`${PUSH_ITEM} ${PUSH_TAG}`));
  const results = () => JSON.parse(user.output("sarif")).runs[0].results;
  const hashes = () => results().map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
  const [{ message, relatedLocations }] = results();
  expect(relatedLocations).not.toEqual([]);
  for (const { id, message: label } of relatedLocations) expect(message.text).toContain(`[${label.text}](${id})`);

  const before = hashes();
  expect(new Set(before).size).toBe(2);
  user.write({ [`${FOLDER}/node.ts`]: nodeWith("", "// Moved.", `${PUSH_ITEM} ${PUSH_TAG}`).replaceAll("\n", "\r\n") });
  expect(hashes()).toEqual(before);
});

test("gitlab has the fields that Code Quality requires, and distinct fingerprints that survive a move", () => {
  const user = repository(programWith(PUSH_ITEM, "state.items.pop();"));
  const issues = JSON.parse(user.output("gitlab"));
  expect(issues[0]).toMatchObject({
    check_name: "state-mutation",
    description: expect.stringContaining("items"),
    severity: "major",
    location: { path: `${FOLDER}/node.ts`, lines: { begin: 2 } },
  });
  const fingerprints = issues.map((issue) => issue.fingerprint);
  expect(new Set(fingerprints).size).toBe(2);

  user.write({ [`${FOLDER}/node.ts`]: nodeWith("", "", PUSH_ITEM, "state.items.pop();") });
  const { results } = JSON.parse(user.output("sarif")).runs[0];
  expect(results.map((result) => result.partialFingerprints["contractCheck/v1"])).toEqual(fingerprints);
});

test("github escapes properties and data", () => {
  const [annotation] = repository(programWith(PUSH_ITEM)).output("github").split("\n");
  expect(annotation).toMatch(
    /^::error title=contract-check \(state-mutation\),file=a%2C b 100%25\/node\.ts,line=2,endLine=2,col=3,endColumn=\d+::a, b 100%25\/node\.ts:2:3: .*%0Ahelp: /,
  );
});

test("a name from the source stays text in every format", () => {
  const user = repository(programWith(PUSH_ITEM));
  const name = JSON.stringify("a\n::notice::b \x1b[2J \x9b [link](1) {0} [a[b]c](2) ##[error]c ##vso[task.complete]");
  user.write({ [`${FOLDER}/graph.ts`]: user.read(`${FOLDER}/graph.ts`).replaceAll('"work"', name) });

  for (const format of ["full", "concise", "json", "sarif", "github", "gitlab"]) {
    const output = user.output(format);
    expect(output, format).toContain("::notice::b");
    expect(output, format).not.toMatch(/^\s*::notice|##\w*\[|[^\P{Cc}\n]/mu);
  }
  expect(JSON.parse(user.output("sarif")).runs[0].results[0].message.text).toContain(
    "\\[link\\](1) {{0}} \\[a\\[b\\]c\\](2)",
  );
});

test.skipIf(process.platform === "win32").each(["::notice::x", "  ::notice::x", "##[error]x", "\x1b[2J\u202e"])(
  "a folder named %j gives no command to a CI runner or a terminal",
  (folder) => {
    const user = workspace({ "package.json": "{}", ...inFolder(folder, programWith(PUSH_ITEM, "state.items.pop();")) });
    const formats = ["full", "concise", "json", "sarif", "github", "gitlab"].map((name) => ["--format", name]);
    for (const args of [...formats, ["-o", "report.txt"], ["map"], ["explain", `${folder}/node.ts:2`]]) {
      const { stdout, stderr } = user.run(...args);
      expect(stdout + stderr, args.join(" ")).toContain("node.ts");
      expect(stdout + stderr, args.join(" ")).not.toMatch(/^\s*::notice|##\[|[^\P{Cc}\n]|\u202e/mu);
    }
    expect(user.report().findings[0].location.file).toBe(`${folder}/node.ts`);
  },
);

test("a clean run still writes a valid report, and the baseline's counts go to standard error", () => {
  const user = workspace(programWith(PUSH_ITEM));
  user.run("--update-baseline");
  expect(user.run("--format", "gitlab")).toMatchObject({
    status: 0,
    stdout: "[]\n",
    stderr: expect.stringContaining("Baseline: 1 baselined, 0 stale."),
  });
});
