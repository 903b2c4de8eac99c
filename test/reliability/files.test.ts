import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { CHECKOUT, workspace } from "../workspace.ts";
import { cappedReport, expectVerdict, HANG, HEAP_CAP } from "./capped.ts";
import { graphWith, range, STRAY, times } from "./programs.ts";

const WORK = `export const work = () => (${STRAY});`;
const importing = (specifier) => graphWith({ before: `import { work } from "${specifier}";`, work: "work" });

function expectFiles(files, expected) {
  const user = workspace(files);
  expectVerdict(user, cappedReport(user), expected);
}

describe.skipIf(process.platform === "win32")("on a POSIX file system", () => {
  test("links that loop or lead nowhere are passed by, and a linked file can be imported", () => {
    const user = workspace({ "src/graph.ts": importing("./again/src/work.ts"), "src/work.ts": WORK });
    const links = { "src/again": "..", "src/here": ".", "a.ts": "b.ts", "b.ts": "a.ts", "gone.ts": "nowhere.ts" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, user.path(name));
    expectVerdict(user, cappedReport(user));
  });

  test("an import of a link to itself is a gap", () => {
    const user = workspace({ "graph.ts": importing("./work.ts") });
    symlinkSync("work.ts", user.path("work.ts"));
    expectVerdict(user, cappedReport(user), { gap: /the import ".\/work.ts" was not found/ });
  });

  test("a barrel that exports itself through links to its own folder is a gap", () => {
    const barrel = 'export * from "./left/index.ts";\nexport * from "./right/index.ts";';
    const user = workspace({ "graph.ts": importing("./index.ts"), "index.ts": barrel });
    for (const name of ["left", "right"]) symlinkSync(".", user.path(name));
    expectVerdict(user, cappedReport(user), { gap: /has no export "work"/ });
  });

  test("a named pipe is never opened", () => {
    const user = workspace({ "graph.ts": importing("./work.ts") });
    execFileSync("mkfifo", ["work.ts", ".gitignore", "tsconfig.json"].map(user.path));
    expectVerdict(user, cappedReport(user), { gap: /the import ".\/work.ts" was not found/ });
  });

  /** Root may read anything, so the process gives that up once a first check has loaded its code. */
  function reportWithout(user, ...names) {
    const script = `import { chmodSync } from "node:fs";
      import { check } from "${pathToFileURL(join(CHECKOUT, "dist/index.js"))}";
      const names = ${JSON.stringify(names)};
      await check();
      for (const name of names) chmodSync(name, 0);
      if (process.getuid() === 0) process.seteuid(65534);
      console.log(JSON.stringify(await check()));`;
    chmodSync(user.root, 0o755);
    const options = { cwd: user.root, encoding: "utf8", timeout: HANG };
    const { stdout, stderr } = spawnSync(process.execPath, [HEAP_CAP, "--input-type=module", "-e", script], options);
    for (const name of names) chmodSync(user.path(name), 0o755);
    expect(stderr).toBe("");
    return JSON.parse(stdout);
  }

  test("files and folders that may not be read are named", () => {
    const plain = "export const work = () => ({});";
    const user = workspace({ "graph.ts": importing("./work.ts"), "work.ts": plain, "locked/other.ts": plain });
    const report = reportWithout(user, "work.ts", "locked");
    expectVerdict(user, report, {
      gap: /"work" writes could not be read: .*permission denied/,
      also: ["unchecked-graph"],
    });
    expect(report.unreadable.map(({ location }) => location.file)).toEqual(["locked", "work.ts"]);
    const unchecked = report.findings.filter(({ rule }) => rule === "unchecked-graph");
    expect(unchecked.map(({ location }) => location.file)).toEqual(["graph.ts", "locked", "work.ts"]);
  });

  test.each(["package.json", "tsconfig.json", ".gitignore"])("a %s that may not be read hides no finding", (name) => {
    const user = workspace({ "graph.ts": graphWith({ before: 'import "lodash";' }), [name]: "{}" });
    expect(reportWithout(user, name).findings.map(({ rule }) => rule)).toEqual(["state-mutation"]);
  });
});

describe("tsconfig.json", () => {
  const ALIASES = '"compilerOptions": { "paths": { "@/*": ["./src/*"] } }';
  const program = { "graph.ts": importing("@/work"), "src/work.ts": WORK };

  test.each([
    ["a missing file", '"./gone.json"', {}],
    ["a package that is not installed", '"@tsconfig/strictest/tsconfig.json"', {}],
    ["itself", '"./tsconfig.json"', {}],
    ["a file that extends it", '"./base.json"', { "base.json": '{ "extends": "./tsconfig.json" }' }],
    ["a file that is not JSON", '"./base.json"', { "base.json": "<<<<<<< HEAD\n{{" }],
    ["a folder", '"./src"', {}],
    ["things that are not paths", "[1, null, {}]", {}],
  ])("keeps its aliases when it extends %s", (_, base, files) => {
    expectFiles({ ...program, ...files, "tsconfig.json": `{ "extends": ${base}, ${ALIASES} }` });
  });

  test("may have a BOM, CRLF, comments and trailing commas", () => {
    expectFiles({ ...program, "tsconfig.json": `\uFEFF{\r\n// Aliases\r\n${ALIASES},\r\n}` });
  });

  test.each([
    '{ "extends": "./gone.json" }',
    '{ "references": [{ "path": "." }, { "path": 1 }, null] }',
    '{ "compilerOptions": { "baseUrl": 1, "paths": { "@/*": "./src/*" } } }',
    '{ "compilerOptions": { "paths": { "@/*": [null, 1] } } }',
    '{ "compilerOptions": [], "include": 1 }',
    "null",
    "",
  ])("leaves a gap at an alias when it is `%s`", (config) => {
    expectFiles({ "graph.ts": importing("@/work"), "tsconfig.json": config }, { gap: /"@\/work"/ });
  });
});

test.each(["{", "null", "[]", '{ "name": "lib", "exports": { ".": [null, 1] }, "main": {} }'])(
  "a package.json that is `%s` leaves a gap at an import of its package",
  (manifest) =>
    expectFiles(
      { "graph.ts": importing("lib"), "lib/package.json": manifest },
      { gap: /what node "work" writes could not be read/ },
    ),
);

test.each([
  "export { work } from name();",
  "export * from name();",
  "export * as work from name();",
  "import { work } from name(); export { work };",
])("`%s`, which parses but names no module, leaves a gap", (text) => {
  expectFiles(
    { "graph.ts": importing("./work.ts"), "work.ts": text },
    { gap: /what node "work" writes could not be read/ },
  );
});

test("one name of an import leads to different files in different packages", () => {
  const member = (folder, work) => ({
    [`${folder}/package.json`]: '{ "imports": { "#work": "./work.ts" } }',
    [`${folder}/graph.ts`]: importing("#work"),
    [`${folder}/work.ts`]: work,
  });
  expectFiles({
    "package.json": "{}",
    "tsconfig.json": "{}",
    ...member("a", "export const work = () => ({});"),
    ...member("b", WORK),
  });
});

test("a barrel supplies a name however it is declared, and not from a text that only looks like its declaration", () => {
  expectFiles({
    "graph.ts": importing("./index.ts"),
    "index.ts": 'export * from "./work.ts";\nexport * from "./sample.ts";',
    "work.ts": `export const other = 1, work = () => (${STRAY});`,
    "sample.ts": "export const sample = `\nexport const work = 1;`;",
  });
});

test("in a project that is large enough to be searched on two threads, every graph is found", () => {
  const textOf = (at) => (at % 500 === 0 ? graphWith({}) : "export {};");
  expectFiles(Object.fromEntries(range(4501).map((at) => [`src/${10_000 + at}.ts`, textOf(at)])));
});

describe("minified bundles", () => {
  const filler = (count) => times(count, (at) => `var f${at}=(a,b)=>a?f${at + 1}(b,[...a]):{k:b}`, ";");
  const bundle = (count) => `${filler(count)};class G{constructor(){this.name="StateGraph"}}export{G as StateGraph};`;

  test("one of 3 MB that holds a copy of LangGraph adds nothing", () => {
    expectFiles({ "graph.ts": graphWith({}), "public/app.js": bundle(60_000) });
  });

  test("one of 3 MB with a graph of its own is checked", () => {
    const graph = graphWith({})
      .replace(/\/\/.*/, "")
      .replaceAll("\n", " ");
    const user = workspace({ "server.js": `${filler(60_000)};${graph}` });
    expect(cappedReport(user).findings).toMatchObject([{ rule: "state-mutation", location: { line: 1 } }]);
  });

  test("one of 30 MB is refused by its size", () => {
    const files = { "graph.ts": importing("./app.js"), "app.js": `/* StateGraph */${bundle(1000).repeat(700)}` };
    expectFiles(files, { gap: /larger than 4 MB/, also: ["unchecked-graph"] });
  });
});

test("files that are not UTF-8 do not stop the check", () => {
  expectFiles(
    {
      "graph.ts": importing("./latin.ts"),
      "latin.ts": Buffer.from(`// café\n${WORK}`, "latin1"),
      "video.ts": Buffer.from(`G@\0\x10\xff\xfe StateGraph \0`.repeat(1000), "latin1"),
    },
    { gap: /does not parse/ },
  );
});

test("a BOM, CRLF and names outside ASCII", () => {
  const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expectFiles({ "données #1/граф.ts": saved(importing("./节点 🙂.ts")), "données #1/节点 🙂.ts": saved(WORK) });
});
