/** What resolving an import needs to know of a project. Paths are absolute, with `/`. */
export interface FileSystem {
  readonly root: string;
  /** The files that could hold a graph. */
  sources(): string[];
  /** Every `package.json` of the project. */
  readonly manifests: readonly string[];
  exists(file: string): boolean;
  text(file: string): string | undefined;
  /** The one name by which the project knows a file that links may give several. */
  nameOf(file: string): string;
  /** Where a file of that name really lies. */
  placeOf(file: string): string;
}
