import { remember } from "@contract-check/core";
import { type Constants, entry, type Functions } from "../../../collections/table.ts";
import type { Machine } from "../../../values/machine.ts";
import type { Call, Native, Value } from "../../../values/values.ts";
import { AGENTS } from "./agents.ts";
import { BUILDERS } from "./builder.ts";
import { CHANNEL_CONSTANTS, CHANNELS } from "./channels.ts";
import { CONTRACT_TYPES } from "./contract-types.ts";
import { DEEP_AGENTS } from "./deep-agents.ts";
import { GLOBALS } from "./globals.ts";
import { IMMER } from "./immer.ts";
import { LODASH } from "./lodash.ts";
import { MIDDLEWARE } from "./middleware.ts";
import { RUNNABLES, WRAPPERS } from "./runnables.ts";
import { MESSAGES, SIGNAL_CONSTANTS, SIGNALS } from "./signals.ts";
import { TOOLS } from "./tools.ts";
import { makeZodType, ZOD_CONSTANTS, ZOD_METADATA } from "./zod.ts";

const PACKAGES: [RegExp, string][] = [
  // It has a `createReactAgent` that makes no graph.
  [/^langchain\/agents$/, "classic"],
  [/^(@langchain\/(core|langgraph(-supervisor|-swarm)?)|langchain|deepagents)(@[^/]*)?(\/.*)?$/, "lang"],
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
  lang: {
    ...BUILDERS,
    ...CHANNELS,
    ...ZOD_METADATA,
    ...SIGNALS,
    ...MESSAGES,
    ...RUNNABLES,
    ...TOOLS,
    ...AGENTS,
    ...MIDDLEWARE,
    ...DEEP_AGENTS,
  },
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

/** A short name for a package that the tables describe. */
export function packageNameOf(specifier: string): string | undefined {
  return specifier.startsWith(".") ? undefined : remember(shortNames, specifier, () => shortNameOf(specifier));
}

export function valueOfNative(m: Machine, native: Native): Value {
  const { path } = native;
  return (path.startsWith("lang.") ? entry(CONSTANTS, path.slice("lang.".length))?.(m) : undefined) ?? native;
}

export function callNative(native: Native, call: Call): Value | undefined {
  const home = native.path.split(".", 1)[0]!;
  const name = native.path.slice(home.length + 1);
  if (home === "zod") return makeZodType(name.split(".").at(-1)!, call, native);
  return entry(entry(FUNCTIONS, home) ?? {}, name)?.(call, native);
}
