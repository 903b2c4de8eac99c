export interface Change {
  /** From the value down to the part that changed, such as `[0].content`; empty for the value itself. */
  path: string;
  operation: "push" | "delete" | "assignment";
}

/** Remembers what every object inside a value holds, to tell later whether it was edited in place. */
export class Snapshot {
  private readonly parts = new Map<object, { path: string; names: string[]; items: unknown[] }>();

  constructor(value: unknown) {
    this.add(value, "");
    // A Map's iterator also visits what is added on the way, so depth costs no stack.
    for (const [part, { path, names, items }] of this.parts) {
      const isList = Array.isArray(part);
      items.forEach((item, index) => {
        const name = names[index];
        this.add(item, name === undefined || isList ? `${path}[${index}]` : `${path}.${name}`);
      });
    }
  }

  /** The outermost part that differs now. */
  change(): Change | undefined {
    for (const [part, { path, names, items }] of this.parts) {
      const now = contentsOf(part);
      const differs = (item: unknown, index: number): boolean =>
        !Object.is(item, now.items[index]) || names[index] !== now.names[index];
      const index = items.findIndex(differs);
      if (index < 0 && now.items.length === items.length) continue;
      if (now.items.length < items.length) return { path, operation: "delete" };
      if (Array.isArray(part)) return { path, operation: index < 0 ? "push" : "assignment" };
      const name = now.names[index < 0 ? items.length : index];
      return { path: name === undefined ? path : `${path}.${name}`, operation: "assignment" };
    }
    return undefined;
  }

  private add(value: unknown, path: string): void {
    if (typeof value !== "object" || value === null || this.parts.has(value) || changesByItself(value)) return;
    this.parts.set(value, { path, ...contentsOf(value) });
  }
}

/** Reads no getter, so that looking has no effect. */
function contentsOf(part: object): { names: string[]; items: unknown[] } {
  if (Array.isArray(part) || part instanceof Set) return { names: [], items: [...(part as Iterable<unknown>)] };
  if (part instanceof Map) return { names: [], items: [...part].flat() };
  if (part instanceof Date) return { names: [], items: [part.getTime()] };
  if (ArrayBuffer.isView(part)) {
    return { names: [], items: [Buffer.from(part.buffer, part.byteOffset, part.byteLength).toString("latin1")] };
  }
  const names = Object.keys(part);
  return { names, items: names.map((name) => Object.getOwnPropertyDescriptor(part, name)?.value as unknown) };
}

/** Connections, streams and models keep their own books; using one is not a change of state. */
function changesByItself(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype !== null && ["emit", "invoke", "then"].some((method) => method in prototype);
}
