/** Starting a thread costs about as much as searching this many files. */
const WORTH_A_THREAD = 4000;

export interface SearchTask {
  files: string[];
  /** Set to 1 for each file that was read and starts no graph. */
  cleared: Uint8Array;
}

/**
 * Has a second thread rule files out, from the last one backwards. Nothing waits for it: a file that it has not cleared
 * is searched as usual.
 */
export function searchAhead(files: string[]): { isCleared: (index: number) => boolean; stop: () => void } | undefined {
  if (files.length < WORTH_A_THREAD) return undefined;
  const task: SearchTask = { files, cleared: new Uint8Array(new SharedArrayBuffer(files.length)) };
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(new URL("search-worker.cjs", import.meta.url), { workerData: task, execArgv: [] });
  worker.on("error", () => undefined).unref();
  return { isCleared: (index) => Atomics.load(task.cleared, index) === 1, stop: () => void worker.terminate() };
}
