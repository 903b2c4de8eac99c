import { compareText } from "@contract-check/core";
import { type JsonValue, readJsonFile } from "./json-file.ts";
import { type Entry, type EntryField, IDENTITY } from "./known-faults.ts";
import { RULE_NAMES } from "./rules.ts";
import { childOf } from "../system/paths.ts";

export const BASELINE_FILE = "contract-check.baseline.json";

const VERSION = 1;
const FIELDS: EntryField[] = [...IDENTITY, "code"];

function readEntry(value: JsonValue): Entry {
  const fields = value.fields("field", FIELDS);
  const needed = (name: EntryField): JsonValue => fields.get(name) ?? value.fail(`this entry has no "${name}"`);
  return {
    file: needed("file").text(),
    rule: needed("rule").oneOf("rule", RULE_NAMES),
    graph: needed("graph").text(),
    node: needed("node").text(),
    key: needed("key").text(),
    code: fields.get("code")?.text() ?? "",
  };
}

/** Undefined when the root has no baseline. Throws an `InputError` when it has a broken one. */
export function readBaseline(root: string): Entry[] | undefined {
  const file = readJsonFile(childOf(root, BASELINE_FILE));
  if (!file) return undefined;
  const fields = file.fields("field", ["version", "entries"]);
  const version = fields.get("version") ?? file.fail('"version" is missing');
  if (version.count() !== VERSION) {
    version.fail(`this contract-check reads baselines of version ${VERSION}, not ${version.count()}`);
  }
  return (fields.get("entries") ?? file.fail('"entries" is missing')).items().map(readEntry);
}

/** Sorted by code unit, not by locale, so that every machine writes the same bytes. */
export function baselineText(entries: Entry[]): string {
  const sorted = entries.toSorted((a, b) => {
    const field = FIELDS.find((name) => a[name] !== b[name]);
    return field === undefined ? 0 : compareText(a[field], b[field]);
  });
  return `${JSON.stringify({ version: VERSION, entries: sorted }, undefined, 2)}\n`;
}
