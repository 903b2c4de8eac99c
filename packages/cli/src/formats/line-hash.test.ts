import { expect, test } from "vitest";
import { lineHash } from "./line-hash.ts";

test("gives the values that GitHub's upload action gives", () => {
  expect(lineHash([""], 1)).toBe("c129715d7a2bc9a3:1");
  const lines = [" a", "b", "  \t\tc", " d"];
  expect([lineHash(lines, 1), lineHash(lines, 4)]).toEqual(["271789c17abda88f:1", "a23a3dc5e078b07b:1"]);
});

test("numbers lines that start the same text", () => {
  const lines = Array(3).fill("x".repeat(100));
  expect(lineHash(lines, 3)).toBe(lineHash(lines, 1).replace(/1$/, "3"));
});
