// Builds the package when it is installed from git, or packed.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";

const run = (command) => execSync(command, { stdio: "inherit" });

// npm installs the build's tools first, unless the install is global, as pre-commit's is.
if (process.env.npm_config_global === "true" && !existsSync("node_modules/tsdown"))
  run("npm install --global=false --prefix=. --include=dev --ignore-scripts --no-save --no-audit --prefer-offline");
run("tsdown");
