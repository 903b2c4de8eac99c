import { reachable, remember } from "@contract-check/core";
import { isSourceFile } from "../languages/clues.ts";
import { languageOf, readerOf } from "../languages/index.ts";
import type { KnownMakers, MakerNames, Makers } from "../languages/language.ts";
import { anyWord } from "../system/words.ts";
import type { Finder } from "./finder.ts";
import type { Sources } from "./sources.ts";

/** Follows the classes and functions that start a graph through a project's exports, under whatever names. */
export class RenamedMakers {
  private readonly exported = new Map<string, MakerNames>();
  private readonly names = new Set<string>();
  private readonly makers = new Map<string, Makers | undefined>();
  private readonly visible = new Map<string, MakerNames>();

  constructor(
    private readonly root: string,
    private readonly sources: Sources,
    private readonly finder: Finder,
  ) {}

  /** As far as is known so far. Absent for a file without a syntax tree. */
  in(file: string): Makers | undefined {
    return remember(this.makers, file, () => {
      const program = isSourceFile(file) ? this.sources.parsed(file).program : undefined;
      return program && languageOf(file)!.makersIn(program, this.knownTo(file));
    });
  }

  /** The names under which the project's files export makers. */
  get furtherNames(): string[] {
    return [...this.names].filter((name) => name !== "default");
  }

  /** The seeds, and the files that know a maker under a name which the first search did not look for. */
  spread(seeds: string[]): string[] {
    const files = new Set(seeds);
    while (this.learnFrom(files)) {
      for (const [file, names] of this.exported)
        for (const word of [...names.keys()].flatMap((name) => readerOf(file).clues.wordsForMaker(name, file)))
          for (const user of this.finder.mentioning(word, this.root))
            if (!files.has(user) && this.mayUse(user, word)) files.add(user);
    }
    return [...files].sort();
  }

  /** Whether any file exports more than was known. */
  private learnFrom(files: Set<string>): boolean {
    const size = (names: MakerNames | undefined): number =>
      [...(names?.values() ?? [])].reduce((sum, isCertain) => sum + (isCertain ? 2 : 1), 0);
    const grown = [...files]
      .map((file) => ({ file, names: this.in(file)?.exported }))
      .filter(({ file, names }) => size(names) > size(this.exported.get(file)));
    if (grown.length === 0) return false;
    for (const { file, names } of grown) {
      this.exported.set(file, names!);
      for (const name of names!.keys()) this.names.add(name);
    }
    this.makers.clear();
    this.visible.clear();
    return true;
  }

  private mayUse(file: string, word: string): boolean {
    const { texts, imports } = this.finder;
    if (!anyWord([word]).test(texts.whole(file))) return false;
    // The imports of a file that cannot be parsed for its size are not known.
    return this.sources.text(file) === undefined || imports.of(file).some((one) => this.exportedBy(one).size > 0);
  }

  private exportedBy(file: string): MakerNames {
    return remember(this.visible, file, () => {
      const behind = reachable([file], (one) => this.finder.imports.passedOnBy(one));
      return new Map([...behind].reverse().flatMap((one) => [...(this.exported.get(one) ?? [])]));
    });
  }

  private knownTo(importer: string): KnownMakers {
    return {
      names: this.names,
      exportedBy: (specifier) => {
        const file = this.finder.imports.resolverFor(importer).resolve(specifier, importer);
        return file === undefined ? undefined : this.exportedBy(file);
      },
    };
  }
}
