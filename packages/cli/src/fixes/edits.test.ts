import { expect, test } from "vitest";
import { addEdits, editedTexts } from "./edits.ts";

const edit = (start, end, text, file = "a.ts") => ({ file, start, end, text });

test("a fix is taken whole or not at all", () => {
  const accepted = [edit(2, 5, "x")];
  expect(addEdits(accepted, [edit(9, 9, "y"), edit(4, 6, "z")])).toBe(false);
  expect(addEdits(accepted, [edit(5, 5, "y")])).toBe(false);
  expect(accepted).toHaveLength(1);
});

test("an edit that two fixes share is made once", () => {
  const accepted = [edit(0, 0, "import ")];
  expect(addEdits(accepted, [edit(0, 0, "import "), edit(0, 0, "y", "b.ts")])).toBe(true);
  expect(editedTexts(accepted, () => "old")).toEqual(
    new Map([
      ["a.ts", "import old"],
      ["b.ts", "yold"],
    ]),
  );
});

test("new lines end as the file's do", () => {
  const edits = [edit(3, 4, "c\nd"), edit(0, 1, "$&")];
  expect(editedTexts(edits, () => "a\r\nb\r\n").get("a.ts")).toBe("$&\r\nc\r\nd\r\n");
});
