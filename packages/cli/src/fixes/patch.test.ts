import { editedText } from "@contract-check/analyzer";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { patchLines, patchOf } from "./patch.ts";

const edit = (start, end, text) => ({ file: "a.ts", start, end, text });

test.each(["a\nb\nc\nd\ne\nf\n", "a\nb\nc\nd\ne\nf"])("a patch of %j gives what its edits give", (text) => {
  for (let first = 0; first < text.length; first++) {
    for (let second = first + 2; second <= text.length; second++) {
      const edits = [edit(first, first + 2, ""), edit(second, second, "x\ny")];
      expect(applyPatch(text, patchOf("a.ts", patchLines(text), edits, 1))).toBe(editedText(text, edits));
    }
  }
});

test("a line that goes is shown alone", () => {
  const patch = patchOf("a.ts", patchLines("a\nb\nc\nd\n"), [edit(2, 4, "")], 1);
  expect(patch).toBe("--- a/a.ts\n+++ b/a.ts\n@@ -1,3 +1,2 @@\n a\n-b\n c\n");
});
