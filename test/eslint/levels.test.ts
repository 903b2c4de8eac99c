import { expect, test } from "vitest";
import { impure } from "../cli/programs.ts";
import { workspace } from "../workspace.ts";
import { linter, plugin } from "./linter.ts";

const RULE = "contract-check/impure-reducer";

/** What ESLint shows, as "name level". */
async function shown({ root }, ...configs) {
  const results = await linter(root, ...configs).lintFiles(".");
  return results.flatMap(({ messages }) => messages.map(({ ruleId, severity }) => `${ruleId} ${severity}`));
}

test("a rule's worse case is an error beside its usual warning", async () => {
  const user = workspace({ "a.ts": impure(), "b.ts": impure({ routed: true }) });
  expect(await shown(user)).toEqual([`${RULE} 1`, `${RULE}/error 2`]);
  expect(await shown(user, plugin.configs.recommended, { rules: { [RULE]: "off" } })).toEqual([]);
  const withoutPreset = { plugins: { "contract-check": plugin }, rules: { [RULE]: "error" } };
  expect(await shown(user, withoutPreset)).toEqual([`${RULE} 2`, `${RULE} 2`]);
});

test.each([RULE, `${RULE}/error`])("a comment that names %s opens both gates, and is not unused", async (name) => {
  const user = workspace({ "a.ts": impure({ routed: true, comment: `// eslint-disable-next-line ${name}` }) });
  expect(await shown(user)).toEqual([]);
  expect(user.report()).toMatchObject({ findings: [], leftOut: { suppressed: 1 } });
});

test("a comment for the error leaves the warning in both", async () => {
  const user = workspace({ "a.ts": impure({ comment: `// eslint-disable-next-line ${RULE}/error` }) });
  expect(await shown(user)).toContain(`${RULE} 1`);
  expect(user.report().findings).toHaveLength(1);
});

test("the level that a package's own config sets holds", async () => {
  const user = workspace({ "a.ts": impure(), "contract-check.json": '{ "rules": { "impure-reducer": "error" } }' });
  expect(await shown(user)).toEqual([`${RULE}/error 2`]);
});

test("a broken config fails ESLint, as it does the command line", async () => {
  const user = workspace({ "a.ts": impure(), "contract-check.json": "{" });
  expect(await shown(user)).toEqual(["contract-check/unchecked-graph/error 2"]);
});
