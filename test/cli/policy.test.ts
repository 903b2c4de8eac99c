import { check } from "@contract-check/analyzer";
import { describe, expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { inFolder, placesIn, programWith, PUSH_ITEM, PUSH_TAG, spreading } from "./programs.ts";

const reportOn = (files, paths = []) => check({ cwd: workspace(files).root, paths });
const IGNORE = "// contract-check-ignore state-mutation: the list is ours";
const RULE = "contract-check/state-mutation";

describe("comments", () => {
  test.each([
    [[IGNORE, PUSH_ITEM]],
    [[IGNORE, "// More of the reason.", PUSH_ITEM]],
    [["/** contract-check-ignore state-mutation: ours */", PUSH_ITEM]],
    [[`${PUSH_ITEM} ${IGNORE}`]],
    [["// contract-check-ignore multiple-writers, state-mutation: only one of them is on", PUSH_ITEM]],
    [[`// eslint-disable-next-line no-console, ${RULE} -- ours`, PUSH_ITEM]],
    [[`${PUSH_ITEM} // eslint-disable-line ${RULE}`]],
    [[`/* eslint-disable ${RULE} */`, "", PUSH_ITEM, "/* eslint-enable */"]],
  ])("silence a finding: %j", async (lines) => {
    expect(await reportOn(programWith(...lines))).toMatchObject({ findings: [], leftOut: { suppressed: 1 } });
  });

  test.each([
    [[`const text = \`\n${IGNORE}\`;`, PUSH_ITEM]],
    [["// See contract-check-ignore state-mutation in the manual.", PUSH_ITEM]],
    [["// eslint-disable-next-line contract-check/lost-write", PUSH_ITEM]],
    [["/* eslint-disable */", "// contract-check still looks here.", PUSH_ITEM]],
    [[`// eslint-disable ${RULE}`, PUSH_ITEM]],
    [[`/* eslint-disable ${RULE} */`, `/* eslint-enable ${RULE} */`, PUSH_ITEM]],
    [[PUSH_ITEM, `/* eslint-disable ${RULE} */`]],
  ])("leave a finding: %j", async (lines) => {
    expect((await reportOn(programWith(...lines))).findings).toMatchObject([{ rule: "state-mutation" }]);
  });

  test("are not unused when strict would need them", async () => {
    const files = spreading("// contract-check-ignore whole-state-return: nothing accumulates");
    expect((await reportOn(files)).findings).toEqual([]);
    const mended = { ...files, "node.ts": files["node.ts"].replace("...state, ", "") };
    expect(placesIn(await reportOn(mended))).toEqual(["node.ts:2 unused-suppression"]);
  });

  test("cover one line", async () => {
    expect(placesIn(await reportOn(programWith(IGNORE, PUSH_ITEM, PUSH_TAG)))).toEqual(["node.ts:4 state-mutation"]);
  });

  test.each([
    [IGNORE, "line 3 has no state-mutation finding"],
    ["// contract-check-ignore state-mutaton: ours", 'did you mean "state-mutation"?'],
    ["// contract-check-ignore", "names no rule"],
  ])("are reported when unused: %s", async (comment, message) => {
    expect((await reportOn(programWith(comment))).findings).toMatchObject([
      {
        rule: "unused-suppression",
        severity: "warning",
        message: expect.stringContaining(message),
        location: { line: 2 },
      },
    ]);
  });
});

describe("the config", () => {
  const configured = (config, files = programWith(PUSH_ITEM)) => ({ ...files, "contract-check.json": config });

  test("sets levels", async () => {
    const lowered = await reportOn(configured('{ "rules": { "state-mutation": "warning" } }'));
    expect(lowered.findings).toMatchObject([{ severity: "warning" }]);
    expect((await reportOn(configured('{ "rules": { "state-mutation": { "level": "off" } } }'))).findings).toEqual([]);
    const unused = configured('{ "rules": { "unused-suppression": "off" } }', programWith(IGNORE));
    expect((await reportOn(unused)).findings).toEqual([]);
  });

  test("sets options", async () => {
    const user = workspace({ "contract-check.json": '{ "rules": { "subgraph-depth": { "options": { "max": 0 } } } }' });
    user.copyExample("repaired");
    expect((await check({ cwd: user.root })).findings).toMatchObject([{ rule: "subgraph-depth" }]);
  });

  test.each(["old", "./old", "old/**", "old/node.ts"])("ignores %s, also when it is named", async (pattern) => {
    const files = { ...inFolder("old", programWith(PUSH_ITEM)), ...inFolder("new", programWith(PUSH_ITEM)) };
    const report = await reportOn(configured(JSON.stringify({ ignore: [pattern] }), files), [".", "old/node.ts"]);
    expect(placesIn(report)).toEqual(["new/node.ts:2 state-mutation"]);
  });

  test("opens with a BOM, CRLF, comments and trailing commas", async () => {
    const text = '\uFEFF{\r\n  // for now\r\n  "rules": { "state-mutation": "off", },\r\n}\r\n';
    expect((await reportOn(configured(text))).findings).toEqual([]);
  });

  test.each([
    ['{\n  "rules": { "silent-drops": "off" }\n}', '2:14: unknown rule "silent-drops"; did you mean "silent-drop"?'],
    ['{ "rules": { "lost-write": "loud" } }', '1:28: unknown level "loud"; expected error, warning, off'],
    ['{ "rules": { "lost-write": 0 } }', '1:28: "lost-write" must be a level, such as "error"'],
    [
      '{ "rules": { "subgraph-depth": { "options": { "max": -1 } } } }',
      '1:54: "max" must be a whole number, 0 or more',
    ],
    ['{ "ignores": [] }', '1:3: unknown setting "ignores"; did you mean "ignore"?'],
    ['{ "ignore": "old" }', '1:13: "ignore" must be a list'],
    ['{ "preset": "strict", "preset": "strict" }', '1:23: "preset" is given twice'],
    ['{ "preset": "strict" "ignore": [] }', "1:22: not valid JSON: comma expected"],
    ["[]", "1:1: the file must be an object"],
  ])("names the place and cause of a fault: %j", async (text, message) => {
    await expect(reportOn(configured(text))).rejects.toThrow(`contract-check.json:${message}`);
  });
});
