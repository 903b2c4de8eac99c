/**
 * A deep copy of data: plain objects, lists, maps, sets, dates, bytes and LangChain messages. Other instances are
 * shared, because their private fields cannot be copied.
 */
export function copyOf<T>(value: T): T {
  const copies = new Map<unknown, unknown>();
  const unfilled: [source: object, copy: object][] = [];
  const copy = (source: unknown): unknown => {
    if (typeof source !== "object" || source === null) return source;
    if (copies.has(source)) return copies.get(source);
    const shell = emptyLike(source);
    copies.set(source, shell ?? source);
    if (shell && !ArrayBuffer.isView(shell)) unfilled.push([source, shell]);
    return shell ?? source;
  };

  const root = copy(value);
  for (const [source, shell] of unfilled) {
    if (shell instanceof Map) for (const [key, item] of source as Map<unknown, unknown>) shell.set(key, copy(item));
    else if (shell instanceof Set) for (const item of source as Set<unknown>) shell.add(copy(item));
    for (const [key, item] of Object.entries(source)) defineValue(shell, key, copy(item));
  }
  return root as T;
}

/** Unlike an assignment, this is safe for any key and bypasses setters. */
export function defineValue(target: object, key: string, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
}

function emptyLike(source: object): object | undefined {
  if (Array.isArray(source)) return new Array<unknown>(source.length);
  if (source instanceof Uint8Array) return Uint8Array.prototype.slice.call(source);
  const prototype = Object.getPrototypeOf(source) as object | null;
  if (prototype === Map.prototype) return new Map();
  if (prototype === Set.prototype) return new Set();
  if (prototype === Date.prototype) return new Date(source as Date);
  return isPlain(source) || isMessage(source) ? (Object.create(prototype) as object) : undefined;
}

/** Also true for a plain object of another realm, as test runners make them. */
export function isPlain(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function isMessage(value: unknown): value is { getType(): string; id?: string; tool_calls?: unknown[] } {
  return typeof value === "object" && value !== null && "getType" in value && "content" in value;
}
