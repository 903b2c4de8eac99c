import { remember } from "@contract-check/core";
import { isSourceFile } from "../languages/clues.ts";
import { readerOf } from "../languages/index.ts";
import type { ImportResolver, Reader } from "../languages/language.ts";
import type { Sources } from "./sources.ts";
import type { Listing } from "./walk.ts";

/** Which file imports which, going by their texts.  */
export class Imports {
  private readonly resolvers = new Map<Reader, ImportResolver>();
  private readonly specifiers = new Map<string, { text: string; found: string[] }>();

  constructor(
    private readonly sources: Sources,
    private readonly listing: () => Listing,
  ) {}

  resolverFor(file: string): ImportResolver {
    const { sources, listing } = this;
    const language = readerOf(file);
    return remember(this.resolvers, language, () =>
      language.resolver({
        root: listing().root,
        sources: () => [...listing().sources, ...sources.buffers.keys()],
        manifests: listing().manifests,
        exists: (file) => sources.exists(file),
        text: (file) => sources.text(file),
        nameOf: (file) => listing().links.nameOf(file),
        placeOf: (file) => listing().links.placeOf(file),
      }),
    );
  }

  /** After a change to which files there are, or to a file of settings. */
  forget(): void {
    this.resolvers.clear();
  }

  /** The source files that a file loads, through the specifiers that match `only` in quotes. */
  of(file: string, only?: RegExp): string[] {
    const text = this.sources.text(file) ?? "";
    if (this.specifiers.get(file)?.text !== text) this.specifiers.delete(file);
    const { found } = remember(this.specifiers, file, () => ({ text, found: readerOf(file).clues.importsIn(text) }));
    return this.resolveAll(only ? found.filter((specifier) => only.test(`"${specifier}"`)) : found, file);
  }

  /** The source files whose exports a file hands on without naming them. */
  passedOnBy(file: string): string[] {
    return this.resolveAll(readerOf(file).clues.passedOnBy(this.sources.text(file) ?? ""), file);
  }

  private resolveAll(specifiers: string[], importer: string): string[] {
    return specifiers
      .flatMap((specifier) => this.resolverFor(importer).resolve(specifier, importer) ?? [])
      .filter(isSourceFile);
  }
}
