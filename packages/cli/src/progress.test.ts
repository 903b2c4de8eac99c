import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withProgress } from "./progress.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.stubEnv("TERM", "xterm");
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

async function shownOn(isTTY, milliseconds) {
  const written = [];
  const work = (onProgress) => {
    vi.advanceTimersByTime(milliseconds);
    onProgress?.(3, 9);
    onProgress?.(4, 9);
  };
  await withProgress(work, { isTTY, write: (text) => written.push(text) });
  return written;
}

test("a long run shows progress on a terminal, and clears it", async () => {
  expect(await shownOn(true, 2000)).toEqual(["\r\x1b[KChecking: 3 of 9 files", "\r\x1b[K"]);
});

test("a short run shows nothing, and neither does a pipe", async () => {
  expect(await shownOn(true, 200)).toEqual([]);
  expect(await shownOn(false, 2000)).toEqual([]);
});
