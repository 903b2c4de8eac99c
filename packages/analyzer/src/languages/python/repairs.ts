import { Overwritten, tokensOf } from "./tokens.ts";

const GENERIC = /(?:^|[\s;:])(?:def|class|type)\s+\p{XIDC}+\s*$/u;
const STAR = /(?<=(?:[=,[]|\b(?:in|return|yield))\s*)\*[a-z ]{0,2}$/;
const LONGEST_LEAD = 200;

/**
 * Blanks out what Python allows and the grammar rejects: a line that is dedented inside brackets, the defaults of type
 * parameters, a format that starts with `=`, and a star before a literal, as in `return *[a], b`.
 */
export function repaired(text: string): string {
  const result = new Overwritten(text);
  let parameters: number | undefined;
  for (const { kind, start, end, depth } of tokensOf(text)) {
    const lead = (): string => text.slice(Math.max(0, start - LONGEST_LEAD), start);
    const star = kind === "text" || "([{".includes(text[start]!) ? STAR.exec(lead())?.[0] : undefined;
    if (star && parameters === undefined) result.put(start - star.length, start - star.length + 1, "+");
    if (parameters !== undefined) {
      if (depth > 0) continue;
      result.put(parameters, end);
      parameters = undefined;
    } else if (kind === "bracket") {
      if (depth === 0 && text[start] === "[" && GENERIC.test(lead())) parameters = start;
    } else if (kind === "text") {
      const isInterpolated = /\b(r?[ft]|[ft]r)$/i.test(text.slice(Math.max(0, start - 3), start));
      if (isInterpolated)
        result.put(start, end, text.slice(start, end).replace(/(\{[^{}(]*(?:\([^{}]*\)[^{}(]*)?):=/g, "$1:<"));
    } else if (depth > 0) result.put(start, end);
  }
  return result.toString();
}
