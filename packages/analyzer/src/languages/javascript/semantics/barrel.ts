import type { Machine } from "../../../values/machine.ts";
import type { Syntax } from "../compiler.ts";
import { packageNameOf } from "../library/index.ts";

const EXPORTED_DECLARATION = /^export (?:\w+ )??(?:const|let|function|class|enum|type|interface) ([\w$]+)/gm;

/** A module's `export *` statements. The texts behind them tell where to look for a name, so that few are parsed. */
export class Barrel {
  private readonly entries: { specifier: Syntax.StringLiteralLike; text: string; mayPassOn: boolean }[];

  constructor({ files }: Machine, importer: string, specifiers: Syntax.StringLiteralLike[]) {
    this.entries = specifiers.map((specifier) => {
      const file = packageNameOf(specifier.text) ? undefined : files.resolve(specifier.text, importer);
      const text = file ? files.text(file) : "";
      return { specifier, text, mayPassOn: text === "" || /export\s*(type\s*)?\*/.test(text) };
    });
  }

  /** Those that can supply a name, the likeliest first. */
  sourcesOf(name: string): Syntax.StringLiteralLike[] {
    const possible = this.entries.filter(({ text, mayPassOn }) => mayPassOn || text.includes(name));
    const likely = possible.filter(({ text }) =>
      [...text.matchAll(EXPORTED_DECLARATION)].some((one) => one[1] === name),
    );
    return [...new Set([...likely, ...possible])].map(({ specifier }) => specifier);
  }
}
