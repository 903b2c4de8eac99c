import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, writeFiles } from "../helpers.js";

/** Ignored by git, and kept between runs. */
const HOME = join(CHECKOUT, ".scratch/bench-cli");
export const MODULES = join(HOME, "node_modules");
export const CLI = join(MODULES, "contract-check/dist/cli.cjs");
export const API_USER = join(HOME, "api.js");

const PEERS = {
  "typescript-7": "npm:typescript@~7.1.2",
  eslint: "^10.17.0",
  "typescript-eslint": "^8.79.0",
  typescript: "~6.0.3",
  oxlint: "^1.100.0",
  pyright: "^1.1.400",
  "ts-morph": "^29.1.1",
};
/** What the generated project imports, so that the compilers have its types. */
const LIBRARIES = { "@langchain/core": "^1", "@langchain/langgraph": "^1", "@langchain/openai": "^1" };

const ESLINT_CONFIG = `import tseslint from "typescript-eslint";
export default [{ ignores: ["**/*.{js,cjs,mjs}", "**/dist"] }, {
  files: ["**/*.{ts,tsx,mts,cts}"],
  plugins: { ts: tseslint.plugin },
  languageOptions: { parser: tseslint.parser, parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
  rules: { "ts/no-floating-promises": "error" },
}];`;

/** The tools that are no Node programs. They are taken from the PATH, and run only when named. */
export const NATIVE = ["ruff"];

/** The arguments of each tool. The linters are given a config, because a folder's own may be code. */
export const TOOLS = {
  "contract-check": [CLI],
  floor: [join(HOME, "floor.js")],
  tsc: [join(MODULES, "typescript-7/bin/tsc"), "--noEmit", "--incremental", "false", "--composite", "false"],
  eslint: [join(MODULES, "eslint/bin/eslint.js"), "--config", join(HOME, "typed.js"), "--no-inline-config"],
  pyright: [join(MODULES, "pyright/index.js")],
  ruff: ["check", "--isolated", "--no-cache", "--output-format", "concise"],
  oxlint: [
    join(MODULES, "oxlint/bin/oxlint"),
    "--config",
    join(HOME, "oxlint.json"),
    "--disable-nested-config",
    "--ignore-pattern",
    "node_modules",
  ],
};

const NEEDS = { tsc: "tsconfig.json", eslint: "tsconfig.json", pyright: "pyproject.toml" };

export const suits = (tool, folder) => !(tool in NEEDS) || existsSync(join(folder, NEEDS[tool]));

/** Packs the built checkout, and installs it beside its peers as a user would. Returns their versions. */
export function install() {
  const npm = (...args) =>
    execFileSync("npm", [...args, "--ignore-scripts", "--loglevel=error"], { cwd: HOME, encoding: "utf8" }).trim();
  writeFiles(HOME, {
    "package.json": JSON.stringify({ private: true, type: "module", dependencies: { ...PEERS, ...LIBRARIES } }),
    "typed.js": ESLINT_CONFIG,
    "oxlint.json": "{}",
    "api.js": 'import { check } from "contract-check";\nconsole.log(`${(await check()).findings.length} findings`);',
  });
  copyFileSync(join(import.meta.dirname, "floor.js"), join(HOME, "floor.js"));
  // npm would keep an earlier build of the same version.
  rmSync(join(MODULES, "contract-check"), { recursive: true, force: true });
  const tarball = npm("pack", CHECKOUT).split("\n").at(-1);
  npm("install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`);
  const versionOf = (name) => JSON.parse(readFileSync(join(MODULES, name, "package.json"), "utf8")).version;
  return ["contract-check", ...Object.keys(PEERS)].map((name) => `${name} ${versionOf(name)}`);
}
