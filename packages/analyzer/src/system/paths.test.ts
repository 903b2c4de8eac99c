import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { isWithin, relativePath, withSlashes } from "./paths.ts";

test("Windows paths are reported with slashes", () => {
  expect(withSlashes("C:\\app\\src\\graph.ts", win32)).toBe("C:/app/src/graph.ts");
  expect(relativePath("c:\\app\\docs", "C:/app/src/graph.ts", win32)).toBe("../src/graph.ts");
  expect(relativePath("C:\\app", "D:/lib/graph.ts", win32)).toBe("D:/lib/graph.ts");
  expect(relativePath("\\\\host\\share\\app", "//host/share/app/graph.ts", win32)).toBe("graph.ts");
});

test("elsewhere, a backslash is part of a name", () => {
  expect(relativePath("/app", "/app/odd\\name.ts", posix)).toBe("odd\\name.ts");
});

test("a folder holds what lies beneath it, not what starts alike", () => {
  expect(isWithin("/app/src/graph.ts", "/app/src")).toBe(true);
  expect(isWithin("/app/src-old/graph.ts", "/app/src")).toBe(false);
  expect(isWithin("C:/graph.ts", "C:/")).toBe(true);
});
