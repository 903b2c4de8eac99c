import type { Finding, Location, Severity } from "@contract-check/core";
import type { Comment } from "../languages/language.ts";

const DIRECTIVE = /^eslint-(disable-next-line|disable-line|disable|enable)(?:\s+(.*))?$/s;

/** ESLint has one level for each rule, so a finding of another level is reported under this name. */
export function nameAtLevel(rule: string, severity: Severity): string {
  return `${rule}/${severity}`;
}

/**
 * Whether an ESLint comment that names `rule` covers `at`. One that names no rule does not count:
 * it was most likely written for other rules, and must not open the gate.
 */
function isDisabled(rule: string, at: Location, comments: Comment[]): boolean {
  let inDisabledRange = false;
  for (const { body, isBlock, location } of comments) {
    const [withoutDescription = ""] = body.split(/\s-{2,}\s/);
    const [, kind, list = ""] = DIRECTIVE.exec(withoutDescription.trim()) ?? [];
    const namesRule = list.split(",").some((name) => name.trim().replace(/["']/g, "") === `contract-check/${rule}`);
    const comesFirst = (location.line - at.line || location.column - at.column) < 0;

    if (kind === "disable-line" && namesRule && at.line === location.line) return true;
    if (kind === "disable-next-line" && namesRule && at.line === location.endLine + 1) return true;
    if (!isBlock || !comesFirst) continue;
    if (kind === "disable" && namesRule) inDisabledRange = true;
    if (kind === "enable" && (namesRule || list === "")) inDisabledRange = false;
  }
  return inDisabledRange;
}

/** The name by which an ESLint comment silences a finding, if one does. */
export function disabledName({ rule, severity, location }: Finding, comments: Comment[]): string | undefined {
  return [rule, nameAtLevel(rule, severity)].find((name) => isDisabled(name, location, comments));
}
