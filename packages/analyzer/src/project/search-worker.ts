import { parentPort } from "node:worker_threads";
import type { SearchTask } from "./search-ahead.ts";
import { peek, signsIn } from "./search.ts";

parentPort?.once("message", ({ files, waysOut, cleared }: SearchTask) => {
  for (let index = files.length - 1; index >= 0; index--) {
    try {
      const { isSeed, leadsOut } = signsIn(files[index]!, peek(files[index]!), waysOut);
      if (!isSeed && !leadsOut) Atomics.store(cleared, index, 1);
    } catch {
      // The main thread meets the same error, and reports it.
    }
  }
});
