import type { Worker } from "node:worker_threads";

/** Starting a thread costs about as much as searching this many files. */
export const WORTH_A_THREAD = 4000;

export interface SearchTask {
  files: string[];
  waysOut: RegExp | undefined;
  /** Set to 1 for each file that was read and shows no signs. */
  cleared: Uint8Array;
}

/**
 * A second thread that rules files out, from the last one backwards. Nothing waits for it: a file that it has not cleared
 * is searched as usual.
 */
export class SearchAhead {
  private readonly worker: Worker;
  private cleared: Uint8Array = new Uint8Array();

  constructor() {
    const threads = process.getBuiltinModule("node:worker_threads");
    this.worker = new threads.Worker(new URL("search-worker.cjs", import.meta.url), { execArgv: [] });
    this.worker.on("error", () => undefined).unref();
  }

  search(files: string[], waysOut: RegExp | undefined): void {
    this.cleared = new Uint8Array(new SharedArrayBuffer(files.length));
    this.worker.postMessage({ files, waysOut, cleared: this.cleared } satisfies SearchTask);
  }

  isCleared(index: number): boolean {
    return Atomics.load(this.cleared, index) === 1;
  }

  stop(): void {
    void this.worker.terminate();
  }
}
