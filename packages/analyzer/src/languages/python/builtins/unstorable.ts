import { entry } from "../../../collections/table.ts";
import { Compiled } from "../../../langgraph/builder.ts";
import type { Machine } from "../../../values/machine.ts";
import { storyOf } from "../../../values/unknowns.ts";
import type { ClassValue, Value } from "../../../values/values.ts";
import { declares, shapeOf } from "./fields.ts";
import { Partial } from "./functions.ts";

/** Installed packages are not read, so their clients and connections are known by name. */
const LIVE_NAME =
  /\.(\w*(Client|ClientSession|Pool|Connection|Socket|Browser|BrowserContext|Engine|ChatModel|LanguageModel|VectorStore|Retriever|Embeddings|Executor)|Chat(?!Prompt|Message|Completion|Generation|Result|Response|Request)[A-Z]\w+|(Async)?(Azure)?OpenAI|(Async)?Anthropic|Redis|Chroma|FAISS|SQLDatabase|DataFrame|CompiledStateGraph|Runnable)$/;
const LIVE_PATH =
  /^((threading|asyncio)\.(R?Lock|Event|Semaphore|Condition|Queue|Thread)|queue\.Queue|(requests|sqlalchemy\.orm)\.Session|logging\.Logger)$/;
const MADE_BY: Record<string, string> = {
  "builtins.open": "an open file",
  "sqlite3.connect": "a connection",
  "psycopg.connect": "a connection",
  "psycopg2.connect": "a connection",
  "typing.Callable": "a function",
  "typing.Generator": "a generator",
};

/** What a value of a type from outside the project is, or what a function there gives, if a checkpoint refuses it. */
export function unstorableImport(path: string): string | undefined {
  return LIVE_NAME.test(path) || LIVE_PATH.test(path)
    ? `an instance of ${path.split(".").at(-1)}`
    : entry(MADE_BY, path);
}

/** Models, dataclasses, named tuples and enums are stored. A base that is not read may be one of them. */
export function unstorableClass(m: Machine, type: ClassValue): string | undefined {
  const { kind, foreign, name } = shapeOf(m, type);
  const saysHow = ["model_dump", "dict", "_asdict"].some((method) => declares(m, type, method));
  return kind === "other" && foreign.length === 0 && !saysHow ? `an instance of ${name}` : undefined;
}

export function unstorableValue(m: Machine, value: Value): string | undefined {
  if (value.kind === "function" || value instanceof Partial) return "a function";
  if (value.kind === "class") return "a class";
  if (value.kind === "list") return value.form === "stream" ? "a generator" : undefined;
  if (value.kind === "object") return value.instanceOf && unstorableClass(m, value.instanceOf);
  if (value instanceof Compiled) return "a compiled graph";
  const { by, isNew } = storyOf(value, "made") ?? {};
  return by && isNew ? unstorableImport(by.path) : undefined;
}
