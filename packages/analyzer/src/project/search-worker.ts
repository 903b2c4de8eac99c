import { parentPort } from "node:worker_threads";
import type { SearchTask } from "./search-ahead.ts";
import { mayStartGraph, peek } from "./search.ts";

parentPort?.once("message", ({ files, cleared }: SearchTask) => {
  for (let index = files.length - 1; index >= 0; index--) {
    try {
      if (!mayStartGraph(peek(files[index]!))) Atomics.store(cleared, index, 1);
    } catch {
      // The main thread meets the same error, and reports it.
    }
  }
});
