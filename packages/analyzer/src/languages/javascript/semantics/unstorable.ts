import { type ClassNode, type Field, type FunctionNode, ungrouped } from "../../../ir/nodes.ts";
import { storyOf } from "../../../values/unknowns.ts";
import type { Value } from "../../../values/values.ts";

/** Installed packages are not read, so their clients and connections are known by name. */
const LIVE_NAME =
  /(Client|Pool|Connection|Socket|Stream|Emitter|Browser|BrowserContext|DataSource|Database|ChatModel|LanguageModel|VectorStore|Retriever|Controller)$|^(Chat(?!Prompt|Message|Completion|Generation|Result|Response|Request)[A-Z]\w+|OpenAI|Anthropic|Redis|Octokit|Stripe|Db|Knex|Sequelize|Page|Runnable|AbortSignal|Function)$/;
const LIVE_GLOBAL = /^(WebSocket|\w*Stream|AbortController|AbortSignal|Function)$/;

export function unstorableImport(name: string, module: string): string | undefined {
  if (!(module ? LIVE_NAME : LIVE_GLOBAL).test(name)) return undefined;
  return name === "Function" ? "a function" : `an instance of ${name}`;
}

/** A class without methods is plain data, which a checkpoint keeps. */
export function unstorableClass({ members, name }: ClassNode): string | undefined {
  const isMethod = (member: FunctionNode | Field): boolean =>
    !member.isStatic &&
    (member.kind === "function" ? member.role !== "constructor" : ungrouped(member.value)?.kind === "function");
  return members.some(isMethod) ? `an instance of ${name ?? "a class"}` : undefined;
}

export function unstorableValue(value: Value): string | undefined {
  if (value.kind === "function") return "a function";
  if (value.kind === "object") return value.instanceOf && unstorableClass(value.instanceOf.node);
  const { by, isNew } = storyOf(value, "made") ?? {};
  if (!by || !isNew) return undefined;
  // What `new` makes of a package's class has methods. LangChain's own data classes are restored from a checkpoint.
  const name = by.path.split(/[./]/).at(-1)!;
  return by.module === "" || by.path.startsWith("lang.") ? unstorableImport(name, by.module) : `an instance of ${name}`;
}
