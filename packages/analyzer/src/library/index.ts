import { remember } from "@contract-check/core";
import { entry, type Constants, type Functions } from "./table.ts";
import type { Library } from "../evaluator/machine.ts";
import { AGENTS } from "./agents.ts";
import { BUILDERS } from "./builder.ts";
import { CHANNEL_CONSTANTS, CHANNELS } from "./channels.ts";
import { CONTRACT_TYPES } from "./contract-types.ts";
import { IMMER } from "./copies.ts";
import { GLOBALS } from "./globals.ts";
import { LODASH } from "./lodash.ts";
import { methodOf } from "./methods.ts";
import { RUNNABLES, WRAPPERS } from "./runnables.ts";
import { MESSAGES, SIGNAL_CONSTANTS, SIGNALS } from "./signals.ts";
import { TOOLS } from "./tools.ts";
import { makeZodType, ZOD_CONSTANTS, ZOD_METADATA } from "./zod.ts";

const PACKAGES: [RegExp, string][] = [
  // It has a `createReactAgent` that makes no graph.
  [/^langchain\/agents$/, "classic"],
  [/^(@langchain\/(core|langgraph(-supervisor|-swarm)?)|langchain)(@[^/]*)?(\/.*)?$/, "lang"],
  [/^zod(@[^/]*)?(\/.*)?$/, "zod"],
  [/^(lodash(-es)?|es-toolkit(\/compat)?)$/, "lodash"],
  [/^lodash(?:-es)?[/.](\w+)(\.js)?$/, "lodash.$1"],
  [/^(node:)?module$/, "global"],
  [/^immer$/, "immer"],
  [/^@copilotkit\/sdk-js\/lang(graph|chain)$/, "lang"],
  [/^contract-check\/types$/, "contract"],
  [/^(langsmith\/traceable|p-retry|async-retry|@langfuse\/tracing)$/, "wrap"],
];

/** By the package's short name. LangChain and LangGraph share one, as they re-export each other. */
const FUNCTIONS: Record<string, Functions> = {
  global: GLOBALS,
  lang: { ...BUILDERS, ...CHANNELS, ...ZOD_METADATA, ...SIGNALS, ...MESSAGES, ...RUNNABLES, ...TOOLS, ...AGENTS },
  lodash: LODASH,
  immer: IMMER,
  contract: CONTRACT_TYPES,
  wrap: WRAPPERS,
};

const CONSTANTS: Constants = { ...SIGNAL_CONSTANTS, ...CHANNEL_CONSTANTS, ...ZOD_CONSTANTS };

const shortNames = new Map<string, string | undefined>();

function shortNameOf(specifier: string): string | undefined {
  const name = specifier.replace(/^(npm:|https:\/\/esm\.sh\/)/, "");
  const found = PACKAGES.find(([pattern]) => pattern.test(name));
  return found && name.replace(...found);
}

export const LIBRARY: Library = {
  nameOf: (specifier) =>
    specifier.startsWith(".") ? undefined : remember(shortNames, specifier, () => shortNameOf(specifier)),
  valueOf(m, native) {
    const { path } = native;
    return (path.startsWith("lang.") ? entry(CONSTANTS, path.slice("lang.".length))?.(m) : undefined) ?? native;
  },
  call(native, call) {
    const home = native.path.split(".", 1)[0]!;
    const name = native.path.slice(home.length + 1);
    if (home === "zod") return makeZodType(name.split(".").at(-1)!, call);
    const result = entry(entry(FUNCTIONS, home) ?? {}, name)?.(call);
    return result?.kind === "unknown" && entry(MESSAGES, name) ? { ...result, madeBy: native } : result;
  },
  method: methodOf,
};
