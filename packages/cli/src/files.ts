import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname } from "node:path";
import { BASELINE_FILE, causeOf, CONFIG_FILE, InputError, isSourceFile, relativePath } from "@contract-check/analyzer";

function writing(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new InputError(`cannot write ${relativePath(".", file)}: ${causeOf(error)}`);
  }
}

/** Writes every text beside its file before renaming any into place, so that a failure leaves no file half written. */
export function replaceFiles(texts: Map<string, string>): void {
  const drafts = new Map<string, string>();
  try {
    for (const [file, text] of texts) {
      writing(file, () => {
        const exists = existsSync(file);
        const target = exists ? realpathSync(file) : file;
        if (exists) accessSync(target, constants.W_OK);
        const draft = `${target}.${process.pid}.tmp`;
        drafts.set(target, draft);
        writeFileSync(draft, text, { flush: true });
        if (exists) chmodSync(draft, statSync(target).mode);
      });
    }
    for (const [target, draft] of drafts) writing(target, () => renameSync(draft, target));
  } finally {
    for (const draft of drafts.values()) rmSync(draft, { force: true });
  }
}

/** Prints `text`, or writes it to the `--output-file`. */
export function writeOutput(text: string, file: string | undefined): void {
  if (file === undefined) {
    process.stdout.write(text);
    return;
  }
  // `--output-file src/graph.ts` is what forgetting the file name looks like.
  if (isSourceFile(file) || [CONFIG_FILE, BASELINE_FILE].includes(basename(file))) {
    throw new InputError(
      `--output-file will not write to ${file}, which names source code, the config or the baseline`,
    );
  }
  writing(file, () => {
    if (!existsSync(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  });
}
