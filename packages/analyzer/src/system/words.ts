/** A pattern for any of some names, as a whole word. */
export function anyWord(names: Iterable<string>, flags = ""): RegExp {
  return new RegExp(
    String.raw`(?<![\w$])(?:${[...names].map((name) => RegExp.escape(name)).join("|")})(?![\w$])`,
    flags,
  );
}
