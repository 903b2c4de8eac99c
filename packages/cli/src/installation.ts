import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export { version } from "../../../package.json";

export function rulePagesFolder(): string {
  const manifest = createRequire(import.meta.url).resolve("contract-check/package.json");
  return join(dirname(manifest), "docs", "rules");
}

/** A rule's page, as shipped in the package. */
export function rulePage(name: string): string | undefined {
  const page = join(rulePagesFolder(), `${name}.md`);
  return existsSync(page) ? readFileSync(page, "utf8") : undefined;
}
