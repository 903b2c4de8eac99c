import { check } from "@contract-check/analyzer";
import { expect, test } from "vitest";
import { workspace } from "../workspace.ts";
import { IMPORTS } from "./projects.ts";

const NODE = "export const work = () => ({ kept: 1, stray: 1 });";
const graphImporting = (specifier) => `${IMPORTS} import { work } from "${specifier}";
new StateGraph(Annotation.Root({ kept: Annotation() })).addNode("work", work).addEdge(START, "work").compile();`;

/** The file that `app/src/graph.ts` gets for a specifier, among `sources`. Objects are written as JSON. */
async function resolved(specifier, sources, settings) {
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const { root } = workspace({
    "contract-check.json": "{}",
    "app/src/graph.ts": graphImporting(specifier),
    ...Object.fromEntries(sources.map((file) => [file, NODE])),
    ...Object.fromEntries(Object.entries(settings).map(([file, value]) => [file, text(value)])),
  });
  const { findings, crashes } = await check({ cwd: root });
  expect(crashes).toEqual([]);
  return findings.find(({ rule }) => rule === "unknown-update-key")?.location.file;
}

const app = (manifest) => ({ "app/package.json": manifest });
const lib = (manifest, folder = "lib") => ({ [`${folder}/package.json`]: { name: "lib", ...manifest } });
const paths = (alias, target, more) => ({ compilerOptions: { paths: { [alias]: [target] } }, ...more });
const NAMESAKES = { ...lib({}, "examples/old"), ...lib({}, "packages/lib") };
const INDEXES = ["packages/lib/index.ts", "examples/old/index.ts"];

// In each row the first source is the right one.
test.each([
  [
    "an exact export beats a pattern",
    "lib/a",
    ["lib/v2/a.ts", "lib/a.ts"],
    lib({ exports: { "./*": "./*.ts", "./a": "./v2/a.ts" } }),
  ],
  [
    "the longest pattern wins",
    "lib/x/a",
    ["lib/v2/a.ts", "lib/x/a.ts"],
    lib({ exports: { "./*": "./*.ts", "./x/*": "./v2/*.ts" } }),
  ],
  [
    "exports take Node's conditions",
    "lib",
    ["lib/a.mjs", "lib/a.cjs", "lib/web.js"],
    lib({ exports: { browser: "./web.js", node: { require: "./a.cjs", import: "./a.mjs" } } }),
  ],
  [
    "a tsconfig's own condition holds",
    "lib",
    ["lib/a.ts", "lib/b.ts"],
    {
      ...lib({ exports: { own: "./a.ts", default: "./b.ts" } }),
      "app/tsconfig.json": { compilerOptions: { customConditions: ["own"] } },
    },
  ],
  [
    "a package's outDir leads back to its rootDir",
    "lib",
    ["lib/code/a.ts", "lib/made/a.js"],
    { ...lib({ main: "made/a.js" }), "lib/tsconfig.json": { compilerOptions: { rootDir: "code", outDir: "made" } } },
  ],
  [
    "imports take Node's conditions",
    "#a",
    ["app/node.js", "app/web.js"],
    app({ imports: { "#a": { node: "./node.js", default: "./web.js" } } }),
  ],
  [
    "imports that point at build output lead to its source",
    "#a",
    ["app/src/a.ts", "app/dist/a.js"],
    app({ imports: { "#*": "./dist/*.js" } }),
  ],
  ["imports may name a package", "#a", ["lib/index.ts"], { ...app({ imports: { "#a": "lib" } }), ...lib({}) }],
  [
    "a package may import itself",
    "lib/a",
    ["app/src/a.ts", "a/a.ts"],
    { ...app({ name: "lib", exports: { "./a": "./src/a.ts" } }), ...lib({}, "a") },
  ],
  [
    "a workspace's member beats a namesake",
    "lib",
    INDEXES,
    { ...NAMESAKES, "package.json": { workspaces: ["packages/*"] } },
  ],
  [
    "so with yarn's object",
    "lib",
    INDEXES,
    { ...NAMESAKES, "package.json": { workspaces: { packages: ["./packages/*/"] } } },
  ],
  [
    "so with pnpm's list",
    "lib",
    INDEXES,
    {
      ...NAMESAKES,
      "pnpm-workspace.yaml": "packages:\r\n# All\r\n- '**' # but\r\n- \"!examples/**\"\r\ncatalog:\r\n  a: 1\r\n",
    },
  ],
  ["so with pnpm's brackets", "lib", INDEXES, { ...NAMESAKES, "pnpm-workspace.yaml": "packages: [app, packages/*]" }],
  [
    "a file: dependency names its folder",
    "lib",
    INDEXES,
    { ...NAMESAKES, ...app({ dependencies: { lib: "file:../packages/lib" } }) },
  ],
  [
    "aliases come from the referenced tsconfig that covers the file",
    "@/a",
    ["app/src/a.ts", "app/ui/a.ts", "app/root/a.ts"],
    {
      "app/tsconfig.json": paths("@/*", "./root/*", {
        files: [],
        references: [{ path: "./ui.json" }, { path: "./node.json" }],
      }),
      "app/ui.json": paths("@/*", "./ui/*", { include: ["**/*"], exclude: ["src"] }),
      "app/node.json": paths("@/*", "./src/*", { include: ["src"] }),
    },
  ],
  [
    "a tsconfig may extend a workspace's package",
    "@/a",
    ["app/src/a.ts"],
    {
      ...lib({}),
      "lib/base.json": paths("@/*", "${configDir}/src/*"),
      "app/tsconfig.json": { extends: "lib/base.json" },
    },
  ],
  [
    "whose paths start from where it lies",
    "@/a",
    ["lib/src/a.ts"],
    { ...lib({}), "lib/tsconfig.json": paths("@/*", "./src/*"), "app/tsconfig.json": { extends: "lib" } },
  ],
  [
    "rootDirs merge folders",
    "./a",
    ["app/made/a.ts"],
    { "app/tsconfig.json": { compilerOptions: { rootDirs: ["src", "made"] } } },
  ],
])("%s", async (_, specifier, sources, settings) => {
  expect(await resolved(specifier, sources, settings)).toBe(sources[0]);
});

test.each([
  ["an export that is withheld", "lib/index", lib({ exports: { "./*": "./*.ts", "./index": null } })],
  ["a package that the workspace does not list", "lib", { ...lib({}), "package.json": { workspaces: ["app"] } }],
])("%s is not found", async (_, specifier, settings) => {
  expect(await resolved(specifier, ["lib/index.ts"], settings)).toBeUndefined();
});
