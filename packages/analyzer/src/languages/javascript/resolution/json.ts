import { ts } from "../compiler.ts";
import type { FileSystem } from "../../file-system.ts";

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textsOf(value: unknown): string[] {
  return listOf(value).filter((one) => typeof one === "string");
}

/** As much of a JSON file as can be read. It may have comments. */
export function readJson(files: FileSystem, file: string): Record<string, unknown> {
  return fieldsOf(ts.parseConfigFileTextToJson(file, files.text(file) ?? "").config);
}
