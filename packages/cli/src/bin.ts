#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// This saves most of the time that loading the compiler takes.
enableCompileCache();

// A reader such as `head` may close the pipe early. The exit status still tells the result.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    if (stream === process.stdout) process.stderr.write(`contract-check: cannot write the output: ${error.message}\n`);
    process.exit(2);
  });
}

void import("./main.ts").then(async ({ main }) => {
  process.exitCode = await main(process.argv.slice(2));
});
