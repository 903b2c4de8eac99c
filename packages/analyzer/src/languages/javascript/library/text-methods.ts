import type { Primitive } from "../../../ir/nodes.ts";
import { LIMITS } from "../../../values/limits.ts";
import { RENDERED, storyOf, TEXT, type Unknown } from "../../../values/unknowns.ts";
import { type Call, constant, type Constant, type Value } from "../../../values/values.ts";

const MAKES_TEXT =
  /^(to(Locale)?(Lower|Upper)Case|trim(Start|End)?|replace(All)?|substring|charAt|toString|toFixed|toISOString)$/;
const OF_TEXT_OR_LIST = /^(slice|concat|at)$/;
const TESTS_TEXT = /^(startsWith|endsWith|includes|indexOf|split)$/;

function constantMethod(text: string, name: string, { m, args }: Call): Value | undefined {
  const given = args.map((value) => m.use(value));
  if (!given.every((value) => value.kind === "constant") || !(name in String.prototype)) return undefined;
  const method = Reflect.get(String.prototype, name) as (...args: Primitive[]) => Primitive | string[];
  const result = method.apply(
    text,
    given.map(({ value }) => value),
  );
  if (Array.isArray(result)) return m.listOf(result.map(constant));
  return String(result).length < LIMITS.text ? constant(result) : undefined;
}

export function methodOfConstant({ value }: Constant, name: string, call: Call): Value | undefined {
  const isKnown = MAKES_TEXT.test(name) || OF_TEXT_OR_LIST.test(name) || TESTS_TEXT.test(name);
  const result = typeof value === "string" && isKnown ? constantMethod(value, name, call) : undefined;
  return result ?? (MAKES_TEXT.test(name) ? call.m.unknown(call.at, RENDERED) : undefined);
}

export function methodOfUnknownText(value: Unknown, name: string, { m, at }: Call): Value | undefined {
  const makesText = MAKES_TEXT.test(name) || (value.shape === "text" && OF_TEXT_OR_LIST.test(name));
  return makesText ? m.unknown(at, storyOf(value, "combined")?.isRendered ? RENDERED : TEXT) : undefined;
}
