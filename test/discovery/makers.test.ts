import { check, Project, withSlashes } from "@contract-check/analyzer";
import { describe, expect, test } from "vitest";
import { findingsIn, IMPORTS, LIBRARY, project, wiring } from "./projects.ts";

const using = (head, maker) =>
  `import { Annotation, START } from ${LIBRARY};\n${head}\nexport const graph = ${wiring(maker)};`;
const NAMED = using('import { Flow } from "./maker";', "Flow");
const DEFAULT = using('import Any from "./maker";', "Any");
const RENAMED = `export { StateGraph as Flow } from ${LIBRARY};`;

describe("a graph is checked when its maker is", () => {
  test.each([
    ["re-exported under another name", RENAMED, NAMED],
    ["imported and exported under another name", `${IMPORTS} export { StateGraph as Flow };`, NAMED],
    ["held in an exported constant", `${IMPORTS} const Held = StateGraph; export const Flow = Held as any;`, NAMED],
    ["a default export", `${IMPORTS} export default StateGraph;`, DEFAULT],
    ["re-exported as the default", `export { StateGraph as default } from ${LIBRARY};`, DEFAULT],
    ["a member of a namespace", RENAMED, using('import * as all from "./maker";', "all.Flow")],
    [
      "a member of an object",
      `${IMPORTS} export const kit = { Flow: StateGraph };`,
      using('import { kit } from "./maker";', "kit.Flow"),
    ],
    [
      "a CommonJS export",
      `exports.Flow = require(${LIBRARY}).StateGraph;`,
      using('const { Flow } = require("./maker");', "Flow"),
    ],
    [
      "a CommonJS module",
      `const { StateGraph } = require(${LIBRARY}); module.exports = StateGraph;`,
      using('const Any = require("./maker");', "Any"),
    ],
    ["imported lazily", RENAMED, using('const { Flow: Late } = await import("./maker");', "Late")],
    [
      "returned by a loader",
      "",
      using(`const load = async () => (await import(${LIBRARY})).StateGraph; const Late = await load();`, "Late"),
    ],
  ])("%s", async (_, maker, graph) => {
    expect(await findingsIn(project({ "maker.ts": maker, "graph.ts": graph }))).toEqual(["graph.ts parallel-write"]);
  });

  test("renamed twice, behind barrels", async () => {
    const user = project({
      "z/first.ts": `export { StateGraph as Early } from ${LIBRARY};`,
      "z/index.ts": 'export * from "./first";',
      "second.ts": 'export { Early as Flow } from "./z";',
      "maker.ts": 'export * as kit from "./second";',
      "graph.ts": using('import { kit } from "./maker";', "kit.Flow"),
    });
    expect(await findingsIn(user)).toEqual(["graph.ts parallel-write"]);
  });

  test("a prebuilt one behind a barrel", async () => {
    const user = project({
      "maker.ts": 'export * from "@langchain/langgraph/prebuilt";',
      "agent.ts": 'import { createReactAgent } from "./maker"; export const agent = createReactAgent({ tools: [] });',
    });
    expect((await check({ cwd: user.root })).graphs.map(({ name }) => name)).toContain("agent");
  });

  test("a subclass with a constructor", async () => {
    const maker = `${IMPORTS} export class Flow extends StateGraph { constructor(state) { super(state); } }`;
    expect(await findingsIn(project({ "maker.ts": maker, "graph.ts": NAMED }))).toEqual(["graph.ts parallel-write"]);
  });
});

describe("a graph is checked or, where that cannot be, said not to be when its maker is", () => {
  const UNCHECKED = "unchecked-graph";
  const lazily = (name) => `let ${name};
async function load() { const library = await import(${LIBRARY}); ${name} = library.StateGraph; }
await load();`;

  test.each([
    ["a subclass without a constructor", `${IMPORTS} export class Flow extends StateGraph {}`, NAMED],
    [
      "a subclass of a subclass",
      `${IMPORTS} class Base extends StateGraph {} export const Flow = class extends Base {};`,
      NAMED,
    ],
    ["a nameless subclass", `${IMPORTS} export default class extends StateGraph {}`, DEFAULT],
    ["a subclass through a mixin", `${IMPORTS} export class Flow extends traced(StateGraph) {}`, NAMED, UNCHECKED],
    ["assigned by a loader", "", using(lazily("StateGraph"), "StateGraph"), UNCHECKED],
    ["assigned by a loader under another name", "", using(lazily("Late"), "Late"), UNCHECKED],
    ["exported by a file that does not parse", `${RENAMED}\nconst = ;`, NAMED, UNCHECKED],
  ])("%s", async (_, maker, graph, rule = "parallel-write") => {
    expect(await findingsIn(project({ "maker.ts": maker, "graph.ts": graph }))).toEqual([`graph.ts ${rule}`]);
  });
});

test.each([
  [
    "another class of the library beside a mock",
    'import { AIMessage, createAgent } from "langchain"; mock(createAgent); new AIMessage("");',
  ],
  ["a class of the same name", "class Flow {} new Flow();"],
  ["an import of the same name", 'import { Flow } from "charts"; import "./maker"; new Flow();'],
  [
    "a method named like a maker",
    'import { createAgent } from "langchain"; class A { createAgent() {} b() { this.createAgent(); } }',
  ],
  [
    "a StateGraph of its own",
    "class StateGraph {} class Mine extends StateGraph {} const Same = StateGraph; new Mine(); new Same();",
  ],
])("%s makes no graph", async (_, other) => {
  const { graphs, findings } = await check({ cwd: project({ "maker.ts": RENAMED, "other.ts": other }).root });
  expect({ graphs: graphs.length, findings }).toEqual({ graphs: 1, findings: [] });
});

test("a kept project follows a maker that an edit renames", () => {
  const kept = new Project(withSlashes(project({ "maker.ts": "", "graph.ts": NAMED }).root), { isLongLived: true });
  const counts = ["", RENAMED, "export class Flow {}", RENAMED].map((text) => {
    kept.setBuffer(`${kept.root}/maker.ts`, text);
    return kept.analyze().graphs.length;
  });
  expect(counts).toEqual([1, 2, 1, 2]);
});
