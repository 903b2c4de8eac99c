import { type Constants, entry, type Functions } from "../../../collections/table.ts";
import { callUnknown } from "../../../evaluator/unknown-calls.ts";
import type { Machine } from "../../../values/machine.ts";
import { type Call, constant, type Native, type Value } from "../../../values/values.ts";
import { libraryCall, libraryConstant } from "../library/index.ts";
import { CONCURRENCY } from "./concurrency.ts";
import { DICTS } from "./dicts.ts";
import { ENUMS } from "./enums.ts";
import { FIELDS } from "./fields.ts";
import { FUNCTOOLS } from "./functions.ts";
import { GLOBALS } from "./globals.ts";
import { ITERATION } from "./iteration.ts";
import { MODELS } from "./models.ts";
import { STANDARD_LIBRARY } from "./standard-library.ts";
import { TYPING } from "./typing.ts";
import { unstorableImport } from "./unstorable.ts";

/** Other paths under which the same things are imported. */
const RENAMED: [RegExp, string | ((...parts: string[]) => string)][] = [
  [/^(typing_extensions|collections\.abc)\./, "typing."],
  [/^typing\.(List|Dict|Set|FrozenSet|Tuple|Type)$/, (_, name) => `builtins.${name.toLowerCase()}`],
  [/^(pydantic\.(v1|main|fields|types)|langchain\w*\.pydantic_v1)\./, "pydantic."],
];

const CONSTANTS: Constants = { "typing.TYPE_CHECKING": () => constant(true) };

let functions: Functions | undefined;

/** Put together at first use, since the tables and the library's import each other. */
function allFunctions(): Functions {
  return (functions ??= {
    ...Object.fromEntries(Object.entries(GLOBALS).map(([name, work]) => [`builtins.${name}`, work])),
    ...ITERATION,
    ...DICTS,
    ...TYPING,
    ...FIELDS,
    ...MODELS,
    ...ENUMS,
    ...FUNCTOOLS,
    ...CONCURRENCY,
    ...STANDARD_LIBRARY,
  });
}

export function valueOfNative(m: Machine, imported: Native): Value {
  const path = RENAMED.reduce((text, [pattern, by]) => text.replace(pattern, by as string), imported.path);
  const native = path === imported.path ? imported : { ...imported, path };
  return entry(CONSTANTS, path)?.(m) ?? libraryConstant(m, native) ?? native;
}

export function callNative(native: Native, call: Call): Value | undefined {
  const known = libraryCall(native, call) ?? entry(allFunctions(), native.path)?.(call, native);
  if (known || !unstorableImport(native.path)) return known;
  return { ...callUnknown(call, native), shape: "object", story: { how: "made", by: native, isNew: true } };
}
