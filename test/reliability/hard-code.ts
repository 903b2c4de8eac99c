import { graphWith, HEADER, PLANTED, range, STRAY, times } from "./programs.ts";

const one = (parts) => ({ "graph.ts": graphWith(parts) });
const importing = (line, others) => ({ ...one({ before: line, work: "work" }), ...others });
const WORK = `export const work = () => (${STRAY});`;
const chainOfFiles = (length, link, last) =>
  Object.fromEntries(range(length + 1).map((at) => [`m${at}.ts`, at < length ? link(`./m${at + 1}.ts`) : last]));

/** Programs that would keep a naive evaluator busy for ever. `gap` matches the reason for what stays unread. */
export const HARD_CODE = {
  "files that import each other": {
    files: importing('import { work } from "./a.ts";', {
      "a.ts": 'import { finish } from "./b.ts";\nexport const label = "a";\nexport const work = () => finish();',
      "b.ts": `import "./graph.ts";\nimport { label } from "./a.ts";\nexport const finish = () => label && (${STRAY});`,
    }),
  },
  "barrels that export each other": {
    files: importing('import { work } from "./a.ts";', {
      "a.ts": 'export * from "./b.ts";',
      "b.ts": 'export * from "./a.ts";\nexport * from "./c.ts";',
      "c.ts": WORK,
    }),
  },
  "a name that two files export from each other": {
    files: importing('import { work } from "./a.ts";', {
      "a.ts": 'export { work } from "./b.ts";',
      "b.ts": 'export { work } from "./a.ts";',
    }),
    gap: /has no export "work"/,
  },
  "40 barrels that all export each other, without the name": {
    files: importing(
      'import { work } from "./m0.ts";',
      Object.fromEntries(range(40).map((at) => [`m${at}.ts`, times(40, (to) => `export * from "./m${to}.ts";`)])),
    ),
    gap: /has no export "work"/,
  },
  "CommonJS files that require each other": {
    files: importing('const { work } = require("./a.cjs");', {
      "a.cjs": 'const b = require("./b.cjs");\nexports.work = () => b.finish();',
      "b.cjs": `const a = require("./a.cjs");\nexports.finish = () => (${STRAY});`,
    }),
  },
  "constants that are defined by each other": {
    files: one({ before: "const a = { ...b }, b = { ...a };", work: "() => a" }),
    gap: /`a` depends on itself/,
  },
  "classes that extend each other": {
    files: one({ before: "class A extends B {}\nclass B extends A {}", work: "new A().run" }),
    gap: /`new A\(\).run`/,
  },
  "types that are defined by each other": {
    files: one({
      before: "type A = B & { next: A }; type B = A | B[]; interface C extends C, A {}\ndeclare const ask: () => C;",
      work: "(state: A): B => ask()",
    }),
    gap: /`ask\(\)` is known only at run time/,
  },
  "an object that holds itself": {
    files: one({
      before: "const ring = { list: [] };\nring.self = ring;\nring.list.push(ring.list, ring);",
      work: "() => ({ answer: [structuredClone(ring), ring.list.flat(Infinity), JSON.stringify(ring), `${ring.list}`] })",
    }),
  },
  "a recursive factory that ends": {
    files: one({ before: `const make = (n) => (n > 0 ? make(n - 1) : () => (${STRAY}));`, work: "make(5)" }),
  },
  "a recursive factory that never ends": {
    files: one({ before: "const make = (n) => make(n + 1);", work: "make(0)" }),
    gap: /recursive/,
  },
  "factories that call each other twice": {
    files: one({
      before: "const f = (n) => ({ ...g(n + 1), ...g(n + 2) }), g = (n) => ({ ...f(n + 1), ...f(n + 2) });",
      work: "() => f(0)",
    }),
    gap: /recursive/,
  },
  "a function that is applied to itself": {
    files: one({ work: "((f) => f(f))((f) => f(f))" }),
    gap: /recursive/,
  },
  "a getter and a constructor that call themselves": {
    files: one({
      before: "class Node { next = new Node(); get run() { return this.run; } }",
      work: "new Node().run",
    }),
    gap: /recursive/,
  },
  "60 functions that each call the next twice": {
    files: one({
      before: `${times(60, (at) => `const f${at} = (n) => f${at + 1}(n) + f${at + 1}(n + 1);`)}\nconst f60 = (n) => n;`,
      work: `(state) => { f0(state.pick); return ${STRAY}}`,
    }),
  },
  "an endless loop at module level": {
    files: one({ before: "let n = 0;\nwhile (true) { n++; if (process.env.STOP) break; }", work: `() => (${STRAY})` }),
  },
  "endless loops inside one another": {
    files: one({
      before: "const seen = [];\nfor (let a = 0; a < 1e9; a++) for (let b = 0; b < 1e9; b++) seen.push([a, b]);",
      work: "() => ({ answer: seen.length })",
    }),
  },
  "a loop with no way out, above the graph": { files: one({ before: "for (;;) {}" }) },
  "a loop that adds nodes for ever": {
    files: one({ wiring: 'for (let n = 0; ; n++) builder.addNode(`n${n}`, () => ({})).addEdge("work", `n${n}`);' }),
    gap: /the name of a node could not be read/,
  },
  "a loop over a list that it extends": {
    files: one({ work: `() => { const list = [1]; for (const n of list) list.push(n); return ${STRAY}}` }),
  },
  "an endless generator": {
    files: one({
      before: "function* count() { for (let n = 0; ; n++) yield n; }",
      work: "() => ({ answer: [...count()] })",
    }),
  },
  "a text, a list and an object that double 100 times": {
    files: one({
      work: `() => {
        let text = "x", list = [1], tree = {};
        for (let n = 0; n < 100; n++) [text, list, tree] = [text + text, [...list, ...list], { l: tree, r: tree }];
        return { answer: [text, list, structuredClone(tree), JSON.stringify(tree)] };
      }`,
    }),
  },
  "built-ins that are asked for a billion items": {
    files: one({
      work: `() => ({ answer: ["x".repeat(1e9), "x".padEnd(1e9), Array(1e9).fill(0), Array.from({ length: 1e9 })] })`,
    }),
  },
  "a regular expression that backtracks": {
    files: one({
      work: `() => ({ answer: /^(a+)+$/.test("${"a".repeat(60)}!") && "${"a".repeat(60)}!".replace(/^(a+)+$/, "") })`,
    }),
  },
  "300 conditions in a row": {
    files: one({
      work: `(state) => {
        const answer = {};
        ${times(300, (at) => `if (state.pick[${at}]) answer.part${at} = ${at};`)}
        return { answer, stray: 1 }; // expect: unknown-update-key stray
      }`,
    }),
  },
  "2,000 branches of else if": {
    files: one({
      work: `(state) => {
        ${times(2000, (at) => `if (state.pick === ${at}) return { answer: ${at} };`, "\nelse ")}
        return {};
      }`,
    }),
    gap: /too large/,
    also: ["unchecked-graph"],
  },
  "a sum of 50,000 terms": {
    files: one({ work: `(state) => ({ answer: ${times(50_000, () => "state.pick", " + ")} })` }),
    gap: /too large/,
    also: ["unchecked-graph"],
  },
  "5,000 constants that each name the one before": {
    files: one({
      before: `const c0 = () => ({});\n${times(5000, (at) => `const c${at + 1} = c${at};`)}`,
      work: "c5000",
    }),
    gap: /too deeply nested/,
    also: ["unchecked-graph"],
  },
  "a name exported through 1,000 files": {
    files: importing(
      'import { work } from "./m0.ts";',
      chainOfFiles(1000, (next) => `export { work } from "${next}";`, WORK),
    ),
  },
  "blocks nested 300 deep": {
    files: one({ work: `(state) => { ${"if (state.pick) {".repeat(300)} return { answer: 1 }; ${"}".repeat(300)} }` }),
  },
  "a literal nested 20,000 deep": {
    files: importing('import { work } from "./deep.ts";', {
      "deep.ts": `export const work = () => ({ answer: ${"[".repeat(20_000)}${"]".repeat(20_000)} });`,
    }),
    gap: /nested too deeply/,
    also: ["unchecked-graph"],
  },
  "a builder chain of 4,000 calls": {
    files: {
      "graph.ts": `${HEADER}
        export const graph = new StateGraph(State).addNode("n0", () => ({})).addEdge(START, "n0")
        ${times(2000, (at) => `.addNode("n${at + 1}", () => ({})).addEdge("n${at}", "n${at + 1}")`)}
        .addNode("planted", ${PLANTED}).addEdge("n2000", "planted").compile();`,
    },
  },
};
