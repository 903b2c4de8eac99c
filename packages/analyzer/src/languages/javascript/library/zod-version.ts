import { posix } from "node:path";
import { remember } from "@contract-check/core";
import type { Source } from "../../../ir/places.ts";
import { childOf, foldersUpFrom } from "../../../system/paths.ts";
import type { Call, Native } from "../../../values/values.ts";

const DECLARED = /"zod"\s*:\s*"\D*(\d+)/;

const inFile = new WeakMap<Source, boolean>();

/** Whether an import of zod gives version 3, by its path or by the nearest manifest that names zod. */
export function isZod3({ m, at }: Call, { module }: Native): boolean {
  if (module !== "zod") return /^(npm:)?zod(\/v3|@\^?3[^/]*)$/.test(module);
  return remember(inFile, at.file, () => {
    const folders = foldersUpFrom(posix.dirname(at.file.path)).values();
    return (
      folders.map((folder) => DECLARED.exec(m.files.text(childOf(folder, "package.json")))?.[1]).find(Boolean) === "3"
    );
  });
}
