import { parseArgs, type ParseArgsConfig } from "node:util";
import { InputError, unknownChoice } from "@contract-check/analyzer";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

/** `parseArgs`, with errors of one line that name the option that was probably meant. */
export function parseArguments<const Known extends Options>(args: string[], options: Known): Parsed<Known> {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) {
      const known = Object.keys(options).map((other) => `--${other}`);
      throw new InputError(unknownChoice("option", rawName, known));
    }
    const takesValue = options[name]?.type === "string";
    if (!takesValue && value !== undefined) throw new InputError(`${rawName} takes no value`);
    if (takesValue && !value) throw new InputError(`${rawName} needs a value`);
    if (takesValue && !inlineValue && /^-./.test(value ?? "")) {
      throw new InputError(`${rawName} needs a value, and "${value}" cannot be one`);
    }
  }
  return parseArgs({ args, options, allowPositionals: true });
}

export function oneOf<Name extends string>(what: string, value: string, known: readonly Name[]): Name {
  if (known.includes(value as Name)) return value as Name;
  throw new InputError(unknownChoice(what, value, known));
}
