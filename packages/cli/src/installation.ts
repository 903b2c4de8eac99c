import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export { version } from "../../../package.json";

/** A rule's page, as shipped in the package. */
export function rulePage(name: string): string | undefined {
  const manifest = createRequire(import.meta.url).resolve("contract-check/package.json");
  const page = join(dirname(manifest), "docs", "rules", `${name}.md`);
  return existsSync(page) ? readFileSync(page, "utf8") : undefined;
}
