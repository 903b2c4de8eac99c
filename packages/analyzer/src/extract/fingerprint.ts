import { getMember } from "../evaluator/members.ts";
import { codeAt, type Place } from "../ir/places.ts";
import { contents } from "../values/cells.ts";
import { FUEL, LIMITS } from "../values/limits.ts";
import type { Machine } from "../values/machine.ts";
import type { PutOff } from "../values/put-off.ts";
import { Scope } from "../values/scope.ts";
import { freshIn, renamingFresh, type Subject } from "../values/subjects.ts";
import type { Unknown } from "../values/unknowns.ts";
import { type Cell, Host, type TypeReference, type Value } from "../values/values.ts";

/** These tell when a thing was made or looked at, follow from its other fields, or serve only the wiring. */
const BOOKKEEPING = new Set([
  ...["m", "born", "readAt", "initialize", "latest", "hash", "bit", "excludes"],
  ...["callWith", "schema"],
]);

/** All that a reading looked at, spelt out. Code that finds the same again gives the same result. */
export interface Print {
  words: unknown[];
  /** Whether it says where each unknown value comes from, as a gap does. */
  hasCauses: boolean;
}

function isPlace(thing: object): thing is Place {
  return "file" in thing && "start" in thing;
}

function isRead({ readAt = 0 }: Cell, since: number): boolean {
  return readAt >= since;
}

function isChangeable(value: Value): boolean {
  if (value.kind === "union") return value.options.some((option) => isChangeable(option.value));
  if (value.kind === "unknown") return value.pending?.result !== undefined && isChangeable(value.pending.result);
  return value.kind === "list" || value.kind === "object" || (value.kind === "class" && value.statics !== undefined);
}

/** Takes a print of what was looked at since some moment, or finds out whether other values match one. */
export class Fingerprint {
  /** False once something could not be looked into, or differed. */
  isGood = true;
  private next = 0;
  private readonly seen = new Map<object, number>();
  private readonly subjects = new Map<string, number>();

  /** With `since`, a time on the machine's clock, it writes the print. */
  constructor(
    private readonly m: Machine,
    readonly print: Print,
    private readonly since?: number,
  ) {}

  /** The subjects of the unknown values that were reached, in their order. */
  get reached(): string[] {
    return [...this.subjects.keys()];
  }

  /** Whether a text is about one of the unknown values that were reached. */
  isNamedIn(text: string): boolean {
    return freshIn(text).some((subject) => this.subjects.has(subject));
  }

  /** Makes a choice of what to spell when the print is written, and gives the same one when it is compared. */
  choice<T>(choose: (since: number) => T): T | undefined {
    if (!this.isGood) return undefined;
    const { words } = this.print;
    if (this.since !== undefined) words.push({ chosen: choose(this.since) });
    return (words[this.next++] as { chosen?: T } | undefined)?.chosen;
  }

  add(thing: unknown): void {
    if (typeof thing === "function") this.isGood = false;
    if (!this.isGood) return;
    if (typeof thing !== "object" || thing === null) return this.word(thing);
    if (isPlace(thing)) return this.addPlace(thing);
    if (this.seen.has(thing)) return this.words("again", this.seen.get(thing));
    this.seen.set(thing, this.seen.size);
    if (thing instanceof Scope) this.addScope(thing);
    else if (thing instanceof Host) this.addHost(thing);
    else if (thing instanceof Map || thing instanceof Set || Array.isArray(thing)) this.addItems(thing);
    else this.addValue(thing as Value);
  }

  /** The variables of modules that wiring can have changed. The others follow from the code. */
  addModules(): void {
    const { m } = this;
    const read = this.choice((since) =>
      [...m.modules].flatMap(([path, { scope }]) =>
        [...scope.bindings]
          .filter(([, { cell }]) => isRead(cell, since))
          .filter(([, { cell, assignableIn }]) => assignableIn || cell.options.some(({ value }) => isChangeable(value)))
          .map(([name]) => [path, name] as const),
      ),
    );
    this.add(m.patched);
    for (const [path, name] of read ?? []) {
      const module = this.isGood && m.moduleOf(path);
      this.addCell(module && "scope" in module ? module.scope.find(name)?.cell : undefined);
    }
  }

  private word(word: unknown): void {
    const { words } = this.print;
    if (this.since !== undefined) words.push(word);
    this.isGood &&= Object.is(words[this.next++], word) && this.next < LIMITS.fingerprint;
  }

  private words(...all: unknown[]): void {
    for (const word of all) this.word(word);
  }

  private addPlace({ file, start, end }: Place): void {
    this.words(file, start, end);
  }

  private addCell(cell: Cell | undefined): void {
    if (cell && this.isGood) contents(this.m, cell);
    this.add(cell?.options);
  }

  private namesRead(cells: Iterable<[string, Cell]>): string[] {
    return this.choice((since) => [...cells].flatMap(([name, cell]) => (isRead(cell, since) ? [name] : []))) ?? [];
  }

  private addScope(scope: Scope): void {
    this.addPlace(scope.code);
    if (scope === scope.module.scope) return;
    for (const name of this.namesRead(scope.bindings.entries().map(([name, { cell }]) => [name, cell])))
      this.addCell(scope.find(name)?.cell);
    this.addItems([scope.self, scope.home, scope.parent]);
  }

  private addHost(host: Host): void {
    if (host.isWired) this.isGood = false;
    else if (host.madeOf) this.addItems([host.constructor.name, host.madeOf]);
    else this.addFields(host);
  }

  private addValue(value: Value): void {
    if (value.kind === "unknown") return this.addUnknown(value);
    if (value.kind === "class") {
      this.addItems([value.node, value.scope]);
      for (const name of this.namesRead(value.statics?.cells ?? []))
        this.add(getMember(this.m, value, name, value.node));
    } else if (value.kind === "object" && value.instanceOf) {
      this.addFields({ ...value, cells: [...value.cells.keys()].join() });
      for (const name of this.namesRead(value.cells)) this.addCell(value.cells.get(name));
    } else {
      // A kept call or a declared type has the scope of the code around it, but looks up no value there.
      this.addFields("scope" in value && !("kind" in value) ? { ...(value as object), scope: undefined } : value);
    }
  }

  private addUnknown({ subject, cause, shape, origin, pending, story }: Unknown): void {
    this.words("unknown", this.numbered(subject), shape, pending !== undefined);
    if (this.print.hasCauses) this.add(cause);
    else this.word(cause && ("reason" in cause ? cause.cause : cause.file));
    this.add(origin);
    if (story?.how === "given" && story.type && !this.print.hasCauses) this.addType(story.type, story.isField);
    else this.add(story);
    if (pending) this.addPutOff(pending);
  }

  /** Two files mean the same by a type if they spell it alike and have its names from the same files. */
  private addType({ node, scope: { module } }: TypeReference, isField: boolean | undefined): void {
    const code = codeAt(node);
    this.words(code, isField);
    for (const [name] of code.matchAll(/(?<![\w.])\w+/g))
      this.word(module.importsFromLibrary(name) || (module.fileBehind(name) ?? node.file.path));
  }

  /** Work that the reading itself did is spelt by its inputs, so that it need not be done again. */
  private addPutOff(work: PutOff): void {
    const { askedAt, doneAt, inputs, result } = work;
    const spelt = this.choice((since) =>
      askedAt < since ? undefined : inputs && (!result || doneAt >= since) ? "inputs" : "result",
    );
    if (spelt === "inputs") {
      this.isGood &&= this.since !== undefined || !result || !isChangeable(result);
      work.askedAt = this.m.clock;
      this.add(inputs);
    } else if (spelt === "result") {
      const done = this.m.rationed(FUEL.aside, () => work.value());
      this.isGood &&= done !== work.standIn;
      this.add(done);
    }
  }

  private addItems(items: Iterable<unknown>): void {
    this.word("[");
    for (const item of items) this.add(item);
    this.word("]");
  }

  private addFields(thing: object): void {
    this.word(thing.constructor);
    for (const [name, field] of Object.entries(thing)) {
      if (field === undefined || BOOKKEEPING.has(name)) continue;
      this.word(name);
      this.add(name === "subject" ? this.numbered(field as Subject) : field);
    }
    this.word("}");
  }

  private numbered(subject: Subject): string {
    return renamingFresh(subject, (fresh) => `#${this.subjects.getOrInsert(fresh, this.subjects.size)}`);
  }
}
