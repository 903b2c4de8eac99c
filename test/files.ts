import { globSync } from "node:fs";
import { join, relative, sep } from "node:path";

function matching(folder, pattern, keeps) {
  return globSync(pattern, { cwd: folder, withFileTypes: true })
    .filter(keeps)
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"))
    .sort();
}

/** The files and folders that match, sorted, relative to `folder` and with `/`, as a report names them. */
export const entriesIn = (folder, pattern) => matching(folder, pattern, () => true);

/** The same for plain files alone: no folder, link or pipe. */
export const filesIn = (folder, pattern) => matching(folder, pattern, (entry) => entry.isFile());
