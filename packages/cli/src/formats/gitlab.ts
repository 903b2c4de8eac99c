import { type Format, jsonText } from "./format.ts";
import { repositoryPath, withFingerprints } from "./repository.ts";

const SEVERITIES = { error: "major", warning: "minor" } as const;

/** A GitLab Code Quality report. */
export const gitlab: Format = ({ findings }) =>
  jsonText(
    withFingerprints(findings).map(([{ rule, severity, message, help, location }, fingerprint]) => ({
      type: "issue",
      check_name: rule,
      description: `${message} ${help}`,
      categories: ["Bug Risk"],
      severity: SEVERITIES[severity],
      fingerprint,
      location: { path: repositoryPath(location.file), lines: { begin: location.line, end: location.endLine } },
    })),
  );
