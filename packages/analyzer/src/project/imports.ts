import { remember } from "@contract-check/core";
import { Resolver } from "../languages/javascript/resolution/resolver.ts";
import { importsIn, isSourceFile, passedOnBy } from "../languages/javascript/search-words.ts";
import type { Sources } from "./sources.ts";
import type { Listing } from "./walk.ts";

/** Which file imports which, going by their texts. The compiler loads with the first import that is resolved. */
export class Imports {
  private made?: Resolver;
  private readonly specifiers = new Map<string, { text: string; found: string[] }>();

  constructor(
    private readonly sources: Sources,
    private readonly listing: () => Listing,
  ) {}

  get resolver(): Resolver {
    const { sources, listing } = this;
    return (this.made ??= new Resolver({
      manifests: listing().manifests,
      exists: (file) => sources.exists(file),
      text: (file) => sources.text(file),
      nameOf: (file) => listing().links.nameOf(file),
      placeOf: (file) => listing().links.placeOf(file),
    }));
  }

  /** After a change to which files there are, or to a file of settings. */
  forget(): void {
    this.made = undefined;
  }

  /** The source files that a file loads, through the specifiers that match `only` in quotes. */
  of(file: string, only?: RegExp): string[] {
    const text = this.sources.text(file) ?? "";
    if (this.specifiers.get(file)?.text !== text) this.specifiers.delete(file);
    const { found } = remember(this.specifiers, file, () => ({ text, found: importsIn(text) }));
    return this.resolveAll(only ? found.filter((specifier) => only.test(`"${specifier}"`)) : found, file);
  }

  /** The source files whose exports a file hands on without naming them. */
  passedOnBy(file: string): string[] {
    return this.resolveAll(passedOnBy(this.sources.text(file) ?? ""), file);
  }

  private resolveAll(specifiers: string[], importer: string): string[] {
    return specifiers.flatMap((specifier) => this.resolver.resolve(specifier, importer) ?? []).filter(isSourceFile);
  }
}
