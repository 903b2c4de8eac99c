import { format } from "prettier";
import { expect, test } from "vitest";
import { Dice } from "./dice.ts";
import { generateProgram } from "./generate.ts";
import { expectSoundness, runs } from "./judge.ts";
import { printBody, printModule } from "./print-javascript.ts";
import { runJavaScript } from "./run-javascript.ts";
import { JAVASCRIPT_ONLY, walk } from "./tree.ts";

test(`what ${runs} generated bodies really do is in the model or behind a gap`, { timeout: 0 }, () =>
  expectSoundness({
    file: "graph.js",
    portable: false,
    printModule,
    show: (program) => format(printBody(program), { parser: "babel", printWidth: 120 }),
    run: (bodies) => Array.fromAsync(bodies, ({ program, states }) => runJavaScript(program, states)),
  }),
);

test("only programs that are not portable use what Python lacks", () => {
  const used = (portable) =>
    new Set(
      Array.from({ length: 60 }, (_, index) => generateProgram(new Dice(`${index}`), { portable }))
        .flatMap(({ tree }) => [...walk(tree)].map(({ op }) => op))
        .filter((op) => JAVASCRIPT_ONLY.has(op)),
    );
  expect(used(true)).toEqual(new Set());
  expect(used(false).size).toBeGreaterThan(0);
});
