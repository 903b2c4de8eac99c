import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "./workspace.ts";

test.for([
  ["1-partial-updates", "DROPPED: answer gives urgency", '"category":"billing","reply":"Passed on to billing."}'],
  [
    "2-accumulate-or-overwrite",
    "LOST: network replaces conclusion = 'refund one charge' from billing",
    '{"findings":["two charges on 3 May","no outage on 3 May"],"conclusion":"nothing to do"}',
  ],
  [
    "3-window-and-recovery",
    "step 3: recover",
    '{"history":["primary failed","recovered: timed out","fetched from backup"],"mirror":"backup","error":null',
  ],
  [
    "4-narrow-views",
    "step 1: accountant, copywriter, scout, scout",
    '["accountant saw budget","copywriter saw brief","scout in Oslo saw city","scout in Porto saw city"]',
  ],
  [
    "5-private-wall",
    'open: {"topic":"tides","notes":["due Friday","due Friday","raw page on tides","dead link"]',
    'walled: {"topic":"tides","notes":["due Friday"],"summary":"tides, from 2 notes"}',
  ],
])("lesson %s runs on the built package", ([name, ...expected]) => {
  const output = execFileSync(process.execPath, [join(CHECKOUT, "examples/lessons", `${name}.js`)], {
    encoding: "utf8",
  });
  for (const text of expected) expect(output).toContain(text);
});
