import { hasModifier, isFunctionNode, unwrap } from "../languages/javascript/syntax.ts";
import type { Native } from "../evaluator/values.ts";
import { Kind, type Syntax, ts } from "../languages/javascript/compiler.ts";

/** Installed packages are not read, so their clients and connections are known by name. */
const LIVE_NAME =
  /(Client|Pool|Connection|Socket|Stream|Emitter|Browser|BrowserContext|DataSource|Database|ChatModel|LanguageModel|VectorStore|Retriever|Controller)$|^(Chat(?!Prompt|Message|Completion|Generation|Result|Response|Request)[A-Z]\w+|OpenAI|Anthropic|Redis|Octokit|Stripe|Db|Knex|Sequelize|Page|Runnable|AbortSignal|Function)$/;
const LIVE_GLOBAL = /^(WebSocket|\w*Stream|AbortController|AbortSignal|Function)$/;

export function liveImport(name: string, module: string): string | undefined {
  if (!(module ? LIVE_NAME : LIVE_GLOBAL).test(name)) return undefined;
  return name === "Function" ? "a function" : `an instance of ${name}`;
}

/** What `new` makes of a package's class has methods. LangChain's own data classes are restored from a checkpoint. */
export function liveInstance({ path, module }: Native): string | undefined {
  const name = path.split(/[./]/).at(-1)!;
  return module === "" || path.startsWith("lang.") ? liveImport(name, module) : `an instance of ${name}`;
}

/** A class without methods is plain data, which a checkpoint keeps. */
export function liveClass({ members, name }: Syntax.ClassLikeDeclaration): string | undefined {
  const isMethod = (member: Syntax.ClassElement): boolean => {
    if (ts.isConstructorDeclaration(member) || hasModifier(member, Kind.StaticKeyword)) return false;
    return isFunctionNode(ts.isPropertyDeclaration(member) && member.initializer ? unwrap(member.initializer) : member);
  };
  return members.some(isMethod) ? `an instance of ${name?.text ?? "a class"}` : undefined;
}
