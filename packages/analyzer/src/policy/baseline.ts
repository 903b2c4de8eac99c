import { compareText } from "@contract-check/core";
import { type JsonValue, readJsonFile } from "./json-file.ts";
import type { Entry } from "./known-faults.ts";
import { IDENTITY } from "./pairing.ts";
import { RULE_NAMES } from "./rules.ts";
import { childOf } from "../system/paths.ts";

export const BASELINE_FILE = "contract-check.baseline.json";

/** Version 1 has no `severity` and no `writers`. Its entries keep their meaning in a file of version 2. */
const VERSION = 2;
const FIELDS = [...IDENTITY, "code", "severity", "writers"] as const;

function readEntry(value: JsonValue): Entry {
  const fields = value.fields("field", FIELDS);
  const needed = (name: keyof Entry): JsonValue => fields.get(name) ?? value.fail(`this entry has no "${name}"`);
  return {
    file: needed("file").text(),
    rule: needed("rule").oneOf("rule", RULE_NAMES),
    graph: needed("graph").text(),
    node: needed("node").text(),
    key: needed("key").text(),
    code: fields.get("code")?.text() ?? "",
    severity: fields.get("severity")?.oneOf("severity", ["error", "warning"]),
    writers: fields
      .get("writers")
      ?.items()
      .map((writer) => writer.text()),
  };
}

/** Undefined when the root has no baseline. Throws an `InputError` when it has a broken one. */
export function readBaseline(root: string, buffers?: ReadonlyMap<string, string>): Entry[] | undefined {
  const file = readJsonFile(childOf(root, BASELINE_FILE), buffers);
  if (!file) return undefined;
  const fields = file.fields("field", ["version", "entries"]);
  const version = fields.get("version") ?? file.fail('"version" is missing');
  if (![1, VERSION].includes(version.count())) {
    version.fail(`this contract-check reads baselines of version 1 and ${VERSION}, not ${version.count()}`);
  }
  return (fields.get("entries") ?? file.fail('"entries" is missing')).items().map(readEntry);
}

/** Sorted by code unit, not by locale, so that every machine writes the same bytes. */
export function baselineText(entries: Entry[]): string {
  const sortKey = (entry: Entry): string => FIELDS.map((field) => entry[field]).join("\0");
  const sorted = entries.toSorted((a, b) => compareText(sortKey(a), sortKey(b)));
  return `${JSON.stringify({ version: VERSION, entries: sorted }, ["version", "entries", ...FIELDS], 2)}\n`;
}
