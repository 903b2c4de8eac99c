import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { ALL_RULES, type ReportedFinding, RULE_NAMES, type RuleInfo } from "@contract-check/analyzer";
import type { Location } from "@contract-check/core";
import type * as Sarif from "sarif";
import { rulePage, version } from "../installation.ts";
import { type Format, jsonText } from "./format.ts";
import { repositoryPath, withFingerprints } from "./repository.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/** In a SARIF message, `[text](target)` is a link and braces mark a placeholder, unless they are escaped. */
function messageOf(text: string): Sarif.Message {
  return { text: text.replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]").replace(/[{}]/g, "$&$&") };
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

function resultOf([finding, fingerprint]: [ReportedFinding, string]): Sarif.Result {
  return {
    ruleId: finding.rule,
    ruleIndex: RULE_NAMES.indexOf(finding.rule),
    level: finding.severity,
    message: messageOf(`${finding.message} ${finding.help}`),
    locations: [locationOf(finding.location)],
    relatedLocations: finding.related.map(({ message, location }, index) => ({
      id: index + 1,
      message: messageOf(message),
      ...locationOf(location),
    })),
    partialFingerprints: { "contractCheck/v1": fingerprint },
  };
}

export const sarif: Format = ({ findings, crashes }) => {
  const notifications = crashes.map(({ file, message }): Sarif.Notification => ({
    level: "error",
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: artifactOf(file) } }],
  }));
  const run: Sarif.Run = {
    tool: { driver: { name: "contract-check", version, rules: ALL_RULES.map(descriptorOf) } },
    invocations: [{ executionSuccessful: crashes.length === 0, toolExecutionNotifications: notifications }],
    columnKind: "utf16CodeUnits",
    results: withFingerprints(findings).map(resultOf),
  };
  return jsonText({ $schema: SCHEMA, version: "2.1.0", runs: [run] } satisfies Sarif.Log);
};
