// The analyzer runs here with Node's Windows path functions, over a disk that shows a temporary folder as a drive.
import { check } from "@contract-check/analyzer";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { graphWith, STRAY } from "./programs.ts";

const drive = vi.hoisted(() => ({ prefix: "", folder: "" }));

vi.mock("node:path", async (original) => {
  const { win32 } = await original();
  return { ...win32, default: win32 };
});

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const isOnDrive = (path) => `${path}/`.toLowerCase().startsWith(`${drive.prefix.toLowerCase()}/`);
  const real = (path) => {
    const slashed = path.replaceAll("\\", "/");
    return `${drive.folder}/${isOnDrive(slashed) ? slashed.slice(drive.prefix.length) : "on another drive"}`;
  };
  const shown = (path) => `${drive.prefix}${path.slice(drive.folder.length) || "/"}`.replaceAll("/", "\\");
  const readers = ["existsSync", "openSync", "readFileSync", "readdirSync", "statSync"];
  const realpathSync = (path) => shown(fs.realpathSync(real(path)));
  return {
    ...fs,
    ...Object.fromEntries(readers.map((name) => [name, (path, ...rest) => fs[name](real(path), ...rest)])),
    realpathSync: Object.assign(realpathSync, { native: realpathSync }),
  };
});

const PROJECT = {
  "contract-check.json": '{ "ignore": ["old/"] }',
  ".gitignore": "generated/\r\n",
  "tsconfig.json": '{ "extends": ".\\\\config\\\\base.json" }',
  "config/base.json": '{ "compilerOptions": { "paths": { "@/*": ["../src/*"] } } }',
  "src/graph.ts": graphWith({ before: 'import { work } from "@/nodes";', work: "work" }),
  "src/nodes/index.ts": 'export * from "../../src/nodes/work.js";',
  "src/nodes/work.ts": 'export { work } from "shared";',
  "packages/shared/package.json": '{ "name": "shared", "main": "dist/index.js" }',
  "packages/shared/src/index.ts": `export const work = () => (${STRAY});`,
  "old/graph.ts": graphWith({}),
  "src/generated/graph.ts": graphWith({}),
};

async function mount(prefix, folder) {
  const [fs, { posix }, { tmpdir }] = await Promise.all(["fs", "path", "os"].map((name) => vi.importActual(name)));
  Object.assign(drive, { prefix, folder: fs.realpathSync(fs.mkdtempSync(`${tmpdir()}/contract-check-`)) });
  onTestFinished(() => fs.rmSync(drive.folder, { recursive: true }));
  for (const [name, text] of Object.entries(PROJECT)) {
    const file = posix.join(drive.folder, folder, name);
    fs.mkdirSync(posix.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
}

async function filesIn(options) {
  const { findings, graphs, crashes } = await check(options);
  expect([...crashes, ...graphs.flatMap(({ gaps }) => gaps)]).toEqual([]);
  return findings.map(({ location }) => location.file);
}

describe.skipIf(process.platform === "win32").each([
  ["a folder on a drive", "C:", "My Work/app", "C:\\My Work\\app"],
  ["a drive whose letter is typed in lower case", "C:", "app", "c:\\app"],
  ["the top of a drive", "D:", "", "D:\\"],
  ["a network share", "//server/share", "app", "\\\\server\\share\\app"],
])("%s", (_, prefix, folder, cwd) => {
  test("gives relative paths with slashes, through aliases, packages and ignore files", async () => {
    await mount(prefix, folder);
    expect(await filesIn({ cwd })).toEqual(["packages/shared/src/index.ts", "src/graph.ts"]);
    expect(await filesIn({ cwd, paths: [".\\src\\"] })).toEqual(["src/graph.ts"]);
    expect(await filesIn({ cwd: `${cwd}\\src`, paths: [`${cwd}\\packages`] })).toEqual([
      "../packages/shared/src/index.ts",
    ]);
  });
});
