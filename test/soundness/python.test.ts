import { join } from "node:path";
import { askPython, pythonTest } from "../python.ts";
import { expectSoundness, runs } from "./judge.ts";
import { printBody, printModule } from "./print-python.ts";

const RUNNER = join(import.meta.dirname, "run_python.py");

pythonTest(`what ${runs} generated Python bodies really do is in the model or behind a gap`, { timeout: 0 }, () =>
  expectSoundness({
    file: "graph.py",
    portable: true,
    printModule,
    show: printBody,
    run: (bodies) =>
      askPython(
        RUNNER,
        bodies.map(({ program, states }) => ({ code: printBody(program, "lap()"), states })),
      ),
  }),
);
