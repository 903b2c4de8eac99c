import { expect, test } from "vitest";
import { composed, editedText, editsByFile } from "./edits.ts";

const edit = (start, end, text, file = "a.ts") => ({ file, start, end, text });
const applied = (text, edits) => editedText(text, editsByFile(edits).get("a.ts"));

test("an edit that two fixes share is made once", () => {
  expect(applied("old", [edit(0, 0, "$& "), edit(0, 0, "y", "b.ts"), edit(0, 0, "$& ")])).toBe("$& old");
});

test("deletions may share a comma, and no other edits may overlap", () => {
  expect(applied("{a, b, c}", [edit(5, 8, ""), edit(4, 7, "")])).toBe("{a, }");
  expect(() => applied("abcdef", [edit(0, 3, "x"), edit(2, 4, "")])).toThrow("overlap");
});

test("two rounds of edits compose into one, wherever they meet", () => {
  const first = [edit(1, 3, "XYZ"), edit(4, 5, ""), edit(7, 7, "W")];
  const between = editedText("abcdefgh", first);
  for (let start = 0; start <= between.length; start++) {
    for (let end = start; end <= between.length; end++) {
      const second = [edit(start, end, "--")];
      expect(editedText("abcdefgh", composed(first, between, second))).toBe(editedText(between, second));
    }
  }
});
