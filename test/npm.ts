import { spawnSync } from "node:child_process";

export const INSTALL_TIME = 600_000;

// The package manager that runs these tests passes on settings that npm does not share.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
);

export function npm(cwd, ...args) {
  return spawnSync("npm", args, { cwd, env, encoding: "utf8", shell: process.platform === "win32" });
}
