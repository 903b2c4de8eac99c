import { readFileSync, statSync } from "node:fs";
import { type Gap, remember } from "@contract-check/core";
import { causeOf } from "../system/input-error.ts";
import { Kind, loadCompiler, type Syntax, ts } from "../languages/javascript/compiler.ts";
import { LARGEST_FILE } from "./search.ts";
import { fileGap } from "./walk.ts";

interface OnDisk {
  stamp: string | undefined;
  text?: string;
  failure?: string;
}

export interface Parsed {
  syntax?: Syntax.SourceFile;
  /** Why the file cannot be relied on. */
  gap?: Gap;
}

/** Changes with a file's content; absent when there is no such file. */
export function stampOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

const utf8 = new TextDecoder();

function read(file: string, stamp: string | undefined): OnDisk {
  if (stamp === undefined) return { stamp, failure: "it does not exist" };
  if (parseInt(stamp) > LARGEST_FILE) return { stamp, failure: `it is larger than ${LARGEST_FILE / 2 ** 20} MB` };
  try {
    return { stamp, text: utf8.decode(readFileSync(file)) };
  } catch (error) {
    return { stamp, failure: causeOf(error) };
  }
}

/** Quicker than the compiler's own pass, which also looks for JSDoc. */
function linkParents(syntax: Syntax.SourceFile): void {
  const pending: Syntax.Node[] = [syntax];
  let parent: Syntax.Node | undefined;
  const adopt = (child: Syntax.Node): void => {
    (child as { parent?: Syntax.Node }).parent = parent;
    if (child.kind >= Kind.FirstNode) pending.push(child);
  };
  while ((parent = pending.pop())) ts.forEachChild(parent, adopt);
}

function parse(file: string, text: string): Parsed {
  loadCompiler();
  let syntax: Syntax.SourceFile;
  try {
    const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    syntax = ts.createSourceFile(file, text, options);
  } catch (error) {
    if (error instanceof RangeError) return { gap: fileGap(file, "the file is nested too deeply to parse") };
    throw error;
  }
  linkParents(syntax);
  const [problem] = (syntax as Syntax.SourceFile & { parseDiagnostics: Syntax.DiagnosticWithLocation[] })
    .parseDiagnostics;
  if (!problem) return { syntax };
  const { line, character } = syntax.getLineAndCharacterOfPosition(problem.start);
  const location = { file, line: line + 1, column: character + 1, endLine: line + 1, endColumn: character + 2 };
  const reason = `the file does not parse: ${ts.flattenDiagnosticMessageText(problem.messageText, " ")}`;
  return { syntax, gap: { reason, location } };
}

/** Texts and syntax trees, each read once. An editor's buffer wins over the disk. */
export class Sources {
  readonly buffers = new Map<string, string>();
  /** Buffers that stand for a file that is not there, so that imports pass it by. */
  private readonly removed = new Set<string>();
  private readonly stamps = new Map<string, string | undefined>();
  private readonly disk = new Map<string, OnDisk>();
  private readonly trees = new Map<string, Parsed & { text: string }>();

  setBuffer(file: string, text: string | null | undefined): void {
    if (text === undefined) this.buffers.delete(file);
    else this.buffers.set(file, text?.replace(/^\uFEFF/, "") ?? "");
    if (text === null) this.removed.add(file);
    else this.removed.delete(file);
  }

  exists(file: string): boolean {
    return !this.removed.has(file) && (this.buffers.has(file) || this.stamp(file) !== undefined);
  }

  text(file: string): string | undefined {
    return this.buffers.get(file) ?? this.onDisk(file).text;
  }

  parsed(file: string): Parsed {
    const text = this.text(file);
    if (text === undefined) return { gap: fileGap(file, `the file cannot be read: ${this.onDisk(file).failure}`) };
    if (this.trees.get(file)?.text !== text) this.trees.set(file, { ...parse(file, text), text });
    return this.trees.get(file)!;
  }

  /** Forgets the files that have changed on disk, and says which they are. */
  refresh(): { file: string; existed: boolean }[] {
    const changed = [...this.stamps].filter(([file, stamp]) => stampOf(file) !== stamp);
    for (const [file] of changed) for (const cache of [this.stamps, this.disk, this.trees]) cache.delete(file);
    return changed.map(([file, stamp]) => ({ file, existed: stamp !== undefined }));
  }

  private stamp(file: string): string | undefined {
    return remember(this.stamps, file, () => stampOf(file));
  }

  private onDisk(file: string): OnDisk {
    return remember(this.disk, file, () => read(file, this.stamp(file)));
  }
}
