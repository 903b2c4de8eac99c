/** A run that ends sooner shows nothing. */
const QUIET_MS = 1000;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

type Screen = Pick<NodeJS.WriteStream, "isTTY"> & { write: (text: string) => unknown };

/** Runs `work`, showing on a terminal how far it is, and leaves no trace of that. */
export async function withProgress<Result>(
  work: (onProgress?: (done: number, total: number) => void) => Promise<Result> | Result,
  screen: Screen = process.stderr,
): Promise<Result> {
  if (!screen.isTTY || process.env.TERM === "dumb") return work();
  let nextDraw = performance.now() + QUIET_MS;
  let hasDrawn = false;
  try {
    return await work((done, total) => {
      if (performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      hasDrawn = true;
      screen.write(`${CLEAR_LINE}Checking: ${done} of ${total} files`);
    });
  } finally {
    if (hasDrawn) screen.write(CLEAR_LINE);
  }
}
