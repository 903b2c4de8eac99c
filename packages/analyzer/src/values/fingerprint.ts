import type { Place } from "../ir/places.ts";
import { FUEL, LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { Scope } from "./scope.ts";
import { freshIn, renamingFresh, type Subject } from "./subjects.ts";
import { Host, HostFunction, type Value } from "./values.ts";

/** These tell when a thing was made or looked at, follow from its other fields, or serve only the wiring. */
const BOOKKEEPING = new Set(["m", "born", "readAt", "initialize", "latest", "hash", "bit", "excludes", "callWith", "schema"]);

function isPlace(thing: object): thing is Place {
  return "file" in thing && "start" in thing;
}

/** A kept call or a declared type has the scope of the code around it, but looks up no value there. */
function readsOnlyTypes(thing: object): boolean {
  return "scope" in thing && !("kind" in thing);
}

/** Spells out all that some values can reach, so that code gives the same result wherever the spelling is the same. */
export class Fingerprint {
  private readonly words: string[] = [];
  private readonly seen = new Map<object, number>();
  private readonly subjects = new Map<string, number>();
  private isWhole = true;

  constructor(private readonly m: Machine) {}

  /** It is `undefined` if something could not be looked into. */
  get text(): string | undefined {
    return this.isWhole ? this.words.join(" ") : undefined;
  }

  /** Whether a text is about one of the unknown values that were reached. */
  isNamedIn(text: string): boolean {
    return freshIn(text).some((subject) => this.subjects.has(subject));
  }

  add(thing: unknown): void {
    if (typeof thing === "function" || this.words.length > LIMITS.fingerprint) this.isWhole = false;
    if (!this.isWhole) return;
    if (typeof thing !== "object" || thing === null) return void this.words.push(JSON.stringify(thing) ?? "-");
    if (isPlace(thing)) return void this.words.push(`${thing.file.path}@${thing.start}:${thing.end}`);
    if (this.seen.has(thing)) return void this.words.push(`^${this.seen.get(thing)}`);
    this.seen.set(thing, this.seen.size);
    if (thing instanceof Scope) this.addScope(thing);
    else if (thing instanceof HostFunction || (thing instanceof Host && thing.isWired)) this.isWhole = false;
    else if ("pending" in thing && thing.pending) this.addPutOff(thing as Value);
    else if (thing instanceof Map || thing instanceof Set || Array.isArray(thing)) this.addItems(thing);
    else this.addFields(readsOnlyTypes(thing) ? { ...thing, scope: undefined } : thing);
  }

  private addScope(scope: Scope): void {
    this.add(scope.code);
    if (scope !== scope.module.scope) this.addItems([scope.bindings, scope.self, scope.home, scope.parent]);
  }

  private addPutOff(value: Value): void {
    const done = this.m.rationed(FUEL.aside, () => this.m.force(value));
    if (done === value) this.isWhole = false;
    else this.add(done);
  }

  private addItems(items: Iterable<unknown>): void {
    this.words.push("[");
    for (const item of items) this.add(item);
    this.words.push("]");
  }

  private addFields(thing: object): void {
    this.words.push(thing.constructor.name, "{");
    for (const [name, field] of Object.entries(thing)) {
      if (field === undefined || BOOKKEEPING.has(name)) continue;
      this.words.push(name);
      this.add(name === "subject" ? this.numbered(field as Subject) : field);
    }
    this.words.push("}");
  }

  private numbered(subject: Subject): string {
    return renamingFresh(subject, (fresh) => this.subjects.getOrInsert(fresh, this.subjects.size));
  }
}
