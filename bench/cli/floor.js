// The least that a plain use of ts-morph costs in the working directory: search the source files for graphs,
// load the compiler, and parse those files and all that they import.
import console from "node:console";
import { readdirSync, readFileSync } from "node:fs";
import module from "node:module";
import { dirname } from "node:path";
import process from "node:process";

function graphFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return /^(\.|node_modules$|dist$)/.test(entry.name) ? [] : graphFiles(path);
    const isSource = entry.isFile() && /\.[cm]?[jt]sx?$/.test(entry.name);
    return isSource && readFileSync(path).includes("StateGraph") ? [path] : [];
  });
}

const files = new Set(graphFiles(process.cwd()));
module.enableCompileCache?.();
const { ts } = module.createRequire(import.meta.url)("ts-morph");

const isOwn = (path) => !path.includes("/node_modules");
const host = {
  ...ts.sys,
  fileExists: (file) => isOwn(file) && ts.sys.fileExists(file),
  directoryExists: isOwn,
  readDirectory: () => [],
  onUnRecoverableConfigFileDiagnostic() {},
};

const configs = new Map();
function optionsFor(file) {
  const config = ts.findConfigFile(dirname(file), host.fileExists);
  if (config && !configs.has(config))
    configs.set(config, ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options);
  return { ...configs.get(config), moduleResolution: ts.ModuleResolutionKind.Bundler, allowJs: true };
}

const parsing = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
for (const file of files) {
  const options = optionsFor(file);
  for (const { moduleSpecifier } of ts.createSourceFile(file, readFileSync(file, "utf8"), parsing, true).statements) {
    const imported = moduleSpecifier && ts.resolveModuleName(moduleSpecifier.text, file, options, host).resolvedModule;
    if (imported) files.add(imported.resolvedFileName);
  }
}
console.log(`Parsed ${files.size} files.`);
