// Builds the extension. From the repository's root: node packages/vscode/build/vsix.ts [FILE.vsix]
import { cpSync, globSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import compat from "core-js-compat";
import { build, type InlineConfig } from "tsdown";
import own from "../../../package.json" with { type: "json" };
import builds from "../../../tsdown.config.ts";
import manifest from "../manifest.json" with { type: "json" };

/** What the oldest VS Code that the manifest allows runs extensions on. */
const EDITORS_NODE = "22.15";

/** It has these, and core-js would put slow ones in their place for the sake of corner cases. */
const GOOD_ENOUGH = [
  /^es\.array\.(from-async|splice|to-sorted|to-spliced)$/,
  /^es\.iterator\.(drop|every|filter|find|flat-map|for-each|map|reduce|some|take)$/,
  /^es\.object\.(freeze|from-entries|is-frozen)$/,
  /^es\.set\..*\.v2$/,
  /^es\.(json\.parse|typed-array\.set)$/,
];

const HERE = join(import.meta.dirname, "..");
const stage = mkdtempSync(join(tmpdir(), "contract-check-vsix-"));
process.on("exit", () => rmSync(stage, { recursive: true }));

const forEditor: InlineConfig = { config: false, clean: false, target: `node${EDITORS_NODE}`, logLevel: "warn" };

/** Each package is copied whole, with its licence, since the analyzer loads some only when it needs them. */
function copyDependencies(from: string, to: string): void {
  const { dependencies = {} } = JSON.parse(readFileSync(from, "utf8")) as { dependencies?: object };
  for (const name of Object.keys(dependencies)) {
    const found = realpathSync(findPackageJSON(name, from)!);
    const target = join(to, "node_modules", name);
    cpSync(dirname(found), target, {
      recursive: true,
      filter: (file) => !/\.(map|d\.[cm]?ts)$|node_modules$/.test(file),
    });
    copyDependencies(found, target);
  }
}

/** The package as npm would install it, with its syntax lowered. */
async function stageServer(folder: string): Promise<void> {
  for (const config of builds.filter(({ format }) => format === "cjs"))
    await build({ ...config, ...forEditor, outDir: join(folder, "dist") });
  for (const name of globSync(["package.json", ...own.files.filter((one) => one !== "dist")]))
    cpSync(name, join(folder, name), { recursive: true });
  copyDependencies(resolve("package.json"), folder);
}

/** The standard built-ins that the editor's Node lacks. They are loaded only in the server's own process. */
function polyfills(): string[] {
  const { list } = compat({ targets: { node: EDITORS_NODE }, modules: "core-js/es", exclude: GOOD_ENOUGH });
  return list.map((name) => fileURLToPath(import.meta.resolve(`core-js/modules/${name}.js`)));
}

async function bundle(name: string, entry: string): Promise<void> {
  await build({
    ...forEditor,
    entry: { [name]: entry },
    outDir: stage,
    format: "cjs",
    dts: false,
    deps: { neverBundle: ["vscode"], alwaysBundle: [/^(?!vscode$)/], onlyBundle: false },
    checks: { legacyCjs: false, pluginTimings: false },
  });
}

await stageServer(join(stage, "server"));
await bundle("extension", join(HERE, "src", "extension.ts"));

const list = join(stage, "list.cjs");
writeFileSync(
  list,
  polyfills()
    .map((file) => `require(${JSON.stringify(file)});`)
    .join("\n"),
);
await bundle("polyfills", list);
rmSync(list);
writeFileSync(join(stage, "start.cjs"), 'require("./polyfills.cjs");\nrequire("./server/dist/cli.cjs");\n');

const { version, description, license, keywords } = own;
writeFileSync(join(stage, "package.json"), JSON.stringify({ ...manifest, version, description, license, keywords }));
writeFileSync(join(stage, ".vscodeignore"), "");
cpSync("LICENSE", join(stage, "LICENSE"));
cpSync(join(HERE, "README.md"), join(stage, "README.md"));
for (const name of ["core-js", "vscode-languageclient"]) {
  const folder = dirname(findPackageJSON(name, import.meta.url)!);
  for (const file of globSync("{LICENSE,License}*", { cwd: folder }))
    cpSync(join(folder, file), join(stage, "licenses", `${name}.txt`));
}

const packagePath = resolve(process.argv[2] ?? "contract-check.vsix");
await createVSIX({ cwd: stage, packagePath, dependencies: false, allowMissingRepository: true });
