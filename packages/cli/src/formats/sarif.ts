import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { ALL_RULES, type ReportedFinding, RULE_NAMES, type RuleInfo } from "@contract-check/analyzer";
import type { Location, RelatedPlace } from "@contract-check/core";
import type * as Sarif from "sarif";
import { rulePage, version } from "../installation.ts";
import { type Format, type FormatContext, jsonText } from "./format.ts";
import { lineHash } from "./line-hash.ts";
import { repositoryPath, withFingerprints } from "./repository.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

const withoutBrackets = (text: string): string => text.replace(/[\\[\]]/g, "\\$&");

/** In a SARIF message, `[text](target)` is a link and braces mark a placeholder, unless they are escaped. */
function messageOf(text: string, links: RelatedPlace[] = []): Sarif.Message {
  // GitHub shows only those related places that the message links.
  const linked = links.map(({ message }, index) => `[${withoutBrackets(message)}](${index + 1})`);
  const own = text.includes("](") ? withoutBrackets(text) : text;
  return { text: (linked.length > 0 ? `${own} See: ${linked.join("; ")}.` : own).replace(/[{}]/g, "$&$&") };
}

function artifactOf(file: string): Sarif.ArtifactLocation {
  const path = repositoryPath(file);
  if (isAbsolute(path)) return { uri: pathToFileURL(path).href };
  return { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
}

function locationOf({ file, line, column, endLine, endColumn }: Location): Sarif.Location {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: artifactOf(file), region } };
}

function descriptorOf({ id, summary, severity, preset }: RuleInfo): Sarif.ReportingDescriptor {
  const page = rulePage(id) ?? summary;
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: page, markdown: page },
    defaultConfiguration: { level: severity, enabled: preset === "recommended" },
    properties: { tags: ["correctness", "langgraph"] },
  };
}

function resultOf(finding: ReportedFinding, partialFingerprints: Record<string, string>): Sarif.Result {
  return {
    ruleId: finding.rule,
    ruleIndex: RULE_NAMES.indexOf(finding.rule),
    level: finding.severity,
    message: messageOf(`${finding.message} ${finding.help}`, finding.related),
    locations: [locationOf(finding.location)],
    relatedLocations: finding.related.map(({ message, location }, index) => ({
      id: index + 1,
      message: messageOf(message),
      ...locationOf(location),
    })),
    partialFingerprints,
  };
}

function resultsOf(findings: ReportedFinding[], { linesOf }: FormatContext): Sarif.Result[] {
  const taken = new Set<string>();
  return withFingerprints(findings).map(([finding, own]) => {
    const { file, line } = finding.location;
    // GitHub would take two findings of one rule on one line for one alert.
    const alert = JSON.stringify([finding.rule, file, line]);
    const primaryLocationLineHash = taken.has(alert) ? `${own}:1` : lineHash(linesOf(file), line);
    taken.add(alert);
    return resultOf(finding, { primaryLocationLineHash, "contractCheck/v1": own });
  });
}

export const sarif: Format = ({ findings, crashes }, context) => {
  const notifications = crashes.map(({ file, message }): Sarif.Notification => ({
    level: "error",
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: artifactOf(file) } }],
  }));
  const run: Sarif.Run = {
    tool: { driver: { name: "contract-check", version, rules: ALL_RULES.map(descriptorOf) } },
    invocations: [{ executionSuccessful: crashes.length === 0, toolExecutionNotifications: notifications }],
    columnKind: "utf16CodeUnits",
    results: resultsOf(findings, context),
  };
  return jsonText({ $schema: SCHEMA, version: "2.1.0", runs: [run] } satisfies Sarif.Log);
};
