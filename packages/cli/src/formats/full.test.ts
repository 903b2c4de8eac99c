import { describe, expect, test } from "vitest";
import { plain } from "../terminal.ts";
import { full } from "./full.ts";

const at = (file, line, column, endColumn, endLine = line) => ({ file, line, column, endLine, endColumn });

function render(files, details, width = Infinity) {
  const finding = {
    rule: "a-rule",
    severity: "error",
    message: "It breaks.",
    help: "Mend it.",
    related: [],
    ...details,
  };
  return full({ findings: [finding] }, { paint: plain, width, linesOf: (file) => files[file] });
}

test("labels places in several files, and shows the steps", () => {
  const lines = Array.from({ length: 12 }, (_, index) => `line ${index + 1}`);
  const related = [
    { message: "far above", location: at("a.ts", 2, 1, 2, 3) },
    { message: "the schema", location: at("b.ts", 1, 1, 4) },
    { message: "close by", location: at("a.ts", 12, 6, 8) },
  ];
  const details = { location: at("a.ts", 10, 1, 5), related, steps: [["plan"], ["a", "b"]] };
  expect(render({ "a.ts": lines, "b.ts": ["key: 1"] }, details)).toMatchInlineSnapshot(`
    "error[a-rule]: It breaks.
      --> a.ts:10:1
       |
     2 | line 2
       | ------ far above
    ...
    10 | line 10
       | ^^^^
    11 | line 11
    12 | line 12
       |      -- close by
       |
      ::: b.ts:1:1
       |
     1 | key: 1
       | --- the schema
       |
       = steps: START → plan → a + b
       = help: Mend it.

    "
  `);
});

test("a path that the message names is not shown again", () => {
  const details = { message: "They meet (START → a + b).", location: at("a.ts", 1, 1, 2), steps: [["a", "b"]] };
  expect(render({ "a.ts": ["x"] }, details).match(/a \+ b/g)).toHaveLength(1);
});

test("underlines the right columns after tabs, wide characters and escapes", () => {
  const source = "\t名前 = '\x1b[2J'; push();";
  const column = source.indexOf("push") + 1;
  const text = render(
    { "a.ts": [source] },
    { message: "Key \x1b]0;x\nb", location: at("a.ts", 1, column, column + 4) },
  );

  expect(text).toContain("error[a-rule]: Key \\u001b]0;x\\u000ab\n");
  expect(text).toContain("1 |     名前 = '\\u001b[2J'; push();\n");
  expect(text).toContain(`  | ${" ".repeat(24)}^^^^\n`);
});

test("shows only the marked part of a minified line", () => {
  const source = `${"a;".repeat(5000)}push();${"b;".repeat(5000)}`;
  const [, , , code, underline] = render({ "a.js": [source] }, { location: at("a.js", 1, 10_001, 10_005) }).split("\n");

  expect(code.length).toBeLessThan(200);
  expect(underline.indexOf("^^^^")).toBe(code.indexOf("push"));
});

test("wraps prose to the terminal", () => {
  const prose = "word ".repeat(30).trim();
  const text = render({ "a.ts": ["x"] }, { message: prose, help: prose, location: at("a.ts", 1, 1, 2) }, 40);
  expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(40);
});

test("no wrapped line starts like a workflow command", () => {
  const message = `${"word ".repeat(30)}::error::x`.replaceAll("word", "::notice::y z");
  expect(render({ "a.ts": ["x"] }, { message, location: at("a.ts", 1, 1, 2) }, 30)).not.toMatch(/^\s*::/m);
});

describe("several findings", () => {
  const lines = Array.from({ length: 9 }, (_, index) => `  line ${index + 1}`);
  const finding = (line, cause, details) => ({
    rule: "a-rule",
    severity: "error",
    message: 'Node "a" loses "x".',
    help: "Mend it.",
    node: "a",
    keys: ["x"],
    location: at("a.ts", line, 3, 7),
    related: [],
    cause,
    ...details,
  });
  const report = (...findings) => full({ findings }, { paint: plain, width: Infinity, linesOf: () => lines });

  test("with one cause share a frame, the gravest comes first, and a long report counts each rule", () => {
    expect(
      report(
        finding(1, 1, { severity: "warning", message: 'Node "a" may lose "x".' }),
        finding(2, 1, { related: [{ message: "the schema", location: at("b.ts", 1, 1, 2) }] }),
        finding(3, 1),
        finding(4, 1, { node: "b", message: 'Node "b" loses "x".' }),
        finding(5, 1, { keys: ["y"], message: 'Node "a" loses "y".' }),
        finding(6, 2, { rule: "another-rule", message: "The run throws." }),
      ),
    ).toMatchInlineSnapshot(`
      "error[another-rule]: The run throws.
       --> a.ts:6:3
      6 |   line 6
        |   ^^^^
        = help: Mend it.

      error[a-rule]: Node "a" loses "x".
       --> a.ts:2:3
      2 |   line 2
        |   ^^^^
       ::: b.ts:1:1: the schema
        = help: Mend it.
        = also: a.ts:3:3: line 3
        = also: a.ts:4:3: in "b": line 4
        = also: a.ts:5:3: for "y": line 5
        = also: a.ts:1:3: warning: Node "a" may lose "x".

      another-rule  1 error
      a-rule        4 errors and 1 warning, from 1 cause

      "
    `);
  });

  test("errors that change a result come before those that may not, and warnings last", () => {
    const text = report(
      finding(1, 1, { rule: "lost-write", severity: "warning" }),
      finding(2, 2, { rule: "state-mutation" }),
      finding(3, 3, { rule: "silent-drop" }),
    );
    expect(text.match(/(?<=^\w+\[)[\w-]+/gm)).toEqual(["silent-drop", "state-mutation", "lost-write"]);
  });
});
