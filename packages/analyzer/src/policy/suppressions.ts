import type { Finding, Location, Settings } from "@contract-check/core";
import { languageOf } from "../languages/index.ts";
import type { Comment } from "../languages/language.ts";
import type { Project } from "../project/project.ts";
import { unknownChoice } from "./choice.ts";
import { disabledName } from "./eslint-directives.ts";
import { isRuleOn, needsRevision, type Problem, RULE_NAMES, UNUSED_SUPPRESSION } from "./rules.ts";

const MARKER = /contract-check-ignore|eslint-(?:disable|enable)/g;
/** Rule names up to the first colon, or to the first word that no comma comes before. */
const SUPPRESSION = /^[*/\s]*contract-check-ignore(?![\w-])[:\s]*([\w/-]+(?:\s*,\s*[\w/-]+)*)?/;

interface Suppression {
  /** Empty when the comment names none. */
  rule: string;
  comment: Comment;
  used: boolean;
}

export interface Silenced {
  /** Those that no comment covers. */
  findings: Finding[];
  suppressed: Finding[];
  disabledForEslint: Finding[];
  /** For each of those, the name that its ESLint comment gives. */
  eslintNames: Map<Problem, string>;
  unusedSuppressions: Problem[];
}

function suppressionsIn(comment: Comment): Suppression[] {
  const match = SUPPRESSION.exec(comment.body);
  if (!match) return [];
  const names = (match[1] ?? "").split(",").map((name) => name.trim().replace(/^contract-check\//, ""));
  return [...new Set(names)].map((rule) => ({ rule, comment, used: false }));
}

function describeUnused({ rule, comment }: Suppression): Pick<Problem, "message" | "help"> {
  if (rule === "") {
    return {
      message: "This comment names no rule, so it silences nothing.",
      help: `Write it as \`${languageOf(comment.location.file)?.lineComment ?? "//"} contract-check-ignore RULE: reason\`.`,
    };
  }
  if (!RULE_NAMES.includes(rule)) {
    return {
      message: `This comment silences nothing: ${unknownChoice("rule", rule, RULE_NAMES)}`,
      help: "Correct the name. `contract-check rule` lists them all.",
    };
  }
  return {
    message: `This comment silences nothing: line ${comment.codeLine} has no ${rule} finding.`,
    help: "Remove the comment, or move it above the line where the finding starts.",
  };
}

/** Sorts findings by the comments that cover them, and finds the comments in `files` that cover nothing. */
export function applyComments(
  all: Finding[],
  files: Iterable<string>,
  project: Project,
  settings: Settings,
  strictFindings: () => Finding[],
): Silenced {
  const byFile = new Map<string, { comments: Comment[]; suppressions: Suppression[] }>();
  for (const file of new Set([...files, ...all.map((finding) => finding.location.file)])) {
    const comments = project.comments(file, "contract-check", MARKER);
    byFile.set(file, { comments, suppressions: comments.flatMap(suppressionsIn) });
  }
  const isSuppressed = (rule: string, at: Location): boolean => {
    const { suppressions = [] } = byFile.get(at.file) ?? {};
    const covering = suppressions.find((other) => other.rule === rule && other.comment.codeLine === at.line);
    if (covering) covering.used = true;
    return covering !== undefined;
  };

  const result: Silenced = {
    findings: [],
    suppressed: [],
    disabledForEslint: [],
    eslintNames: new Map(),
    unusedSuppressions: [],
  };
  for (const finding of all) {
    const { rule, location } = finding;
    const { comments = [] } = byFile.get(location.file) ?? {};
    const eslintName = disabledName(finding, comments);
    if (isSuppressed(rule, location)) result.suppressed.push(finding);
    else if (eslintName === undefined) result.findings.push(finding);
    else {
      result.disabledForEslint.push(finding);
      result.eslintNames.set(finding, eslintName);
    }
  }

  const severity = settings.rules?.[UNUSED_SUPPRESSION.id]?.level ?? UNUSED_SUPPRESSION.severity;
  if (severity === "off") return result;
  // A comment may be needed under another preset: for a rule that did not run, or for a case that only strict reports.
  const idle = [...byFile.values()]
    .flatMap(({ suppressions }) => suppressions)
    .filter(
      ({ rule, used }) => !used && !needsRevision(rule) && (!RULE_NAMES.includes(rule) || isRuleOn(rule, settings)),
    );
  if (idle.length > 0) for (const { rule, location } of strictFindings()) isSuppressed(rule, location);
  for (const suppression of idle.filter(({ used }) => !used)) {
    result.unusedSuppressions.push({
      rule: UNUSED_SUPPRESSION.id,
      severity,
      ...describeUnused(suppression),
      keys: [],
      location: suppression.comment.location,
      related: [],
    });
  }
  return result;
}
